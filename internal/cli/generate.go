package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"budge/internal/plain"
	"budge/levels"
	"budge/levels/generate"
)

func puzzleChoice() string { return strings.Join(generate.Puzzles(), "|") }

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate " + puzzleChoice() + " --moves N",
		Short: "Print a pack of new levels that need exactly N moves",
		Long: `Print a pack of new levels that need exactly N moves, as proved by the solver.
A seed gives the same levels on any machine. Lots of more than 40 moves can take
minutes, and of more than 50 may never be found; Ctrl+C keeps what is printed.`,
		Example:   "  budge generate lot --moves 20\n  budge generate garden --moves 12 --count 5 --seed 7",
		ValidArgs: generate.Puzzles(),
		Args:      takes(1, 1),
	}
	moves, count := positive(0), positive(1)
	cmd.Flags().Var(&moves, "moves", "the optimal number of moves")
	cmd.Flags().Var(&count, "count", "the number of levels")
	seed := cmd.Flags().Int64("seed", 0, "makes the same levels every time (default random)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if moves == 0 {
			return misuse("say how many moves the levels should need, with --moves N")
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Int64N(1_000_000)
		}
		return a.generate(generate.Request{Puzzle: args[0], Moves: int(moves), Seed: uint64(*seed)}, int(count))
	}
	return cmd
}

func (a *app) generate(q generate.Request, count int) error {
	var made atomic.Int64
	defer a.working(func() string { return fmt.Sprintf("Generating: %d of %d made", made.Load(), count) })()
	text := fmt.Sprintf("pack: The %s in %s\n# budge generate %s --moves %d --count %d --seed %d\n",
		q.Puzzle, plain.Count(q.Moves, "move"), q.Puzzle, q.Moves, count, int64(q.Seed))
	for p, err := range generate.Levels(context.Background(), a.solver, q) {
		if err != nil {
			return err
		}
		n := int(made.Add(1))
		text += "\n" + levels.Format(levels.Level{Name: fmt.Sprintf("%s %d/%d/%d", q.Puzzle, q.Moves, int64(q.Seed), n), Position: p})
		if err := a.result(strings.TrimSuffix(text, "\n")); err != nil || n == count {
			return err
		}
		text = ""
	}
	return nil
}
