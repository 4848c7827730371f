package cli

import (
	"fmt"
	"sync/atomic"

	"budge/solver"
)

// A tally is how far the solving of some levels has got. It is safe for concurrent use.
type tally struct {
	done    atomic.Int64
	watched atomic.Pointer[task] // one of those in progress
	known   atomic.Pointer[solver.Answer]
}

// note takes an improved answer, unless another task's is being shown.
func (y *tally) note(t *task, a solver.Answer) {
	if !a.Exact() && a.AtLeast > 1 && (y.watched.CompareAndSwap(nil, t) || y.watched.Load() == t) {
		y.known.Store(new(a))
	}
}

func (y *tally) finish(t *task) {
	y.done.Add(1)
	if y.watched.Load() == t {
		y.known.Store(nil)
		y.watched.Store(nil)
	}
}

func (y *tally) String() string {
	done, a := y.done.Load(), y.known.Load()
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
