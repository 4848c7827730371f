package generate

import (
	"context"
	"math/rand/v2"

	"budge/game"
	"budge/game/garden"
	"budge/solver"
)

// attemptGarden lets the bee wander for as many moves as are missing, which can
// never overshoot, and asks the solver how many of them counted.
func attemptGarden(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	const rounds = 40
	p, reached := garden.Goal(), 0
	for range rounds {
		next := wander(p, moves-reached, r)
		d, err := distance(ctx, s, next, moves)
		switch {
		case err != nil:
			return nil, err
		case d == moves:
			return next, nil
		case d >= reached:
			p, reached = next, d
		}
	}
	return nil, nil
}

// wander makes moves that mostly carry a petal away from its home.
func wander(p garden.Position, moves int, r *rand.Rand) garden.Position {
	for cameFrom := -1; moves > 0; {
		bee := p.Bee()
		to := garden.Neighbours(bee)[r.IntN(6)]
		if to < 0 || to == cameFrom {
			continue
		}
		gain := garden.Distance(p.At(to), bee) - garden.Distance(p.At(to), to)
		if odds := [...]int{32, 4, 1}[gain+1]; r.IntN(odds) == 0 {
			p, cameFrom, moves = p.Swap(bee, to), bee, moves-1
		}
	}
	return p
}
