// Package lotgen generates lots by simulated annealing: the classic 6×6, and any other shape.
package lotgen

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/levels/generate/internal/generator"
	"budge/solver"
	search "budge/solver/lot"
)

// Classic makes 6×6 lots with the exit on the right.
var Classic = generator.Generator{
	Name:     lot.Name,
	Try:      tryClassic,
	MaxMoves: 60,
	WhyMax:   "the hardest lot known needs 60",
	Grades:   [5]int{4, 9, 16, 24, 33},
}

const (
	thirdRow = 2 * lot.Side
	// A lot with more positions than maxPositions is skipped: it is slow to explore and seldom hard.
	maxPositions = 8000
	// Only levels of wallsFrom moves or more may have walls.
	wallsFrom = 20
)

// tryClassic changes a few vehicles at a time, and scores each lot by the hardest position that
// sliding can reach in it. Once that is hard enough, it picks a start that needs exactly the given
// moves, and removes the vehicles and walls that play no part.
func tryClassic(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	walls := 0
	if moves >= wallsFrom {
		walls = r.IntN(3)
	}
	p, _ := lot.New([]lot.Vehicle{{Letter: 'x', First: thirdRow, Length: 2}}, 0)
	reached := 0
	for range 200 + moves*moves*moves/30 {
		next := mutate(p, walls, r)
		g, err := search.Explore(ctx, next, maxPositions)
		if errors.Is(err, search.ErrTooLarge) {
			continue
		}
		if err != nil || ctx.Err() != nil {
			return nil, ctx.Err()
		}
		depth := g.Depth()
		if depth >= moves {
			starts := g.Needing(moves)
			return removeUnneeded(ctx, s, starts[r.IntN(len(starts))], moves)
		}
		// Every two moves lost halve the chance that the change is kept.
		if depth > 0 && (depth >= reached || 2*bits.TrailingZeros64(r.Uint64()) > reached-depth) {
			starts := g.Needing(depth)
			p, reached = starts[r.IntN(len(starts))], depth
		}
	}
	return nil, nil
}

// mutate removes up to two vehicles, or the walls, and adds up to three vehicles or walls.
func mutate(p lot.Position, maxWalls int, r *rand.Rand) lot.Position {
	vehicles, walls := p.Vehicles(), p.Walls()
	for range r.IntN(3) {
		if i := r.IntN(len(vehicles)); i > 0 {
			vehicles = slices.Delete(vehicles, i, i+1)
		} else {
			walls = 0
		}
	}
	p, _ = lot.New(vehicles, walls)
	for want, tries := 1+r.IntN(3), 0; want > 0 && tries < 60; tries++ {
		vehicles, walls := p.Vehicles(), p.Walls()
		v := lot.Vehicle{Letter: byte('A' + len(vehicles)), First: uint8(r.IntN(lot.Cells)), Length: uint8(2 + r.IntN(4)/3), Down: r.IntN(2) == 0}
		switch {
		case !v.Down && v.First/lot.Side == thirdRow/lot.Side:
			continue // in the player's row it could never get out of the way
		case bits.OnesCount64(walls) < maxWalls && r.IntN(24) == 0:
			walls |= 1 << v.First
		default:
			vehicles = append(vehicles, v)
		}
		if next, err := lot.New(vehicles, walls); err == nil {
			p, want = next.Standard(), want-1
		}
	}
	return p
}

// removeUnneeded removes every vehicle and wall whose removal does not shorten the solution. One
// pass is enough: a piece that is needed stays needed as others are removed.
func removeUnneeded(ctx context.Context, s *solver.Solver, p lot.Position, moves int) (game.Position, error) {
	try := func(vehicles []lot.Vehicle, walls uint64) error {
		next, _ := lot.New(vehicles, walls)
		d, err := generator.Distance(ctx, s, next, moves)
		if d == moves {
			p = next
		}
		return err
	}
	for walls := p.Walls(); walls != 0; walls &= walls - 1 {
		if err := try(p.Vehicles(), p.Walls()&^(walls&-walls)); err != nil {
			return nil, err
		}
	}
	for i := len(p.Vehicles()) - 1; i > 0; i-- {
		if err := try(slices.Delete(p.Vehicles(), i, i+1), p.Walls()); err != nil {
			return nil, err
		}
	}
	return p.Standard(), nil
}
