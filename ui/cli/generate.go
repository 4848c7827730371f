package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/generate"
)

func puzzleChoice() string { return strings.Join(generate.Puzzles(), "|") }

// An order is what generate is asked for.
type order struct {
	generate.Request
	count   int
	timeout time.Duration // for each level
}

// otherShapeTimeout is how long a lot that is not classic is looked for, since it may not exist.
const otherShapeTimeout = time.Minute

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate " + puzzleChoice() + " --moves N",
		Short: "Print a pack of new levels that need exactly N moves",
		Long: `Print a pack of new levels that need exactly N moves, as proved by the solver.
A seed gives the same levels on any machine. Lots of more than 40 moves can take
minutes, and it gives up after 200 failed tries; Ctrl+C keeps what is printed.`,
		Example: `  budge generate lot --moves 20
  budge generate lot --size 8x8 --exit up --moves 20
  budge generate garden --moves 12 --count 5 --seed 7`,
		ValidArgs: generate.Puzzles(),
		Args:      takes(1, 1),
	}
	o, flags := order{count: 1}, cmd.Flags()
	countFlag(cmd, &o.Moves, "moves", "the optimal number of moves, `N`")
	countFlag(cmd, &o.count, "count", "make `N` levels (default 1)")
	seed := flags.Int64("seed", 0, "makes the same levels every time (default random)")
	size := flags.String("size", "6x6", "a lot's size as `RxC`, rows by columns")
	exit := flags.String("exit", "right", "the `SIDE` of a lot's exit: right, left, up or down")
	timeoutFlag(cmd, &o.timeout, "give up on a level after this `TIME` (default 1m for a lot that is not classic)")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		side, isSide := lot.ParseExit(*exit)
		o.Shape = generate.Shape{Size: lot.ParseSize(*size), Exit: side}
		switch {
		case o.Moves == 0:
			return misuse("say how many moves the levels should need, with --moves N")
		case args[0] != lot.Name && (flags.Changed("size") || flags.Changed("exit")):
			return misuse("--size and --exit are for the lot")
		case o.Shape.Size == lot.Size{}:
			return misuse("--size takes rows by columns, such as 8x8, not %q", *size)
		case !isSide:
			return misuse("--exit takes right, left, up or down, not %q", *exit)
		}
		if !flags.Changed("seed") {
			*seed = rand.Int64N(1_000_000)
		}
		if !flags.Changed("timeout") && o.Shape != generate.Classic {
			o.timeout = otherShapeTimeout
		}
		o.Puzzle, o.Seed = args[0], uint64(*seed)
		return a.generate(o)
	}
	return cmd
}

func (a *app) generate(o order) error {
	var made atomic.Int64
	defer a.working(func() string { return fmt.Sprintf("Generating: %d of %d made", made.Load(), o.count) })()
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	patience := cmp.Or(o.timeout, math.MaxInt64)
	timer := time.AfterFunc(patience, giveUp)
	defer timer.Stop()
	title, arguments := o.Puzzle, o.Puzzle
	if o.Shape != generate.Classic {
		title, arguments = o.Shape.String()+" lot", fmt.Sprintf("lot --size %s --exit %s", o.Shape.Size, o.Shape.Exit)
	}
	moves := prose.Moves(o.Moves)
	text := fmt.Sprintf("pack: The %s in %s\n# budge generate %s --moves %d --count %d --seed %d\n", title, moves, arguments, o.Moves, o.count, int64(o.Seed))
	for p, err := range generate.Levels(ctx, a.solver, o.Request) {
		if err != nil && ctx.Err() != nil {
			err = fmt.Errorf("no %s of %s was found in %s: ask for fewer moves, or allow longer with --timeout", title, moves, o.timeout)
		}
		if err != nil {
			return err
		}
		timer.Stop() // a slow reader is not the generator's fault
		n := int(made.Add(1))
		text += "\n" + levels.Format(levels.Level{Name: fmt.Sprintf("%s %d/%d/%d", title, o.Moves, int64(o.Seed), n), Position: p})
		if err := a.lines(text); err != nil || n == o.count {
			return err
		}
		text = ""
		timer.Reset(patience)
	}
	return nil
}
