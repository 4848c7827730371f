package attempt

import (
	"fmt"
	"strings"

	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/store"
)

// A Result is a won game, judged by what is proved so far.
type Result struct {
	store.Record // of this game alone
	Moves        int
	TakeBacks    int
	MethodMoves  int // of the method's own line, in a lesson on the method
}

// Result returns the result of a game that is won. Help that comes after the win does not change it.
func (a *Attempt) Result() Result {
	r := Result{Moves: a.Count(), TakeBacks: a.atWin.TakeBacks}
	r.Name, r.Par = a.level.Name, a.Par()
	r.MethodMoves = a.methodMoves()
	r.Target = r.MethodMoves + r.MethodMoves/2 // a person seldom carries a piece by the very shortest way
	if r.Par == 0 {
		r.AtLeast = a.services.Solver.Known(a.level.Position).AtLeast
	}
	switch {
	case a.atWin.Helped:
		r.Helped = r.Moves
	case a.atWin.LeftSeen:
		r.Unaided = r.Moves
	default:
		r.Unaided, r.Blind = r.Moves, r.Moves
	}
	return r
}

// Stars writes n solid stars, and hollow ones to make three.
func Stars(n int) string { return strings.Repeat("★", n) + strings.Repeat("☆", 3-n) }

// Summary compares the moves with par, in a sentence.
func (r Result) Summary() string {
	solved := "Solved in " + prose.Count(r.Moves, "move")
	switch {
	case r.Moves == 0:
		return "This level starts at its goal."
	case r.MethodMoves > 0:
		return fmt.Sprintf("%s. The coach takes %d by the method.", solved, r.MethodMoves)
	case r.Par == 0:
		return solved + "; par is not proved yet."
	case r.Moves == r.Par:
		return solved + ", which is par."
	}
	return fmt.Sprintf("%s, %d over par %d.", solved, r.Moves-r.Par, r.Par)
}

// Flawless reports whether par was made with no help and no take-back. Only such a game is called perfect.
func (r Result) Flawless() bool { return r.Perfect() && r.TakeBacks == 0 }

// Remark returns a short note on the win, such as "Perfect" or "2 take-backs", or "".
func (r Result) Remark() string {
	switch {
	case r.Helped > 0:
		return "Helped"
	case r.Flawless() && r.BlindPar():
		return "Perfect, with Left hidden"
	case r.Flawless():
		return "Perfect"
	case r.TakeBacks > 0:
		return prose.Count(r.TakeBacks, "take-back")
	}
	return ""
}

// methodMoves returns the length of the method's line in a lesson on the method, and otherwise 0.
func (a *Attempt) methodMoves() int {
	if !course.TeachesMethod(a.level) {
		return 0
	}
	steps, _ := explain.Method(a.level.Position) // as in methodCorrection
	return len(steps)
}
