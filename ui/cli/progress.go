package cli

import (
	"fmt"
	"sync/atomic"

	"budge/solver"
)

// A solveProgress is how far the solving of some levels has got. It is safe for concurrent use.
type solveProgress struct {
	done    atomic.Int64
	watched atomic.Pointer[task] // one of those in progress
	known   atomic.Pointer[solver.Answer]
}

// note takes an improved answer, unless another task's is being shown.
func (s *solveProgress) note(t *task, a solver.Answer) {
	if !a.Exact() && a.AtLeast > 1 && (s.watched.CompareAndSwap(nil, t) || s.watched.Load() == t) {
		s.known.Store(new(a))
	}
}

func (s *solveProgress) finish(t *task) {
	s.done.Add(1)
	if s.watched.Load() == t {
		s.known.Store(nil)
		s.watched.Store(nil)
	}
}

func (s *solveProgress) String() string {
	done, a := s.done.Load(), s.known.Load()
	if a == nil {
		return fmt.Sprintf("Solving: %d done", done)
	}
	moves := fmt.Sprintf("at least %d moves", a.AtLeast)
	if a.Line != nil {
		moves = fmt.Sprintf("between %d and %d moves", a.AtLeast, len(a.Line))
	}
	if done == 0 {
		return "Solving: " + moves
	}
	return fmt.Sprintf("Solving: %d done, and another needs %s", done, moves)
}
