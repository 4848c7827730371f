package generate

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game/anylot"
	"budge/solver"
)

const (
	// A lot that starts with up to smallArea open squares, or that needs promising
	// moves and has few positions, is changed only in ways that keep them few: that is far cheaper.
	smallArea    = 49
	promising    = 15
	fewPositions = 4000
	// leap is the most moves that a change may add to a lot with many positions,
	// once it is promising. One that adds more is slow to measure, and mostly trapped.
	leap = 2
)

// A climb makes a lot of any size harder, a change at a time. Its exit is on the right.
type climb struct {
	solver *solver.Solver
	rand   *rand.Rand
	target int
	open   int // the squares that are not scaffold at first

	measured
}

// measured is a lot and the moves that it needs, or 0 for one that is of no use.
type measured struct {
	lot   anylot.Lot
	moves int
	few   bool // it has few enough positions to list
}

// run anneals until the lot needs the target's moves or more, or its steps are spent.
func (c *climb) run(ctx context.Context, rows, cols int) error {
	c.open = rows * cols
	if c.target > max(promising+2, c.open/4) { // a roomy lot of so many moves would be slow to measure
		c.open = min(c.open, smallArea)
	}
	c.measured = measured{scaffold(rows, cols, c.open, c.rand), 1, true}
	for steps := 300 + c.target*c.target; steps > 0 && c.moves < c.target; steps-- {
		next, err := c.measure(ctx, c.change())
		if err != nil {
			return err
		}
		// Every move lost quarters the chance that the change is kept.
		if lost := c.moves - next.moves; next.moves > 0 && (lost <= 0 || bits.TrailingZeros64(c.rand.Uint64()) > 2*lost) {
			c.measured = next
		}
	}
	return ctx.Err()
}

// measure slides a lot with few positions to its hardest start, and solves any other as it is.
func (c *climb) measure(ctx context.Context, l anylot.Lot) (measured, error) {
	p, err := l.Position()
	if err != nil {
		return measured{}, err
	}
	hardest, moves, err := c.solver.HardestLot(ctx, p, fewPositions)
	if !errors.Is(err, solver.ErrTooLarge) {
		return measured{anylot.Of(hardest), moves, true}, err
	}
	if c.few && (c.open <= smallArea || c.moves >= promising) {
		return measured{}, nil
	}
	most := min(max(c.moves+leap, promising), c.target)
	moves, err = distance(ctx, c.solver, p, most)
	if moves > most {
		return measured{}, err
	}
	return measured{l, moves, false}, err
}

// change takes away up to two vehicles, slides up to two, and adds some.
func (c *climb) change() anylot.Lot {
	l, r := c.lot, c.rand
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
	return crowd(l, c.open, r).Standard()
}

// crowd adds up to three vehicles, and more to a large lot with much room. The larger the lot, the longer they may be.
func crowd(l anylot.Lot, open int, r *rand.Rand) anylot.Lot {
	free := l.Rows * l.Cols
	for _, v := range l.Vehicles {
		free -= v.Length
	}
	want := 1 + r.IntN(3)
	if open > smallArea && 4*free > open {
		want += free / 30
	}
	for tries := 0; want > 0 && tries < 100*l.Rows*l.Cols/open && len(l.Vehicles) < anylot.MaxVehicles; tries++ {
		v := anylot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(3)/2 + r.IntN(max(open/64, 1)), Down: r.IntN(2) == 0}
		inPlayersRow := !v.Down && v.Row == l.Vehicles[0].Row
		if l.Fits(v) && !inPlayersRow && !l.Taken().Meets(l.Squares(v)) {
			l.Vehicles = append(l.Vehicles, v)
			want--
		}
	}
	return l
}
