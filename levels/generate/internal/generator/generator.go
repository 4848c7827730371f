// Package generator says what a puzzle must provide for its levels to be generated.
package generator

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"budge/game"
	"budge/solver"
)

// A Generator makes the levels of one puzzle.
type Generator struct {
	// Name is the puzzle's name, as requests and errors give it.
	Name string
	// Try makes one bounded try at a level that needs exactly the given moves, and returns
	// nil if it fails. Its result must depend on nothing but moves and r.
	Try func(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error)
	// MaxMoves is the most moves that may be asked for, and WhyMax tells the user the reason.
	MaxMoves int
	WhyMax   string
	// Grades are the moves at which Easy, Medium, Hard and Expert start, and one more than Expert's most.
	Grades [5]int
	// MaxFailures is how many tries in a row may fail, or 0 for no limit.
	MaxFailures int
}

// Distance returns the moves that p needs, or 0 if it is trapped. If p needs more
// than most, the result is above most, but its value may differ from run to run.
func Distance(ctx context.Context, s *solver.Solver, p game.Position, most int) (int, error) {
	a, err := s.Solve(ctx, p, solver.Limits{Moves: most})
	if err == nil && ctx.Err() == nil && !a.Exact() && a.AtLeast <= most {
		err = errors.New("a search stopped at the memory cap")
	}
	return a.AtLeast, cmp.Or(err, ctx.Err())
}
