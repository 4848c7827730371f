package linemode

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"budge/internal/attempt"
	"budge/internal/practice"
)

// Sprint runs one race against the clock. Reading input blocks, so the player learns that time is
// up only after their next line.
func (c *Console) Sprint(ctx context.Context, puzzle string) error {
	sprint := practice.NewSprint(c.services, puzzle)
	c.Say("Sprint. " + practice.SprintRules + " You may say skip or pause.")
	defer inBackground(ctx, func(ctx context.Context) {
		for ctx.Err() == nil {
			sprint.Clock.Tick(c.services.Now())
			time.Sleep(50 * time.Millisecond)
		}
	})()
	quit := false
	for n := 0; !quit && !sprint.Over(); n++ {
		level, err := sprint.Level(ctx, n)
		if err != nil {
			return err
		}
		sprint.Clock.Run(true, c.services.Now())
		quit = c.Play(ctx, c.sprintGame(sprint, sprint.Begin(level)))
		sprint.Clock.Run(false, c.services.Now())
	}
	if sprint.Over() {
		c.Say("Time is up.")
	}
	c.Say(sprint.Summary())
	for _, p := range sprint.Puzzles() {
		c.Say(p.Label() + ": " + p.Result() + ".")
	}
	if !quit {
		c.revisit(ctx, sprint.Puzzles())
	}
	return nil
}

// revisit reviews the puzzles that the player asks for. One without a move is played instead.
func (c *Console) revisit(ctx context.Context, puzzles []practice.SprintPuzzle) {
	for quit := false; !quit; {
		c.Say("Say a puzzle's number to look at it again, or anything else to end.")
		line, _ := c.Read()
		n, err := strconv.Atoi(line)
		if err != nil || n < 1 || n > len(puzzles) {
			return
		}
		played := puzzles[n-1].Attempt
		if played.Count() > 0 {
			c.Review(ctx, played.Level().Name, played.Saved().Game)
			continue
		}
		trial := attempt.Trial(c.services, played.Level())
		quit = c.Play(ctx, Game{Attempt: trial, Over: trial.Solved})
	}
}

func (c *Console) sprintGame(sprint *practice.Sprint, a *attempt.Attempt) Game {
	skip := func(string) error {
		sprint.Skip()
		return ErrDone
	}
	pause := func(string) error {
		sprint.Clock.Run(false, c.services.Now())
		c.Say("Paused. Say anything to go on.")
		c.Read()
		sprint.Clock.Run(true, c.services.Now())
		return nil
	}
	words := []Command{{Name: "skip", Help: "goes on to the next puzzle, for 10 seconds", Do: skip}, {Name: "pause", Help: "stops the clock", Do: pause}}
	refuse := func(string) error { return practice.ErrNoHelp }
	for _, name := range []string{"hint", "why", "next", "line", "method", "drill"} {
		words = append(words, Command{Name: name, Help: "is not for a sprint", TakesArgument: true, Do: refuse})
	}
	return Game{
		Attempt: a, HideLeft: true, Commands: words,
		Status: func() string { return fmt.Sprintf("Score %d. Time %s", sprint.Solved(), &sprint.Clock) },
		Over:   func() bool { return a.Solved() || sprint.Over() },
	}
}
