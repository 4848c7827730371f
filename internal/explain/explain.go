// Package explain says why a move is made: as data that can be checked against
// the line, in words for a learner, and as a sketch for the board.
//
// The names of pieces in all these words are marked: see package piecename.
//
// Each puzzle has a coach, in a package below this one. The functions here check
// their arguments and pass them to the coach of the position's puzzle.
package explain

import (
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/gardencoach"
	"budge/internal/coach/knightscoach"
	"budge/internal/coach/lotcoach"
	"budge/internal/prose"
	"budge/solver"
)

// coaches is the one list of puzzles in this package and those below it.
var coaches = map[string]coach.Coach{
	lot.Name:     lotcoach.Coach{},
	knights.Name: knightscoach.Coach{},
	garden.Name:  gardencoach.Coach{},
}

// Aim says what wins, in a sentence.
func Aim(p game.Position) string { return coaches[p.Puzzle()].Aim(p) }

// Trapped says, in a sentence, that a position has no solution.
func Trapped(p game.Position) string {
	if c, ok := coaches[p.Puzzle()].(coach.Trappable); ok {
		return c.Trapped()
	}
	return "There is no solution."
}

// Position describes a position in lines of text that a screen reader can speak.
func Position(p game.Position) []string { return coaches[p.Puzzle()].Position(p) }

// Move names a legal move's piece, as in "car f", and gives the move as an
// instruction, as in "slide car f left by 2 squares".
func Move(p game.Position, m game.Move) (piece, move string) { return coaches[p.Puzzle()].Move(p, m) }

// Moved says what a legal move from p did, in a sentence in the past tense.
func Moved(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Moved(p, m) }

// Line explains each move of a line, up to any that is illegal. Each step's
// words describe the position before its move. Unless the line is proved to be
// optimal, they say so.
func Line(start game.Position, line []game.Move, proved bool) []coach.Step {
	replay := coach.Replay(start, line)
	if len(replay.Moves) == 0 {
		return nil
	}
	replay.Proved = proved && replay.Wins()
	return coaches[start.Puzzle()].Steps(replay)
}

// Tidy returns a winning line, no longer than the given one, that finishes one
// thing before it starts another. It may ask known, which must not search, about
// positions beside the line. A line that does not win comes back as it is.
func Tidy(start game.Position, line []game.Move, known func(game.Position) solver.Answer) []game.Move {
	replay := coach.Replay(start, line)
	if len(replay.Moves) < 2 || !replay.Wins() {
		return line
	}
	if known == nil {
		known = func(game.Position) solver.Answer { return solver.Answer{} }
	}
	return coaches[start.Puzzle()].Tidy(replay, known)
}

// MoveInSentence writes a legal move in notation, for use in a sentence. A move that is
// written as nothing but its piece's name, as in the garden, is marked as that name.
func MoveInSentence(p game.Position, m game.Move) string {
	notation := p.Notation(m)
	if piece, _ := Move(p, m); strings.HasSuffix(piece, prose.Mark(notation)) {
		return prose.Mark(notation)
	}
	return notation
}

// Inquiries lists what can be asked about a position.
func Inquiries(p game.Position) []coach.Inquiry { return coaches[p.Puzzle()].Inquiries(p) }

// Spoken writes a legal move in words, as in "f left 3", because screen readers drop the signs of notation.
func Spoken(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Spoken(p, m) }

// MistakeKinds lists the kinds of mistake of a puzzle.
func MistakeKinds(puzzle string) []coach.KindInfo { return coaches[puzzle].MistakeKinds() }

// InfoOf describes a kind of mistake, if the puzzle has it.
func InfoOf(puzzle string, kind coach.MistakeKind) (coach.KindInfo, bool) {
	for _, info := range MistakeKinds(puzzle) {
		if info.Kind == kind {
			return info, true
		}
	}
	return coach.KindInfo{}, false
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
func (c *Classifier) Classify(before game.Position, move game.Move) (coach.Mistake, bool) {
	next, err := before.Apply(move)
	if err != nil {
		return coach.Mistake{}, false
	}
	best, after := c.graph.Known(before), c.graph.Known(next)
	if !best.Exact() || !after.Exact() || best.Trapped || after.AtLeast < best.AtLeast {
		return coach.Mistake{}, false
	}
	m := coach.Mistake{Before: before, Move: move, Cost: 1 + after.AtLeast - best.AtLeast, Best: best.Line, After: after.Line}
	m = coaches[before.Puzzle()].Classify(m, c.graph)
	if undecided := c.graph.TakeUndecided(); m.Kind == "" {
		m.Undecided = undecided
	}
	return m, true
}

// CritiqueOf explains a mistake that a [Classifier] has found.
func CritiqueOf(m coach.Mistake) coach.Critique { return coaches[m.Before.Puzzle()].Critique(m) }

// Why returns the two sentences of a mistake's [Critique]. The first does not name the better move.
func Why(m coach.Mistake) (wrong, better string) {
	critique := CritiqueOf(m)
	return critique.Wrong, critique.Better
}
