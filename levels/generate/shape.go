package generate

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/solver"
)

// A Shape is the size of a lot, and the side of its exit.
type Shape struct {
	lot.Size
	Exit lot.Exit
}

// Classic is the shape of the classic lot.
var Classic = Shape{lot.Size{Rows: lot.Side, Cols: lot.Side}, lot.Right}

// try makes a lot with the exit on the right, and then mirrors or transposes it to move the exit.
func (sh Shape) try(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	rows, cols := sh.Rows, sh.Cols
	if sh.Exit.Vertical() {
		rows, cols = cols, rows
	}
	a := annealer{solver: s, rand: r, target: moves}
	if err := a.run(ctx, rows, cols); err != nil || a.moves < moves {
		return nil, err
	}
	for a.moves > moves {
		if err := a.stepCloser(ctx); err != nil {
			return nil, err
		}
	}
	l, err := removeUnneeded(ctx, s, a.lot, moves)
	if err != nil {
		return nil, err
	}
	if sh.Exit.Sign() < 0 {
		l = l.Mirrored()
	}
	if sh.Exit.Vertical() {
		l = l.Transposed()
	}
	return l.Standard().Position()
}

// stepCloser plays a random optimal move, so that the lot needs one move fewer.
func (a *annealer) stepCloser(ctx context.Context) error {
	var neighbours []lot.Lot
	for i, v := range a.lot.Vehicles {
		back, forth := a.lot.Range(i)
		for n := back; n <= forth; n++ {
			l := a.lot
			l.Vehicles = slices.Clone(l.Vehicles)
			l.Vehicles[i] = v.Moved(n)
			neighbours = append(neighbours, l)
		}
	}
	for _, i := range a.rand.Perm(len(neighbours)) {
		if closer, err := needs(ctx, a.solver, neighbours[i], a.moves-1); closer || err != nil {
			a.lot, a.moves = neighbours[i], a.moves-1
			return err
		}
	}
	return fmt.Errorf("no move gets closer in a lot of %d moves", a.moves)
}

const (
	// Measuring a lot is far cheaper if its positions can be listed, which is tried up to fewPositions
	// of them. A listable lot is kept listable if it began with at most smallArea open squares, or
	// already needs promisingMoves.
	smallArea      = 49
	promisingMoves = 15
	fewPositions   = 4000
	// maxGain is the most moves that one change may add to an unlistable lot beyond promisingMoves. A
	// change that adds more is slow to measure, and usually leaves the player trapped.
	maxGain = 2
)

// An annealer makes a lot of any size harder, one random change at a time. The lot's exit is on
// the right.
type annealer struct {
	solver *solver.Solver
	rand   *rand.Rand
	target int
	open   int // the squares that the scaffold leaves open

	candidate
}

// A candidate is a lot and the moves that it needs. Zero moves means that it is rejected.
type candidate struct {
	lot      lot.Lot
	moves    int
	listable bool // it has few enough positions to list
}

// run anneals until the lot needs the target's moves or more, or its steps are spent.
func (a *annealer) run(ctx context.Context, rows, cols int) error {
	a.open = rows * cols
	if a.target > max(promisingMoves+2, a.open/4) { // a roomy lot of so many moves would be slow to measure
		a.open = min(a.open, smallArea)
	}
	a.candidate = candidate{scaffold(rows, cols, a.open, a.rand), 1, true}
	for steps := 300 + a.target*a.target; steps > 0 && a.moves < a.target; steps-- {
		next, err := a.measure(ctx, a.change())
		if err != nil {
			return err
		}
		// Every move lost quarters the chance that the change is kept.
		if lost := a.moves - next.moves; next.moves > 0 && (lost <= 0 || bits.TrailingZeros64(a.rand.Uint64()) > 2*lost) {
			a.candidate = next
		}
	}
	return ctx.Err()
}

// measure slides a lot with few positions to its hardest start, and solves any other as it is.
func (a *annealer) measure(ctx context.Context, l lot.Lot) (candidate, error) {
	p, err := l.Position()
	if err != nil {
		return candidate{}, err
	}
	hardest, moves, err := a.solver.HardestLot(ctx, p, fewPositions)
	if !errors.Is(err, solver.ErrTooLarge) {
		return candidate{lot.Of(hardest), moves, true}, err
	}
	if a.listable && (a.open <= smallArea || a.moves >= promisingMoves) {
		return candidate{}, nil
	}
	most := min(max(a.moves+maxGain, promisingMoves), a.target)
	moves, err = distance(ctx, a.solver, p, most)
	if moves > most {
		return candidate{}, err
	}
	return candidate{l, moves, false}, err
}

// change takes away up to two vehicles, slides up to two, and adds some.
func (a *annealer) change() lot.Lot {
	l, r := a.lot, a.rand
	l.Vehicles = slices.Clone(l.Vehicles)
	for range r.IntN(3) {
		if i := r.IntN(len(l.Vehicles)); i > 0 {
			l.Vehicles = slices.Delete(l.Vehicles, i, i+1)
		}
	}
	for range r.IntN(3) {
		i := r.IntN(len(l.Vehicles))
		back, forth := l.Range(i)
		if i == 0 {
			forth = 0
		}
		l.Vehicles[i] = l.Vehicles[i].Moved(back + r.IntN(forth-back+1))
	}
	return addVehicles(l, a.open, r).Standard()
}

// addVehicles adds up to three vehicles, or more to a large lot with many free squares. Larger
// lots get longer vehicles.
func addVehicles(l lot.Lot, open int, r *rand.Rand) lot.Lot {
	free := l.Rows * l.Cols
	for _, v := range l.Vehicles {
		free -= v.Length
	}
	want := 1 + r.IntN(3)
	if open > smallArea && 4*free > open {
		want += free / 30
	}
	for tries := 0; want > 0 && tries < 100*l.Rows*l.Cols/open && len(l.Vehicles) < lot.MaxVehicles; tries++ {
		v := lot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(3)/2 + r.IntN(max(open/64, 1)), Down: r.IntN(2) == 0}
		inPlayersRow := !v.Down && v.Row == l.Vehicles[0].Row
		if !inPlayersRow && l.HasRoomFor(v) {
			l.Vehicles = append(l.Vehicles, v)
			want--
		}
	}
	return l
}

// scaffold returns the lot that annealing starts from. The player stands in an empty rectangle of
// at most open squares, beside the exit. Every lane outside the rectangle is full, so nothing
// there can move until a change removes a vehicle:
//
//	aaabb
//	cxx..
//	c....
//	ddeee
func scaffold(rows, cols, open int, r *rand.Rand) lot.Lot {
	height, width := rows, cols
	for height*width > open {
		if height > width {
			height--
		} else {
			width--
		}
	}
	top, left := r.IntN(rows-height+1), cols-width
	l := lot.Lot{Rows: rows, Cols: cols, Vehicles: []lot.Vehicle{{Row: top + height/2 - r.IntN(2), Col: left, Length: 2}}}
	shortest := 2 + (rows-height+left)/3 // more lanes get longer vehicles, or there would be too many
	fill := func(v lot.Vehicle, squares int) {
		for squares > 0 {
			v.Length = shortest + r.IntN(2)
			if squares-v.Length < 2 {
				v.Length = squares
			}
			l.Vehicles = append(l.Vehicles, v)
			v, squares = v.Moved(v.Length), squares-v.Length
		}
	}
	for row := range rows {
		if row < top || row >= top+height {
			fill(lot.Vehicle{Row: row}, cols)
		}
	}
	for col := range left {
		fill(lot.Vehicle{Row: top, Col: col, Down: true}, height)
	}
	return l.Standard()
}
