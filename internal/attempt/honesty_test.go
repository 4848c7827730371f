package attempt_test

import (
	"errors"
	"testing"
	"time"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
	"budge/internal/store"
)

func TestEveryTypedTakeBackCounts(t *testing.T) {
	for words, want := range map[string]int{
		"b+1 b-1,f-3":         1,
		"b+1,b-1,f-3":         1,
		"b+1 a+1 a-1,b-1":     2,
		"f-1,f-2":             0,
		"b+1 a+1 a-1,b-1,f-3": 2,
	} {
		p := newPlayer(t)
		if got := p.do(p.open(testkit.Lot8, attempt.Options{}), words).Details().TakeBacks; got != want {
			t.Errorf("%s: %d take-backs, want %d", words, got, want)
		}
	}
}

func TestAnOlderWinCannotComeBackWithANewerOnesMarks(t *testing.T) {
	p := newPlayer(t)
	a := p.open("lot:............xx.a.....a..............", attempt.Options{})
	p.do(a, "next next restart a-2 x+4 undo a+2")
	if err := a.Undo(); !errors.Is(err, attempt.ErrNothingToUndo) {
		t.Errorf("the helped win is back as %q", a.Result().Remark())
	}
}

// truckInTheWay has a truck a that must go down two squares, and can go up one.
const truckInTheWay = "lot:.........a..xx.a.....a.............."

func (p *player) try(retry *attempt.Retry, word string) attempt.Judgement {
	p.t.Helper()
	m, err := retry.Position().ParseMove(word)
	p.must(errors.Join(err, retry.Play(m)))
	p.study(retry.Unproved()...)
	return retry.Judge()
}

func TestOnlyASlideTheRightWayIsHalfway(t *testing.T) {
	for move, want := range map[string]attempt.Judgement{
		"a+1": {Ruling: attempt.Halfway, Notation: "a+1"},
		"a-1": {Ruling: attempt.TakenBack, Notation: "a-1", Cost: 1},
	} {
		p := newPlayer(t)
		if got := p.try(attempt.NewRetry(p.Services, testkit.Parse(t, truckInTheWay)), move); got != want {
			t.Errorf("%s: got %+v, want %+v", move, got, want)
		}
	}
}

func TestTheParStatusSaysWhichWayToSlide(t *testing.T) {
	for move, want := range map[string]string{"a+1": "On an optimal line: slide on", "a-1": "On an optimal line: slide back"} {
		p := newPlayer(t)
		if got := p.do(p.open(truckInTheWay, attempt.Options{}), move).ParStatus().String(); got != want {
			t.Errorf("%s: got %q, want %q", move, got, want)
		}
	}
}

func TestHalfOfARetryIsHelp(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(truckInTheWay, attempt.Options{}), "x+1")
	review, err := a.Review()
	p.must(err)
	if p.try(review.Retry(1), "a+1"); !a.Details().Helped {
		t.Error("being told which way to slide left no mark")
	}
}

func TestProvingMissingParsStopsOnceItsTimeIsSpent(t *testing.T) {
	p := newPlayer(t)
	for _, code := range []string{testkit.Lot8, truckInTheWay} {
		p.Store.Add(testkit.Parse(t, code), store.Record{Unaided: 30})
	}
	slow := p.Services
	slow.Now = func() time.Time {
		p.clock = p.clock.Add(40 * time.Second)
		return p.clock
	}
	for _, want := range []int{1, 0} {
		attempt.ProveMissingPars(t.Context(), slow, time.Minute)
		if got := len(p.Store.WonWithoutPar()); got != want {
			t.Errorf("%d levels are unsettled, want %d", got, want)
		}
	}
}

func TestAWinHasTheMarksOfAnotherCopy(t *testing.T) {
	first := newPlayer(t)
	second := first.anotherCopy()
	clean := second.open(testkit.Garden3, attempt.Options{})
	first.do(first.open(testkit.Garden3, attempt.Options{}), "next next")
	first.must(first.Store.Flush())
	if remark := second.do(clean, "j i b").Result().Remark(); remark != "Helped" {
		t.Errorf("the win is %q", remark)
	}
}
