package linemode

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"budge/internal/attempt"
	"budge/internal/support/display"
)

// PlayFrom plays a level of a list, and others of it as the player asks, until they quit.
// Only the first starts afresh.
func (c *Console) PlayFrom(ctx context.Context, place attempt.Place, o attempt.Options) {
	for {
		g := Game{Attempt: attempt.Open(c.services, place.Level(), o), AfterWin: "Say review, restart or quit."}
		if place.List.Len() > 1 {
			c.Say(fmt.Sprintf("Level %d of %d.", place.Index+1, place.List.Len()))
			g.Words = []Word{levelWord(&place)}
		}
		if !o.Daily.IsZero() || g.Attempt.Details().Daily != "" {
			g.Words = append(g.Words, c.shareWord(g.Attempt))
		}
		if _, ok := place.Next(); ok {
			g.AfterWin = "Say level for the next level, or review, restart or quit."
		}
		if c.Play(ctx, g) {
			return
		}
		o.Fresh = false
	}
}

func (c *Console) shareWord(a *attempt.Attempt) Word {
	return Word{Name: "share", Help: "gives a few lines about your win, with no move in them", Do: func(string) error {
		if !a.WonDaily() {
			return errors.New("win the puzzle first")
		}
		c.Say(strings.Split(a.Share(), "\n")...)
		return nil
	}}
}

// levelWord moves a place, and ends the game that is being played there.
func levelWord(place *attempt.Place) Word {
	return Word{Name: "level", Help: "opens the next level or, followed by a number, that one", Argument: true, Do: func(number string) error {
		to, err := find(*place, number)
		if err != nil {
			return err
		}
		*place = to
		return ErrDone
	}}
}

func find(place attempt.Place, number string) (attempt.Place, error) {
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
