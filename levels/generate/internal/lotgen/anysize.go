package lotgen

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/generate/internal/generator"
	"budge/solver"
)

// ForShape returns the generator for lots of a size, with the exit right, left, up or down.
func ForShape(rows, cols int, exitName string) (generator.Generator, error) {
	exit, ok := anylot.ParseExit(exitName)
	if !ok {
		return generator.Generator{}, fmt.Errorf("the exit is right, left, up or down, not %q", exitName)
	}
	if err := anylot.CheckSize(rows, cols); err != nil {
		return generator.Generator{}, err
	}
	if rows == lot.Side && cols == lot.Side && exit == anylot.Right {
		return Classic, nil
	}
	return generator.Generator{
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
	exit       anylot.Exit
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
	if err := a.removeUnneeded(ctx); err != nil {
		return nil, err
	}
	l := a.lot
	if sh.exit.Sign() < 0 {
		l = l.Mirrored()
	}
	if sh.exit.Vertical() {
		l = l.Transposed()
	}
	return l.Standard().Position()
}

// acceptIfNeeds makes l the current lot if it needs exactly the given moves, and reports whether
// it did.
func (a *annealer) acceptIfNeeds(ctx context.Context, l anylot.Lot, moves int) (bool, error) {
	p, err := l.Position()
	if err != nil {
		return false, err
	}
	needs, err := generator.Distance(ctx, a.solver, p, moves)
	if err != nil || needs != moves {
		return false, err
	}
	a.lot, a.moves = l, moves
	return true, nil
}

// stepCloser plays a random optimal move, so that the lot needs one move fewer.
func (a *annealer) stepCloser(ctx context.Context) error {
	var neighbours []anylot.Lot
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
		if taken, err := a.acceptIfNeeds(ctx, neighbours[i], a.moves-1); taken || err != nil {
			return err
		}
	}
	return fmt.Errorf("no move gets closer in a lot of %d moves", a.moves)
}

// removeUnneeded removes every vehicle whose removal does not shorten the solution.
func (a *annealer) removeUnneeded(ctx context.Context) error {
	for i := len(a.lot.Vehicles) - 1; i > 0; i-- {
		l := a.lot
		l.Vehicles = slices.Concat(l.Vehicles[:i], l.Vehicles[i+1:])
		if _, err := a.acceptIfNeeds(ctx, l, a.moves); err != nil {
			return err
		}
	}
	return nil
}
