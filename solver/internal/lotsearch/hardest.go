package lotsearch

import (
	"context"
	"errors"

	"budge/game"
	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// ErrTooLarge says that a lot has too many positions to enumerate.
var ErrTooLarge = errors.New("the lot has too many positions to try them all")

// Hardest enumerates up to limit positions that are reachable from p, and returns
// the one farthest from the goal, with its distance. See solver.Solver.HardestLot.
func Hardest(ctx context.Context, p game.Position, limit int, budget *memory.Budget) (hardest game.Position, moves int, err error) {
	defer budget.ReleaseGarbage()
	account := budget.OpenBulk()
	defer account.Close()
	sp := states.New(anylot.Of(p))
	g, err := states.Explore(ctx, sp, limit, account)
	if errors.Is(err, states.ErrTooLarge) || errors.Is(err, memory.ErrFull) {
		return p, 0, ErrTooLarge
	}
	if err != nil {
		return p, 0, err
	}
	state, moves := g.Hardest()
	line, _ := g.Line(sp.Start)
	switch {
	case moves < 0:
		return p, 0, nil
	case moves <= max(len(line), 1): // a car at the edge still has to drive out
		return p, max(moves, 1), nil
	}
	hardest, err = sp.Lot(state).Position()
	return hardest, moves, err
}
