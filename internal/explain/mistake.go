package explain

import (
	"budge/game"
	"budge/internal/explain/internal/coach"
	"budge/solver"
)

// What is said of a move that does not lower the distance to the goal.
type (
	// A Mistake is such a move, with its cost, its kind and a better move.
	Mistake = coach.Mistake
	// A MistakeKind is a sort of mistake. The zero value means that the kind is not known.
	MistakeKind = coach.MistakeKind
	// A KindInfo describes a kind of mistake to players.
	KindInfo = coach.KindInfo
	// A Critique explains a mistake, in words and as two short lines to compare.
	Critique = coach.Critique
	// A Branch is one of those lines.
	Branch = coach.Branch
)

// The kinds of mistake, as [coach.MistakeKind] defines them.
const (
	Short     = coach.Short
	Far       = coach.Far
	Early     = coach.Early
	Needless  = coach.Needless
	Backwards = coach.Backwards
	Breaks    = coach.Breaks
	Greedy    = coach.Greedy
	Away      = coach.Away
	Wanders   = coach.Wanders
)

// MistakeKinds lists the kinds of mistake of a puzzle.
func MistakeKinds(puzzle string) []KindInfo { return coaches[puzzle].MistakeKinds() }

// InfoOf describes a kind of mistake, if the puzzle has it.
func InfoOf(puzzle string, kind MistakeKind) (KindInfo, bool) {
	for _, info := range MistakeKinds(puzzle) {
		if info.Kind == kind {
			return info, true
		}
	}
	return KindInfo{}, false
}

// A Classifier finds the cost and the kind of mistakes. It keeps the distances that it
// has looked up, so one should serve all the moves of a level. It is not safe for concurrent use.
type Classifier struct{ graph *coach.OptimalGraph }

// NewClassifier returns a classifier that takes all its distances from known. With
// [solver.Solver.Known] it never searches. In the lot, the kind needs the distances
// of all positions beside the optimal lines, which one [solver.Solver.Study] of a classic lot provides.
func NewClassifier(known func(game.Position) solver.Answer) *Classifier {
	return &Classifier{coach.NewOptimalGraph(known)}
}

// Classify judges a move. It reports false unless the move is legal and proved to be a
// mistake, with a proved cost. The kind is empty if too little is known to prove it.
func (c *Classifier) Classify(before game.Position, move game.Move) (Mistake, bool) {
	next, err := before.Apply(move)
	if err != nil {
		return Mistake{}, false
	}
	best, after := c.graph.Known(before), c.graph.Known(next)
	if !best.Exact() || !after.Exact() || best.Trapped || after.AtLeast < best.AtLeast {
		return Mistake{}, false
	}
	m := Mistake{Before: before, Move: move, Cost: 1 + after.AtLeast - best.AtLeast, Best: best.Line, After: after.Line}
	m = coaches[before.Puzzle()].Classify(m, c.graph)
	if undecided := c.graph.TakeUndecided(); m.Kind == "" {
		m.Undecided = undecided
	}
	return m, true
}

// CritiqueOf explains a mistake that a [Classifier] has found.
func CritiqueOf(m Mistake) Critique { return coaches[m.Before.Puzzle()].Critique(m) }

// Why returns the two sentences of a mistake's [Critique]. The first does not name the better move.
func Why(m Mistake) (wrong, better string) {
	critique := CritiqueOf(m)
	return critique.Wrong, critique.Better
}
