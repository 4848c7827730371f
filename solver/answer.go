package solver

import (
	"budge/game"
)

// An Answer is what is known of a position's distance from the goal. Answers
// improve over time: AtLeast rises and Line shortens until they meet.
// The zero Answer knows nothing.
type Answer struct {
	// AtLeast is a number of moves that is proved necessary.
	AtLeast int
	// Line is the shortest winning line found, or nil if there is none yet.
	// It is shared, and must not be changed.
	Line []game.Move
	// Trapped says that there is proved to be no way to win.
	Trapped bool
}

// Exact reports whether the answer is final: the player is trapped, or Line is optimal.
func (a Answer) Exact() bool { return a.Trapped || a.Line != nil && len(a.Line) == a.AtLeast }

// Moves returns the optimal number of moves if there is one and it is proved, and otherwise 0.
func (a Answer) Moves() (n int, proved bool) {
	if !a.Exact() || a.Trapped {
		return 0, false
	}
	return a.AtLeast, true
}

// optimal is the answer of a complete search, whose nil line means trapped.
func optimal(line []game.Move) Answer {
	return Answer{AtLeast: len(line), Line: line, Trapped: line == nil}
}

// merge combines two answers about one position.
func (a Answer) merge(b Answer) Answer {
	if a.Trapped || b.Trapped {
		return Answer{Trapped: true}
	}
	a.AtLeast = max(a.AtLeast, b.AtLeast)
	if b.Line != nil && (a.Line == nil || len(b.Line) < len(a.Line)) {
		a.Line = b.Line
	}
	return a
}

// improves reports whether a says something that b does not.
func (a Answer) improves(b Answer) bool {
	shorter := a.Line != nil && (b.Line == nil || len(a.Line) < len(b.Line))
	return !b.Trapped && (a.Trapped || a.AtLeast > b.AtLeast || shorter)
}

// An Effect is what a move does to the distance from the goal.
type Effect int

// The effects.
const (
	Pending Effect = iota // not proved yet
	Closer
	SameDistance
	Farther
)

// EffectOf compares what is known before and after a move. Bounds may be enough to tell.
func EffectOf(before, after Answer) Effect {
	switch {
	case after.Line != nil && len(after.Line) < before.AtLeast:
		return Closer
	case before.Line != nil && after.AtLeast > len(before.Line):
		return Farther
	case before.Exact() && after.Exact():
		return SameDistance
	}
	return Pending
}
