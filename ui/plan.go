package ui

import (
	"context"

	"budge/game"
	"budge/solver"
	"budge/ui/internal/board"
)

// A plan is the best known way on from a game's position.
type plan struct {
	solver.Answer
	// free says that the line's first move carries on the last slide, and so is not counted.
	free bool
}

func planOf(s *solver.Solver, g *game.Game) plan {
	p := g.Position()
	best := plan{Answer: s.Known(p)}
	for _, m := range p.Moves() {
		if g.Cost(m) != 0 {
			continue
		}
		if next, err := p.Apply(m); err == nil && effectOf(best.Answer, s.Known(next)) == board.Closer {
			best.Line, best.free = append([]game.Move{m}, s.Known(next).Line...), true
			break
		}
	}
	return best
}

// needs returns the number of moves that the plan is proved to add to the game's count.
func (p plan) needs() int {
	if p.free {
		return p.AtLeast - 1
	}
	return p.AtLeast
}

// effectOf compares what is known before and after a move. Bounds may be enough to tell.
func effectOf(before, after solver.Answer) board.Effect {
	switch {
	case after.Line != nil && len(after.Line) < before.AtLeast:
		return board.Closer
	case before.Line != nil && after.AtLeast > len(before.Line):
		return board.Farther
	case before.Exact() && after.Exact():
		return board.Level
	}
	return board.Pending
}

// study proves the positions in turn in a lane, unless they are all proved already.
func (e *env) study(l *lane, positions ...game.Position) {
	l.stop()
	for i, p := range positions {
		if e.solver.Known(p).Exact() {
			continue
		}
		e.start(l, func(ctx context.Context) func() {
			for _, p := range positions[i:] {
				if err := e.solver.Study(ctx, p); err != nil {
					return func() { e.complain(err) }
				}
			}
			return nil
		})
		return
	}
}

// neighbours returns the positions one move from p, in the order of its moves.
func neighbours(p game.Position) (positions []game.Position) {
	for _, m := range p.Moves() {
		if next, err := p.Apply(m); err == nil {
			positions = append(positions, next)
		}
	}
	return positions
}
