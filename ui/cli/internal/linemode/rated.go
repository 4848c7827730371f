package linemode

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"budge/game"
	"budge/internal/practice"
	"budge/internal/support/crash"
)

// Rated serves rated puzzles of one kind, until the player quits.
func (c *Console) Rated(ctx context.Context, puzzle string) error {
	rated := practice.NewRated(c.services, puzzle)
	c.Say("Rated practice. Help counts as a loss, and so does saying give up. Quitting keeps the puzzle.")
	var last *practice.Outcome
	for {
		round, err := rated.NextRound(ctx)
		if err != nil {
			return err
		}
		c.Say("Your rating is " + spokenRating(round) + ". " + round.Goal())
		stop := inBackground(ctx, func(ctx context.Context) { rated.Prepare(ctx, round) })
		c.Play(ctx, c.ratedGame(ctx, round, last))
		stop()
		outcome, over := round.Outcome()
		if !over {
			return nil
		}
		c.sayOutcome(ctx, outcome)
		last = &outcome
	}
}

// inBackground does some work in the background, until it is stopped.
func inBackground(ctx context.Context, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		defer crash.Guard()
		work(ctx)
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func spokenRating(round *practice.Round) string {
	if practice.Provisional(round.Rating()) {
		return fmt.Sprint(round.Rating().Points(), ", provisional")
	}
	return fmt.Sprint(round.Rating().Points())
}

func (c *Console) ratedGame(ctx context.Context, round *practice.Round, last *practice.Outcome) Game {
	giveUp := func(string) error {
		round.GiveUp()
		return nil
	}
	reviewLast := func(argument string) error {
		if last == nil {
			return errors.New("this is the first puzzle of the sitting")
		}
		return c.reviewEarlier(ctx, last.Game, "last", argument)
	}
	return Game{
		Attempt: round.Attempt, HideLeft: true,
		Commands: []Command{
			{Name: "give up", Help: "ends the puzzle as a loss, and shows a solution", Do: giveUp},
			{Name: "last", Help: "reviews the puzzle before this one; " + reviewHelp, TakesArgument: true, Do: reviewLast},
		},
		Status: func() string { return limitStatus(round) },
		Over: func() bool {
			_, over := round.Outcome()
			return over
		},
	}
}

func limitStatus(round *practice.Round) string {
	used := fmt.Sprintf("Used %d of %d", round.Cost(), round.Limit())
	if round.OutOfReach() {
		return used + ". The limit is out of reach"
	}
	return used
}

func (c *Console) sayOutcome(ctx context.Context, o practice.Outcome) {
	if !o.Perfect() || o.EndedElsewhere { // the result of the win has said "Perfect" already
		c.Say(o.Verdict() + ". " + o.Reason())
	}
	c.Say(fmt.Sprintf("Rating %d, %+d. The puzzle's difficulty was about %d.", o.After.Points(), o.Change(), o.RoundDifficulty()))
	ctx, stop := context.WithTimeout(ctx, reviewPatience)
	defer stop()
	mistake, _ := o.FirstMistake(ctx, c.services) // without a proof there is nothing to say
	c.Say(mistake.Text())
	if !o.Game.Position().Solved() {
		start := o.Game.Start()
		line := c.services.Solver.Known(start).Line
		words, _ := game.Notate(start, line)
		c.Say("A solution: " + strings.Join(words, " "))
		c.sayInWords(start, line)
	}
}
