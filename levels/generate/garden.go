package generate

import (
	"context"
	"math/rand/v2"

	"budge/game"
	"budge/game/garden"
	"budge/solver"
)

// gardenGenerator makes levels of the garden.
var gardenGenerator = generator{
	Name:     garden.Name,
	Try:      tryGarden,
	MaxMoves: 60,
	WhyMax:   "the generator stops at 60, where a proof can take minutes",
	Grades:   [5]int{4, 8, 14, 22, 33},
}

// tryGarden starts at the goal, and walks the bee for as many moves as the position still lacks, so it
// never overshoots. The solver then measures the position, and the next round goes on from there
// unless it got easier.
func tryGarden(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	const rounds = 40
	p, reached := garden.Goal(), 0
	for range rounds {
		next := randomWalk(p, moves-reached, r)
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

// randomWalk makes random moves, preferring those that carry a petal away from its home.
func randomWalk(p garden.Position, moves int, r *rand.Rand) garden.Position {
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
