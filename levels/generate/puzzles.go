package generate

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver"
	"budge/solver/lotsearch"
)

// generators lists the puzzles that levels can be made for. Dailies and practice follow this list.
var generators = []generator{
	{
		Name:     lot.Name,
		Try:      tryClassic,
		MaxMoves: 60,
		WhyMax:   "the hardest lot known needs 60",
		Grades:   [5]int{4, 9, 16, 24, 33},
		// About one try in 25 succeeds at 48 moves, so this many fail in a row only where hardly a lot exists.
		MaxFailures: 200,
	},
	{
		Name:     knights.Name,
		Try:      tryKnights,
		MaxMoves: 39,
		WhyMax:   "the hardest positions need 39",
		Grades:   [5]int{4, 8, 14, 22, 33},
	},
	{
		Name:     garden.Name,
		Try:      tryGarden,
		MaxMoves: 60,
		WhyMax:   "the generator stops at 60, where a proof can take minutes",
		Grades:   [5]int{4, 8, 14, 22, 33},
	},
}

const (
	thirdRow = 2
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
	l := lot.Lot{Rows: lot.Side, Cols: lot.Side, Vehicles: []lot.Vehicle{{Name: "x", Row: thirdRow, Length: 2}}}
	reached := 0
	for range 200 + moves*moves*moves/30 {
		next, err := mutate(l, walls, r).Position()
		if err != nil {
			return nil, err
		}
		g, err := lotsearch.ExploreClassic(ctx, next.(lot.Position), maxPositions)
		if errors.Is(err, lotsearch.ErrTooLarge) {
			continue
		}
		if err != nil || ctx.Err() != nil {
			return nil, ctx.Err()
		}
		depth := g.Depth()
		if depth >= moves {
			starts := g.Needing(moves)
			l, err := removeUnneeded(ctx, s, lot.Of(starts[r.IntN(len(starts))]), moves)
			if err != nil {
				return nil, err
			}
			return l.Standard().Position()
		}
		// Every two moves lost halve the chance that the change is kept.
		if depth > 0 && (depth >= reached || 2*bits.TrailingZeros64(r.Uint64()) > reached-depth) {
			starts := g.Needing(depth)
			l, reached = lot.Of(starts[r.IntN(len(starts))]), depth
		}
	}
	return nil, nil
}

// mutate removes up to two vehicles, or the walls, and adds up to three vehicles or walls.
func mutate(l lot.Lot, maxWalls int, r *rand.Rand) lot.Lot {
	l.Vehicles = slices.Clone(l.Vehicles)
	for range r.IntN(3) {
		if i := r.IntN(len(l.Vehicles)); i > 0 {
			l.Vehicles = slices.Delete(l.Vehicles, i, i+1)
		} else {
			l.Walls = lot.Squares{}
		}
	}
	want, added := 1+r.IntN(3), 0
	for tries := 0; added < want && tries < 60; tries++ {
		cell := r.IntN(lot.Cells)
		v := lot.Vehicle{Row: cell / lot.Side, Col: cell % lot.Side, Length: 2 + r.IntN(4)/3, Down: r.IntN(2) == 0}
		switch {
		case !v.Down && v.Row == thirdRow: // in the player's row it could never get out of the way
		case bits.OnesCount64(l.Walls[0]) < maxWalls && r.IntN(24) == 0:
			if l.At(cell) < 0 {
				l.Walls, added = l.Walls.With(cell), added+1
			}
		case l.HasRoomFor(v):
			l.Vehicles, added = append(l.Vehicles, v), added+1
		}
	}
	if added == 0 {
		return l
	}
	return l.Standard()
}

// removeUnneeded removes every wall and vehicle whose removal does not shorten the solution. One
// pass is enough: a piece that is needed stays needed as others are removed.
func removeUnneeded(ctx context.Context, s *solver.Solver, l lot.Lot, moves int) (lot.Lot, error) {
	var err error
	try := func(fewer lot.Lot) {
		ok, failed := needs(ctx, s, fewer, moves)
		if ok {
			l = fewer
		}
		err = cmp.Or(err, failed)
	}
	for cell := range l.Walls.All() {
		try(lot.Lot{Rows: l.Rows, Cols: l.Cols, Vehicles: l.Vehicles, Walls: l.Walls.Without(cell)})
	}
	for i := len(l.Vehicles) - 1; i > 0; i-- {
		try(lot.Lot{Rows: l.Rows, Cols: l.Cols, Vehicles: slices.Concat(l.Vehicles[:i], l.Vehicles[i+1:]), Walls: l.Walls})
	}
	return l, err
}

// needs reports whether a lot needs exactly the given moves.
func needs(ctx context.Context, s *solver.Solver, l lot.Lot, moves int) (bool, error) {
	p, err := l.Position()
	if err != nil {
		return false, err
	}
	d, err := distance(ctx, s, p, moves)
	return err == nil && d == moves, err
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
