package solver

import (
	"context"
	"errors"

	"budge/game"
	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// ErrTooLarge says that a lot has too many positions to list.
var ErrTooLarge = errors.New("the lot has too many positions to try them all")

// HardestLot returns the start that needs the most moves, of those that sliding
// can reach from a lot of any size, and that number of moves. It is p itself if
// none is harder, or if p is trapped, which counts as 0 moves.
//
// It lists the positions, and fails with [ErrTooLarge] beyond limit of them or
// at the memory cap. A million take about a second. The choice among equally
// hard starts is the same in every release.
func (s *Solver) HardestLot(ctx context.Context, p game.Position, limit int) (hardest game.Position, moves int, err error) {
	defer s.budget.Tidy()
	account := s.budget.OpenBulk()
	defer account.Close()
	y := states.New(anylot.Of(p))
	g, err := states.Explore(ctx, y, limit, account)
	if errors.Is(err, states.ErrTooLarge) || errors.Is(err, memory.ErrFull) {
		return p, 0, ErrTooLarge
	}
	if err != nil {
		return p, 0, err
	}
	state, moves := g.Hardest()
	line, _ := g.Line(y.Start)
	switch {
	case moves < 0:
		return p, 0, nil
	case moves <= max(len(line), 1): // a car at the edge still has to drive out
		return p, max(moves, 1), nil
	}
	hardest, err = y.Lot(state).Position()
	return hardest, moves, err
}
