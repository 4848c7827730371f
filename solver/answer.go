package solver

import (
	"budge/game"
	"budge/solver/internal/engine"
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
func (a Answer) Exact() bool { return engine.Answer(a).Exact() }

// Moves returns the optimal number of moves, if there is one and it is proved.
func (a Answer) Moves() (n int, proved bool) { return a.AtLeast, a.Exact() && !a.Trapped }
