package generate

import (
	"context"
	"math/rand/v2"

	"budge/game"
	"budge/game/knights"
	"budge/solver"
)

// attemptKnights climbs away from the goal by jumps. Few lines of jumps lead to
// the very hardest positions, so at a dead end it swaps any two squares, and
// keeps the swap unless that loses much ground.
func attemptKnights(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	const steps, patience = 20_000, 12
	p, reached, stuck := knights.Goal(), 0, 0
	for range steps {
		a, b := p.Gap(), knights.Jumps(p.Gap())[r.IntN(8)]
		if stuck > patience {
			a, b = r.IntN(knights.Cells), r.IntN(knights.Cells)
		}
		if b < 0 {
			continue
		}
		next := p.Swap(a, b)
		d, err := distance(ctx, s, next, moves)
		switch {
		case err != nil:
			return nil, err
		case d == moves:
			return next, nil
		case d > moves:
		case d > reached:
			p, reached, stuck = next, d, 0
		case stuck > patience && (d == reached || d >= reached-2 && r.IntN(12) == 0):
			p, reached = next, d
		default:
			stuck++
		}
	}
	return nil, nil
}
