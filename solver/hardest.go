package solver

import (
	"context"

	"budge/game"
	"budge/solver/internal/lotsearch"
)

// ErrTooLarge says that a lot has too many positions to list.
var ErrTooLarge = lotsearch.ErrTooLarge

// HardestLot returns the start that needs the most moves, of those that sliding
// can reach from a lot of any size, and that number of moves. It is p itself if
// none is harder, or if p is trapped, which counts as 0 moves.
//
// It lists the positions, and fails with [ErrTooLarge] beyond limit of them or
// at the memory cap. A million take about a second. The choice among equally
// hard starts is the same in every release.
func (s *Solver) HardestLot(ctx context.Context, p game.Position, limit int) (hardest game.Position, moves int, err error) {
	return lotsearch.Hardest(ctx, p, limit, s.budget)
}
