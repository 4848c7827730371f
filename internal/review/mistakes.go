package review

import (
	"context"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"

	"fmt"
	"slices"
	"strings"

	"budge/solver"
)

// Mistake returns move n, if it is proved to be a mistake. Its kind is empty until that is proved too.
func (r *Review) Mistake(n int) (coach.Mistake, bool) {
	if !r.IsMistake(n) {
		return coach.Mistake{}, false
	}
	m, classified := r.classified[n]
	if !classified {
		m, _ = r.classifier.Classify(r.positions[n-1], r.moves[n-1])
		m.Cost, _ = r.Cost(n) // less, if the slide may still go on
		r.classified[n] = m
	}
	return m, true
}

// lookup is the classifier's source of distances. It asks the review first, so that
// the two agree even if the solver has forgotten a position of the game.
func (r *Review) lookup(p game.Position) solver.Answer {
	if n, played := r.numbers[p]; played && r.known[n].Exact() {
		return r.known[n]
	}
	return r.solver.Known(p)
}

// forgetUndecided drops the mistakes without a kind that a new proof may help to classify.
func (r *Review) forgetUndecided() {
	isProved := func(p game.Position) bool { return r.solver.Known(p).Exact() }
	for n, m := range r.classified {
		if slices.ContainsFunc(m.Undecided, isProved) {
			delete(r.classified, n)
			r.story = nil
		}
	}
}

// Undecided lists positions whose proofs would help to find the kinds that are still
// unknown. More may follow once these are proved. A classic lot needs one at most.
func (r *Review) Undecided() (positions []game.Position) {
	for n := 1; n <= r.Len(); n++ {
		m, _ := r.Mistake(n)
		positions = append(positions, m.Undecided...)
	}
	return positions
}

// Prove studies the cost of every move, and then the kinds of the mistakes, until all are known,
// no more can be proved, or ctx ends, which is no error.
func (r *Review) Prove(ctx context.Context) error {
	var tried []game.Position
	for {
		open := r.Unproved()
		if len(open) == 0 {
			open = r.Undecided()
		}
		if len(open) == 0 || slices.Equal(open, tried) {
			return nil
		}
		err := r.solver.Study(ctx, open...)
		r.Refresh()
		if ctx.Err() != nil {
			return nil //nolint:nilerr // the error is the context's
		}
		if err != nil {
			return err
		}
		tried = open
	}
}

// Kind describes the kind of mistake n, if that is known.
func (r *Review) Kind(n int) (coach.KindInfo, bool) {
	m, _ := r.Mistake(n)
	return explain.InfoOf(r.positions[0].Puzzle(), m.Kind)
}

// Story returns what mattered in the game, as far as that is proved.
func (r *Review) Story() Story {
	if r.byMethod {
		return Story{Summary: r.methodSummary()}
	}
	if r.story == nil {
		g := judgedGame{Positions: r.positions, Moves: r.moves, Known: r.known, Unjudged: r.Tally().Pending}
		for n := 1; n <= r.Len(); n++ {
			if m, isMistake := r.Mistake(n); isMistake {
				g.Mistakes = append(g.Mistakes, NumberedMistake{Mistake: m, Number: n})
			}
		}
		r.story = new(storyOf(g))
	}
	return *r.story
}

// Better writes an optimal move in place of mistake n.
func (r *Review) Better(n int) string {
	m, _ := r.Mistake(n)
	return m.Before.Notation(m.Better())
}

// ExplainMistake says what was wrong with mistake n, and what would have been better.
// It leaves better empty where that would be a hint.
func (r *Review) ExplainMistake(n int) (wrong, better string) {
	m, _ := r.Mistake(n)
	wrong, better = explain.Why(m)
	if r.WouldBeHint() {
		return wrong, ""
	}
	return wrong, better
}

// Compare returns what follows from mistake n, and from a better move. That gives part of
// a solution away, so it marks a game that can still be won as helped.
func (r *Review) Compare(n int) coach.Critique {
	r.MarkHelped()
	m, _ := r.Mistake(n)
	return explain.CritiqueOf(m)
}

// methodSummary takes the place of the story in the review of a game that follows the method.
func (r *Review) methodSummary() string {
	const summary = "The method aims to finish, and not in the fewest moves, so no move is called a mistake."
	if course.IsLesson(r.attempt.Level()) {
		return summary
	}
	return summary + " Switch it off for the full review."
}

// Headline introduces mistake n, as in "Move 4, e-4, cost 1 move: too early."
func (r *Review) Headline(n int) string {
	cost, _ := r.Cost(n)
	text := fmt.Sprintf("Move %d, %s, ", n, r.MoveInSentence(n))
	const remembered = 6 // a move from longer ago is not felt to be undone
	if undone := UndoneBy(r.moves, n); undone > 0 && n-undone <= remembered {
		text += fmt.Sprintf("undid move %d and ", undone)
	}
	text += "cost " + prose.Count(cost, "move")
	if kind, known := r.Kind(n); known {
		text += ": " + strings.ToLower(kind.Title)
	}
	return text + "."
}

// DescribeMistake returns the headline of mistake n, and as much of its explanation as would be no hint.
func (r *Review) DescribeMistake(n int) string {
	wrong, better := r.ExplainMistake(n)
	return strings.TrimSpace(r.Headline(n) + " " + wrong + " " + better)
}

// DescribeComparison returns the two lines of [Review.Compare] as text, and marks the game as that does.
func (r *Review) DescribeComparison(n int) (played, better string) {
	critique := r.Compare(n)
	describe := func(label string, b coach.Branch) string {
		words, _ := game.Notate(r.positions[n-1], b.Moves) // a branch is legal
		return fmt.Sprintf("%s: %s. %s", label, strings.Join(words, " "), b.Outcome)
	}
	return describe("With the mistake", critique.Played), describe("With the better move", critique.Best)
}

// MoveInSentence is [Review.Notation] for use in a sentence: see [explain.MoveInSentence].
func (r *Review) MoveInSentence(n int) string {
	return explain.MoveInSentence(r.positions[n-1], r.moves[n-1])
}

// Correction says what was wrong with the last move of a lesson, without marking the game as
// helped. It returns "" unless the move is proved to be a mistake even if the player continues its
// slide, or the slide has to be reversed.
func Correction(s *solver.Solver, a *attempt.Attempt) string {
	if !course.IsLesson(a.Level()) || a.Count() == 0 || a.Solved() {
		return ""
	}
	if a.Hints.FollowsMethod() {
		return methodCorrection(a)
	}
	review := newReview(s, a.Saved().Game, a)
	last := review.Len()
	switch {
	case review.IsMistake(last):
		cost, _ := review.Cost(last)
		wrong, _ := review.ExplainMistake(last)
		return fmt.Sprintf("That cost %s. %s", prose.Count(cost, "move"), wrong)
	case a.Continuation().Reverses:
		return "That is a good vehicle to move, but it went the wrong way, or too far."
	}
	return ""
}

// methodCorrection is [Correction] for a lesson on the method. The one thing that
// the method forbids is to move a finished piece.
func methodCorrection(a *attempt.Attempt) string {
	positions, moves := a.Recent(1)
	steps, _ := explain.Method(positions[0]) // a lesson on the method is of a puzzle that has one
	if !slices.Contains(steps[0].Sketch.Locked, moves[0].From) {
		return ""
	}
	return "That piece was finished, and the method never needs to move it again."
}
