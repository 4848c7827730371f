package attempt_test

import (
	"errors"
	"testing"
	"time"

	"budge/internal/attempt"
	"budge/internal/store"
	"budge/internal/testkit"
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

func TestTheParStatusSaysWhichWayToSlide(t *testing.T) {
	for move, want := range map[string]string{"a+1": "On an optimal line if you slide on", "a-1": "On an optimal line if you slide back"} {
		p := newPlayer(t)
		if got := p.do(p.open(truckInTheWay, attempt.Options{}), move).ParStatus().String(); got != want {
			t.Errorf("%s: got %q, want %q", move, got, want)
		}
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
