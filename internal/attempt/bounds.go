package attempt

import (
	"fmt"
	"strconv"

	"budge/solver"
)

// Bounds holds the proved bounds on a number of moves.
type Bounds struct {
	AtLeast int
	AtMost  int // 0 while no winning line is known
	Trapped bool
}

// BoundsOf returns the bounds in an answer.
func BoundsOf(a solver.Answer) Bounds {
	return Bounds{AtLeast: a.AtLeast, AtMost: len(a.Line), Trapped: a.Trapped}
}

// Proved reports whether the bounds have met.
func (b Bounds) Proved() bool { return !b.Trapped && b.AtLeast == b.AtMost }

// String writes the bounds briefly: "12" if they have met, and otherwise "12–15", "12+" or "…".
// For a trapped position it writes "none".
func (b Bounds) String() string {
	switch {
	case b.Trapped:
		return "none"
	case b.Proved():
		return strconv.Itoa(b.AtLeast)
	case b.AtMost > 0:
		return fmt.Sprintf("%d–%d", b.AtLeast, b.AtMost)
	case b.AtLeast > 1:
		return fmt.Sprintf("%d+", b.AtLeast)
	}
	return "…"
}

// FormatBounds writes an answer's bounds as [Bounds.String] does, or "…" if nothing is known.
func FormatBounds(a solver.Answer) string {
	if !a.Exact() && a.AtLeast == 0 {
		return "…" // nothing is known
	}
	return BoundsOf(a).String()
}

// Par returns the optimum from the start, or 0 while it is not proved.
func (a *Attempt) Par() int {
	if par := a.ParBounds(); par.Proved() {
		return par.AtLeast
	}
	return 0
}

// ParBounds returns the bounds on par. Until the solver has proved it, par may be known from a
// built-in or generated level, or from the level's record.
func (a *Attempt) ParBounds() Bounds {
	known := a.services.Solver.Known(a.level.Position)
	if par := max(a.level.Par, a.record.Par); par > 0 && !known.Exact() {
		return Bounds{AtLeast: par, AtMost: par}
	}
	return BoundsOf(known)
}

// LeftBounds returns the bounds on the moves left.
func (a *Attempt) LeftBounds() Bounds {
	if a.Position() == a.level.Position {
		return a.ParBounds()
	}
	return BoundsOf(a.services.Solver.Known(a.Position()))
}
