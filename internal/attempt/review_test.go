package attempt_test

import (
	"errors"
	"strings"
	"testing"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
)

func (p *player) review(a *attempt.Attempt) *attempt.Review {
	p.t.Helper()
	review, err := a.Review()
	p.must(err)
	p.study(review.Unproved()...)
	review.Refresh()
	return review
}

func TestATallyAddsUpWhatMistakesCost(t *testing.T) {
	p := newPlayer(t)
	review := p.review(p.do(p.open(testkit.Garden3, attempt.Options{}), "k k j i b"))
	if got := review.Tally(); got != (attempt.Tally{Mistakes: 1, Lost: 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestSharingMarksEachMove(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "k k j i b")
	if got := a.Share(); !strings.HasSuffix(got, "\n×✓✓✓✓") {
		t.Errorf("got %s", got)
	}
}

func TestARetryTakesOneMoveAndPlayingOnIsATakeBack(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Garden3, attempt.Options{}), "k")
	retry := p.review(a).Retry(1)
	p.try(retry, "j")
	if err := retry.Play(retry.Position().Moves()[0]); !errors.Is(err, attempt.ErrOneMove) {
		t.Errorf("a second move gave %v", err)
	}
	p.must(retry.PlayOn())
	if got := a.Details().TakeBacks; got != 1 {
		t.Errorf("there are %d take-backs", got)
	}
}
