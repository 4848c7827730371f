package engine

import "budge/game"

// An Answer holds a lower and an upper bound on a position's distance from the goal.
// It has the fields of solver.Answer, so each converts to the other.
type Answer struct {
	AtLeast int         // the proved lower bound
	Line    []game.Move // the shortest winning line found, or nil
	Trapped bool        // it is proved that no line wins
}

// Exact reports whether the answer is final: the player is trapped, or Line is optimal.
func (a Answer) Exact() bool { return a.Trapped || a.Line != nil && len(a.Line) == a.AtLeast }

// Optimal is the answer of a complete search, whose nil line means trapped.
func Optimal(line []game.Move) Answer {
	return Answer{AtLeast: len(line), Line: line, Trapped: line == nil}
}

// Merge combines two answers about one position.
func (a Answer) Merge(b Answer) Answer {
	if a.Trapped || b.Trapped {
		return Answer{Trapped: true}
	}
	a.AtLeast = max(a.AtLeast, b.AtLeast)
	if b.Line != nil && (a.Line == nil || len(b.Line) < len(a.Line)) {
		a.Line = b.Line
	}
	return a
}

// Improves reports whether a says something that b does not.
func (a Answer) Improves(b Answer) bool {
	shorter := a.Line != nil && (b.Line == nil || len(a.Line) < len(b.Line))
	return !b.Trapped && (a.Trapped || a.AtLeast > b.AtLeast || shorter)
}
