package linemode

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"budge/internal/attempt"
	"budge/internal/support/display"
	"budge/levels"
)

// PlayFrom plays a level of a list, and others of it as the player asks, until they quit. The
// option Fresh applies to the first level only.
func (c *Console) PlayFrom(ctx context.Context, place attempt.Place, o attempt.Options) {
	for !c.playAt(ctx, &place, o) {
		o.Fresh = false
	}
}

// PlayDailies plays a date's puzzles, which generate makes. If they are today's and midnight
// passes, the next level that is opened is the new day's.
func (c *Console) PlayDailies(ctx context.Context, date time.Time, generate func(time.Time) ([]levels.Level, error)) error {
	followsToday := attempt.SameDay(date, c.services.Now())
	var place attempt.Place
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
func (c *Console) playAt(ctx context.Context, place *attempt.Place, o attempt.Options) (quit bool) {
	g := Game{Attempt: attempt.Open(c.services, place.Level(), o), AfterWin: "Say review, restart or quit."}
	if place.List.Len() > 1 {
		c.Say(fmt.Sprintf("Level %d of %d.", place.Index+1, place.List.Len()))
		g.Commands = []Command{levelCommand(place)}
	}
	if !o.Daily.IsZero() || g.Attempt.Details().Daily != "" {
		g.Commands = append(g.Commands, c.shareCommand(g.Attempt))
	}
	if _, ok := place.Next(); ok {
		g.AfterWin = "Say level for the next level, or review, restart or quit."
	}
	return c.Play(ctx, g)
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
func levelCommand(place *attempt.Place) Command {
	return Command{Name: "level", Help: "opens the next level or, followed by a number, that one", TakesArgument: true, Do: func(number string) error {
		to, err := findLevel(*place, number)
		if err != nil {
			return err
		}
		*place = to
		return ErrDone
	}}
}

func findLevel(place attempt.Place, number string) (attempt.Place, error) {
	if number == "" {
		next, ok := place.Next()
		if !ok {
			return place, errors.New("this is the last level")
		}
		return next, nil
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > place.List.Len() {
		return place, fmt.Errorf("there is no level %.20s, only %s", number, display.Count(place.List.Len(), "level"))
	}
	place.Index = n - 1
	if problem := place.Level().Problem; problem != nil {
		return place, problem
	}
	return place, nil
}
