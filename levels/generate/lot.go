package generate

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/solver"
	search "budge/solver/lot"
)

const (
	thirdRow = 2 * lot.Side
	// A roomy lot is slow to explore and seldom hard, so one with more positions is passed over.
	mostPositions = 8000
	// Only levels of this many moves may have walls.
	wallsFrom = 20
)

// attemptLot anneals: it changes a vehicle or two at a time, and scores a lot
// by its hardest arrangement. Once that is hard enough, it
// takes a start of the right length and clears away what plays no part.
func attemptLot(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	walls := 0
	if moves >= wallsFrom {
		walls = r.IntN(3)
	}
	p, _ := lot.New([]lot.Vehicle{{Letter: 'x', First: thirdRow, Length: 2}}, 0)
	reached := 0
	for range 200 + moves*moves*moves/30 {
		next := mutate(p, walls, r)
		g, err := search.Explore(ctx, next, mostPositions)
		if errors.Is(err, search.ErrTooLarge) {
			continue
		}
		if err != nil || ctx.Err() != nil {
			return nil, ctx.Err()
		}
		depth := g.Depth()
		if depth >= moves {
			starts := g.Needing(moves)
			return strip(ctx, s, starts[r.IntN(len(starts))], moves)
		}
		// Every two moves lost halve the chance that the change is kept.
		if depth > 0 && (depth >= reached || 2*bits.TrailingZeros64(r.Uint64()) > reached-depth) {
			starts := g.Needing(depth)
			p, reached = starts[r.IntN(len(starts))], depth
		}
	}
	return nil, nil
}

// mutate takes away up to two things, and adds up to three.
func mutate(p lot.Position, mostWalls int, r *rand.Rand) lot.Position {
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
		case bits.OnesCount64(walls) < mostWalls && r.IntN(24) == 0:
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

// strip removes every vehicle and wall that the solution is as long without.
// One pass is enough: what is needed stays needed as the lot empties.
func strip(ctx context.Context, s *solver.Solver, p lot.Position, moves int) (game.Position, error) {
	try := func(vehicles []lot.Vehicle, walls uint64) error {
		next, _ := lot.New(vehicles, walls)
		d, err := distance(ctx, s, next, moves)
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
