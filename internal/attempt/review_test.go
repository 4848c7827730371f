package attempt_test

import (
	"errors"
	"strings"
	"testing"

	"budge/internal/attempt"
	"budge/internal/review"
	"budge/internal/testkit"
)

func TestSharingMarksEachMove(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "k k j i b")
	if got := a.Daily.Share(); !strings.HasSuffix(got, "\n×✓✓✓✓") {
		t.Errorf("got %s", got)
	}
}

func TestAReviewChangesTheGameOnlyOnPlayingAnotherMove(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Lot8, attempt.Options{}), "f-1 a+3 f-2")
	r, err := review.Of(p.Solver, a)
	p.must(err)
	if wrong, better := r.ExplainMistake(1); r.Tally() != (review.Tally{Mistakes: 1, Lost: 1}) || wrong == "" || better != "" || a.Details().Helped {
		t.Errorf("%s: %q, %q", r.Tally(), wrong, better)
	}
	m, err := r.Positions[0].ParseMove("f-3")
	p.must(errors.Join(err, r.Attempt.PlayInstead(1, m)))
	if d := a.Details(); a.Count() != 1 || a.LeftBounds().String() != "7" || !d.Helped || d.TakeBacks != 1 {
		t.Errorf("after playing on: %d moves, %s left, %+v", a.Count(), a.LeftBounds(), d)
	}
}
