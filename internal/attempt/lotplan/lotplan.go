// Package lotplan holds the part of planning hints that is special to the lot.
package lotplan

import (
	"context"

	"budge/game"
	"budge/game/lot"
	"budge/solver"
)

// Explore has the solver list every position of a classic lot, which takes milliseconds.
// A plan can then be chosen from all the optimal lines. Any other position has too
// many to list, and Explore does nothing.
func Explore(s *solver.Solver, p game.Position) {
	if _, classic := p.(lot.Position); classic {
		_ = s.Study(context.Background(), p) // if it fails, the plan uses the one line that is known
	}
}
