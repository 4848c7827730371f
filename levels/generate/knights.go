package generate

import (
	"context"
	"math/rand/v2"

	"budge/game"
	"budge/game/knights"
	"budge/solver"
)

// knightsGenerator makes levels of the knights.
var knightsGenerator = generator{
	Name:     knights.Name,
	Try:      tryKnights,
	MaxMoves: 39,
	WhyMax:   "the hardest positions need 39",
	Grades:   [5]int{4, 8, 14, 22, 33},
}

// tryKnights starts at the goal, and keeps each random jump that leads farther from it. Few sequences of
// jumps reach the hardest positions, so at a local maximum it swaps any two squares instead. It
// keeps a swap that loses no distance, and sometimes one that loses up to two moves.
func tryKnights(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	const steps, maxStuck = 20_000, 12
	p, reached, stuck := knights.Goal(), 0, 0
	for range steps {
		a, b := p.Gap(), knights.Jumps(p.Gap())[r.IntN(8)]
		if stuck > maxStuck {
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
		case stuck > maxStuck && (d == reached || d >= reached-2 && r.IntN(12) == 0):
			p, reached = next, d
		default:
			stuck++
		}
	}
	return nil, nil
}
