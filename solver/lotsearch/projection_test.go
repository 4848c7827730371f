package lotsearch

import (
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
)

// The lot has 4.5 million reachable states, none of them won, and pair analysis does not see it.
func TestAFewVehiclesTrapThePlayer(t *testing.T) {
	sp := NewSpace(lot.Of(testkit.Parse(t, "lot:ii.fff.s/cddreees/c..rmp.s/txxamp../t..a.hhl/.k.aojjl/.knnob.l/...ggbqq")))
	search := NewProjection(sp, NewBudget().Open())
	for range 500 {
		bounds, err := search.Step(100)
		if err != nil {
			t.Fatal(err)
		}
		if bounds.Trapped {
			return
		}
	}
	t.Errorf("it is still trying the vehicles %b", search.kept)
}

// With probes too short to find any line, every guess is wrong, and the bounds must hold all the same.
func TestWrongGuessesProveNothingWrong(t *testing.T) {
	budget, bounded := NewBudget(), 0
	for seed := range uint64(200) {
		l := testkit.AnyLot(testkit.Rand(seed), 5)
		p, _ := l.Position()
		moves := testkit.Distance(p)
		if moves < 2 {
			continue
		}
		search := NewProjection(NewSpace(l), budget.Open())
		search.probeLimit = 2
		for range 100 {
			bounds, err := search.Step(2)
			if err != nil || bounds.Trapped || bounds.AtLeast > moves {
				t.Fatalf("%s needs %d moves, not %+v: %v", p.Code(), moves, bounds, err)
			}
			if bounds.AtLeast > 1 {
				bounded++
			}
		}
	}
	if bounded < 20 {
		t.Errorf("only %d bounds were proved", bounded)
	}
}
