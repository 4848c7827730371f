package generate

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/solver"
)

// A Shape is the size of a lot, and the side of its exit: right, left, up or down.
type Shape struct {
	Rows, Cols int
	Exit       string
}

// Lots is [Levels] for lots of any shape. For the classic one it yields the same.
// Nobody knows how many moves most shapes allow, so it ends with an error once
// many tries in a row have failed.
func Lots(ctx context.Context, s *solver.Solver, shape Shape, moves int, seed uint64) iter.Seq2[game.Position, error] {
	q := Request{Puzzle: lot.Name, Moves: moves, Seed: seed}
	exit, ok := anylot.ParseExit(shape.Exit)
	if !ok {
		return failure(fmt.Errorf("the exit is right, left, up or down, not %q", shape.Exit))
	}
	if err := anylot.CheckSize(shape.Rows, shape.Cols); err != nil {
		return failure(err)
	}
	if shape.Rows == lot.Side && shape.Cols == lot.Side && exit == anylot.Right {
		return Levels(ctx, s, q)
	}
	m := maker{
		puzzle: fmt.Sprintf("%dx%d lot", shape.Rows, shape.Cols), attempt: blank{shape.Rows, shape.Cols, exit}.attempt,
		most: 99, why: "the generator stops at 99", patience: 30,
	}
	return m.levels(ctx, s, q)
}

// A blank is a lot that is yet to be filled.
type blank struct {
	rows, cols int
	exit       anylot.Exit
}

func (b blank) attempt(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	rows, cols := b.rows, b.cols
	if b.exit.Vertical() {
		rows, cols = cols, rows
	}
	c := climb{solver: s, rand: r, target: moves}
	if err := c.run(ctx, rows, cols); err != nil || c.moves < moves {
		return nil, err
	}
	for c.moves > moves {
		if err := c.descend(ctx); err != nil {
			return nil, err
		}
	}
	if err := c.strip(ctx); err != nil {
		return nil, err
	}
	l := c.lot
	if b.exit.Sign() < 0 {
		l = l.Mirrored()
	}
	if b.exit.Vertical() {
		l = l.Transposed()
	}
	return l.Standard().Position()
}

// take moves on to a lot if it needs just so many moves, and reports whether it did.
func (c *climb) take(ctx context.Context, l anylot.Lot, moves int) (bool, error) {
	p, err := l.Position()
	if err != nil {
		return false, err
	}
	needs, err := distance(ctx, c.solver, p, moves)
	if err != nil || needs != moves {
		return false, err
	}
	c.lot, c.moves = l, moves
	return true, nil
}

// descend makes a random one of the moves that get closer to the exit.
func (c *climb) descend(ctx context.Context) error {
	var neighbours []anylot.Lot
	for i, v := range c.lot.Vehicles {
		back, forth := c.lot.Range(i)
		for n := back; n <= forth; n++ {
			l := c.lot
			l.Vehicles = slices.Clone(l.Vehicles)
			l.Vehicles[i] = v.Moved(n)
			neighbours = append(neighbours, l)
		}
	}
	for _, i := range c.rand.Perm(len(neighbours)) {
		if taken, err := c.take(ctx, neighbours[i], c.moves-1); taken || err != nil {
			return err
		}
	}
	return fmt.Errorf("no move gets closer in a lot of %d moves", c.moves)
}

// strip removes every vehicle that the solution is as long without.
func (c *climb) strip(ctx context.Context) error {
	for i := len(c.lot.Vehicles) - 1; i > 0; i-- {
		l := c.lot
		l.Vehicles = slices.Concat(l.Vehicles[:i], l.Vehicles[i+1:])
		if _, err := c.take(ctx, l, c.moves); err != nil {
			return err
		}
	}
	return nil
}
