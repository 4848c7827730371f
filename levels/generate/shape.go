package generate

import (
	"context"
	"iter"

	"budge/game"
	"budge/levels/generate/internal/lotgen"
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
	g, err := lotgen.ForShape(shape.Rows, shape.Cols, shape.Exit)
	if err != nil {
		return failure(err)
	}
	return levelsFrom(ctx, s, g, Request{Moves: moves, Seed: seed})
}
