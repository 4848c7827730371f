package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/plain"
	"budge/solver"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify SOURCE MOVES...",
		Short: "Replay a solution and compare it with the optimum",
		Long: `Replay a solution, and say whether it is legal, whether it wins and how it
compares with the optimum. The exit code is 0 only if it wins.`,
		Example: "  budge verify lot-1 a-2 b-2 x+4\n  budge verify garden:bicdefghjaklmnopqrs \"j i b\"",
		Args:    takes(1, many),
	}
	r := a.reading(cmd).withLevel(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		l, err := r.only(args[0])
		if err != nil {
			return err
		}
		g := game.New(l.Position)
		typed, err := g.Type(strings.Join(args[1:], " "))
		if err != nil {
			return failWith(a.result("Illegal: " + plain.Text(err.Error()) + "."))
		}
		defer a.working(func() string { return "Proving the optimum" })()
		return a.compare(g, typed)
	}
	return cmd
}

// failWith ends a command whose result is a failure, given the error of writing it.
func failWith(err error) error { return cmp.Or(err, errReported) }

func (a *app) compare(g *game.Game, typed int) error {
	played := plain.Count(g.Count(), "move")
	if typed != g.Count() {
		played += fmt.Sprintf(" (%d slides, as consecutive ones of a vehicle are one move)", typed)
	}
	best, err := a.solver.Solve(context.Background(), g.Start(), solver.Limits{})
	if err != nil {
		return err
	}
	switch over := g.Count() - best.AtLeast; {
	case best.Trapped:
		return failWith(a.result("Legal, but it does not win: the level has no solution."))
	case g.Position().Solved() && over == 0:
		return a.result(fmt.Sprintf("Legal, and it wins in %s, which is optimal.", played))
	case g.Position().Solved():
		return a.result(fmt.Sprintf("Legal, and it wins in %s: %d more than the optimum of %d.", played, over, best.AtLeast))
	}
	left, err := a.solver.Solve(context.Background(), g.Position(), solver.Limits{})
	if err != nil {
		return err
	}
	return failWith(a.result(fmt.Sprintf("Legal, but it does not win: after %s, the goal is %d away. The optimum is %d.",
		played, left.AtLeast, best.AtLeast)))
}
