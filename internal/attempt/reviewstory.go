package attempt

import (
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/explain/story"
	"budge/solver"
)

// Mistake returns move n, if it is proved to be a mistake. Its kind is empty until that is proved too.
func (r *Review) Mistake(n int) (explain.Mistake, bool) {
	if !r.IsMistake(n) {
		return explain.Mistake{}, false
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
	return r.services.Solver.Known(p)
}

// forgetUndecided drops the mistakes without a kind that a new proof may help to classify.
func (r *Review) forgetUndecided() {
	isProved := func(p game.Position) bool { return r.services.Solver.Known(p).Exact() }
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

// DecideKinds passes what is [Review.Undecided] to study, again and again, until
// all kinds are known or a call proves nothing. It returns study's first error.
func (r *Review) DecideKinds(study func([]game.Position) error) error {
	var tried []game.Position
	for open := r.Undecided(); len(open) > 0 && !slices.Equal(open, tried); open = r.Undecided() {
		if err := study(open); err != nil {
			return err
		}
		tried = open
		r.Refresh()
	}
	return nil
}

// Kind describes the kind of mistake n, if that is known.
func (r *Review) Kind(n int) (explain.KindInfo, bool) {
	m, _ := r.Mistake(n)
	return explain.InfoOf(r.positions[0].Puzzle(), m.Kind)
}

// Story returns what mattered in the game, as far as that is proved.
func (r *Review) Story() story.Story {
	if r.byMethod {
		return story.Story{Summary: r.methodSummary()}
	}
	if r.story == nil {
		g := story.Game{Positions: r.positions, Moves: r.moves, Known: r.known, Unjudged: r.Tally().Pending}
		for n := 1; n <= r.Len(); n++ {
			if m, isMistake := r.Mistake(n); isMistake {
				g.Mistakes = append(g.Mistakes, story.Mistake{Mistake: m, Number: n})
			}
		}
		r.story = new(story.Of(g))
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
func (r *Review) Compare(n int) explain.Critique {
	if r.WouldBeHint() {
		r.attempt.markHelped()
	}
	m, _ := r.Mistake(n)
	return explain.CritiqueOf(m)
}
