package attempt

import (
	"cmp"
	"fmt"
	"strings"
	"time"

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
	Time         time.Duration
	MethodMoves  int          // of the method's own line, if the game is judged against that
	Stages       store.Stages // the time of each, in a full shuffle
}

// Result returns the result of a game that is won. Help that comes after the win does not change it.
func (a *Attempt) Result() Result {
	if a.won.Game == nil {
		return Result{}
	}
	return a.resultOf(a.won)
}

func (a *Attempt) resultOf(won store.Saved) Result {
	r := Result{Moves: won.Game.Count(), TakeBacks: won.TakeBacks, Time: won.Spent, MethodMoves: a.MethodMoves, Stages: won.StageTimes()}
	r.Name, r.Par, r.Target = a.Level.Name, a.Par(), a.MethodMoves
	if course.IsLesson(a.Level) {
		r.Target += r.Target / 2 // a learner seldom carries a piece by the very shortest way
	}
	if r.Par == 0 {
		r.AtLeast = a.services.Solver.Known(a.Level.Position).AtLeast
	}
	switch {
	case won.Helped:
		r.Helped = r.Moves
	case won.LeftSeen:
		r.Unaided = r.Moves
	default:
		r.Unaided, r.Blind = r.Moves, r.Moves
	}
	return r
}

func (a *Attempt) bestSoFar() store.Shuffle {
	if a.countsAsShuffle() {
		return a.services.Store.BestShuffle(a.Level.Position.Puzzle())
	}
	return store.Shuffle{Moves: a.Record.Unaided}
}

// countsAsShuffle reports whether the level is a full shuffle that the player has not rehearsed by winning it.
func (a *Attempt) countsAsShuffle() bool { return course.IsShuffle(a.Level) && !a.Record.Won() }

// ByMethod reports whether the game is judged against the method, and not against the shortest line.
func (a *Attempt) ByMethod() bool { return a.MethodMoves > 0 || a.Hints.FollowsMethod() }

// noteSplits keeps the time at which each stage of a full shuffle was finished. A stage that is spoilt loses its time.
func (a *Attempt) noteSplits() {
	if !course.IsShuffle(a.Level) {
		return
	}
	splits, stage := &a.details.Splits, explain.StageOf(a.Position())
	clear(splits[stage:])
	for i := range stage {
		splits[i] = cmp.Or(splits[i], a.details.Spent)
	}
}

// Stars writes n solid stars, and hollow ones to make three.
func Stars(n int) string { return strings.Repeat("★", n) + strings.Repeat("☆", 3-n) }

// Summary compares the moves with par, in a sentence.
func (r Result) Summary() string {
	solved := "Solved in " + prose.Moves(r.Moves)
	switch {
	case r.Moves == 0:
		return "This level starts at its goal."
	case r.MethodMoves > 0 && r.Par > 0:
		return fmt.Sprintf("%s. The method takes %d, and par is %d.", solved, r.MethodMoves, r.Par)
	case r.MethodMoves > 0:
		return fmt.Sprintf("%s. The method takes %d.", solved, r.MethodMoves)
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

// Against says how the win compares with the player's best before it, or returns "" if there is nothing to compare.
func (r Result) Against(best store.Shuffle) string {
	was := prose.Moves(best.Moves)
	if best.Time > 0 {
		was += " and " + prose.Clock(best.Time)
	}
	switch {
	case best.Moves == 0 && r.Helped > 0:
		return ""
	case best.Moves == 0:
		return "That is your best so far."
	case r.Helped == 0 && (r.Moves < best.Moves || r.Time < best.Time):
		return "A new best! You had " + was + "."
	}
	return "Your best is " + was + "."
}
