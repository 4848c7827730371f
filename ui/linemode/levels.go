package linemode

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/levels"
)

// PlayFrom plays a level of a list, and others of it as the player asks, until they quit. The
// option Fresh applies to the first level only.
func (c *Console) PlayFrom(ctx context.Context, place course.Place, o attempt.Options) {
	for !c.playAt(ctx, &place, o) {
		o.Fresh = false
	}
}

// PlayDailies plays a date's puzzles, which generate makes. If they are today's and midnight
// passes, the next level that is opened is the new day's.
func (c *Console) PlayDailies(ctx context.Context, date time.Time, generate func(time.Time) ([]levels.Level, error)) error {
	followsToday := attempt.SameDay(date, c.services.Now())
	var place course.Place
	for {
		if now := c.services.Now(); followsToday && !attempt.SameDay(date, now) {
			c.Say("It is a new day, with new puzzles.")
			date, place.List = now, nil
		}
		if place.List == nil {
			made, err := generate(date)
			if err != nil {
				return err
			}
			place.List = levels.ListOf(made...)
		}
		if c.playAt(ctx, &place, attempt.Options{Daily: date}) {
			return nil
		}
	}
}

// playAt plays one level. Unless the player quits, it sets place to the level that they ask for next.
func (c *Console) playAt(ctx context.Context, place *course.Place, o attempt.Options) (quit bool) {
	a, from := attempt.Open(c.services, place.Level(), o), *place
	g := Game{Attempt: a, AfterWin: func() string { return c.onwardText(from, a) }}
	switch {
	case place.OnPath:
		c.Say(fmt.Sprintf("Step %d of %d on the path.", place.Index+1, place.List.Len()), place.LessonReminder())
		g.Commands = []Command{c.levelCommand(place), c.jumpCommand(place, a)}
	case place.List.Len() > 1:
		c.Say(fmt.Sprintf("Level %d of %d.", place.Index+1, place.List.Len()))
		g.Commands = []Command{c.levelCommand(place)}
	}
	if !o.Daily.IsZero() || a.Details().Daily != "" {
		g.Commands = append(g.Commands, c.shareCommand(a))
	}
	return c.Play(ctx, g)
}

// onwardText says where the player can go after a win.
func (c *Console) onwardText(place course.Place, won *attempt.Attempt) string {
	next, hasNext := place.After(c.services.Store)
	switch {
	case !hasNext && place.OnPath:
		return "That is the end of this puzzle's path. Say review, restart or quit."
	case !hasNext:
		return "Say review, restart or quit."
	case !next.OnPath:
		return "Say level for the next level, or review, restart or quit."
	}
	text := "Say level for " + next.Describe() + ", or review, restart or quit."
	if jump, offered := place.Jump(c.services.Store, won.Result().Flawless()); offered {
		text += " Too easy? Say jump to go ahead to " + jump.Describe() + "."
	}
	return text
}

// jumpCommand returns the command that takes the jump on offer, by setting place to it.
func (c *Console) jumpCommand(place *course.Place, a *attempt.Attempt) Command {
	return Command{Name: "jump", Help: "goes ahead on the path, when that is offered after easy wins", Do: func(string) error {
		to, offered := place.Jump(c.services.Store, a.Result().Flawless())
		if !a.Solved() || !offered {
			return errors.New("no jump is on offer; level, followed by a number, opens any step")
		}
		*place = to
		return ErrDone
	}}
}

func (c *Console) shareCommand(a *attempt.Attempt) Command {
	return Command{Name: "share", Help: "gives a few lines about your win, with no move in them", Do: func(string) error {
		if !a.WonDaily() {
			return errors.New("win the puzzle first")
		}
		c.Say(strings.Split(a.Share(), "\n")...)
		return nil
	}}
}

// levelCommand returns the command that ends the game and sets place to the level to play next.
func (c *Console) levelCommand(place *course.Place) Command {
	return Command{Name: "level", Help: "opens the next level or, followed by a number, that one", TakesArgument: true, Do: func(number string) error {
		to, err := c.findLevel(*place, number)
		if err != nil {
			return err
		}
		*place = to
		return ErrDone
	}}
}

func (c *Console) findLevel(place course.Place, number string) (course.Place, error) {
	if number == "" {
		next, ok := place.After(c.services.Store)
		if !ok {
			return place, errors.New("this is the last level")
		}
		return next, nil
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > place.List.Len() {
		return place, fmt.Errorf("there is no level %.20s, only %s", number, prose.Count(place.List.Len(), "level"))
	}
	place.Index = n - 1
	if problem := place.Level().Problem; problem != nil {
		return place, problem
	}
	return place, nil
}
