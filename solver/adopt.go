package solver

import (
	"budge/game"
	"budge/solver/internal/engine"
)

// Adopt notes a winning line that was found elsewhere, such as a known one with
// its moves in another order. The positions along it are then [Solver.Known]
// without a search. A line that does not win is ignored.
func (s *Solver) Adopt(p game.Position, line []game.Move) {
	end := p
	for _, m := range line {
		next, err := end.Apply(m)
		if err != nil {
			return
		}
		end = next
	}
	if end.Solved() {
		s.note(p, engine.Answer{AtLeast: s.Known(p).AtLeast, Line: line})
	}
}
