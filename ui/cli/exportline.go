package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"budge/internal/explain"
	"budge/internal/picture"
	"budge/solver"
)

// takeBest gives a line the best moves that the solver finds.
func (e *export) takeBest(line *picture.Line, source string) error {
	if line.Position.Solved() {
		return fmt.Errorf("%s is solved already, so there is no line to animate; a .png or .svg shows the position", source)
	}
	best, err := e.solver.Solve(context.Background(), line.Position, e.limits)
	switch {
	case err != nil:
		return err
	case best.Trapped:
		return fmt.Errorf("%s is trapped, so there is no line to animate; a .png or .svg shows the position", source)
	case best.Line == nil:
		return fmt.Errorf("%s: no line was found in the time", source)
	case !best.Exact():
		e.say(fmt.Sprintf("warning: the line is not proved optimal: the optimum is between %d and %d", best.AtLeast, len(best.Line)))
	}
	line.Moves = explain.Tidy(line.Position, best.Line, e.solver.Known)
	line.Optimum, _ = best.Moves()
	return nil
}

// takeGiven gives a line the moves of --moves, and the optimum if that is soon proved.
func (e *export) takeGiven(line *picture.Line) error {
	g, err := e.replay(line.Position, e.moves)
	if err != nil {
		return err
	}
	_, line.Moves = g.Path()
	if !g.Position().Solved() {
		return nil
	}
	best, err := e.solver.Solve(context.Background(), line.Position, solver.Limits{Time: cmp.Or(e.limits.Time, 2*time.Second)})
	line.Optimum, _ = best.Moves()
	return err
}
