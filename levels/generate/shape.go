package generate

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"budge/game"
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
	g, err := generatorFor(shape.Rows, shape.Cols, shape.Exit)
	if err != nil {
		return failure(err)
	}
	return levelsFrom(ctx, s, g, Request{Moves: moves, Seed: seed})
}

// generatorFor returns the generator for lots of a size, with the exit right, left, up or down.
func generatorFor(rows, cols int, exitName string) (generator, error) {
	exit, ok := lot.ParseExit(exitName)
	if !ok {
		return generator{}, fmt.Errorf("the exit is right, left, up or down, not %q", exitName)
	}
	if err := lot.CheckSize(rows, cols); err != nil {
		return generator{}, err
	}
	if rows == lot.Side && cols == lot.Side && exit == lot.Right {
		return classicGenerator, nil
	}
	return generator{
		Name:        fmt.Sprintf("%dx%d lot", rows, cols),
		Try:         shape{rows, cols, exit}.try,
		MaxMoves:    99,
		WhyMax:      "the generator stops at 99",
		MaxFailures: 30,
	}, nil
}

// A shape is the size and the exit of the lots to make.
type shape struct {
	rows, cols int
	exit       lot.Exit
}

// try makes a lot with the exit on the right, and then mirrors or transposes it to move the exit.
func (sh shape) try(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error) {
	rows, cols := sh.rows, sh.cols
	if sh.exit.Vertical() {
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
	if sh.exit.Sign() < 0 {
		l = l.Mirrored()
	}
	if sh.exit.Vertical() {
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
