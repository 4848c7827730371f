package lotsearch

import (
	"errors"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
)

func TestNeeding(t *testing.T) {
	g, err := ExploreClassic(t.Context(), testkit.Parse(t, testkit.Lot8).(lot.Position), 0)
	if err != nil {
		t.Fatal(err)
	}
	for moves := 1; moves <= g.Depth(); moves++ {
		starts := g.Needing(moves)
		for _, p := range []lot.Position{starts[0], starts[len(starts)-1]} {
			if got := testkit.Distance(p); got != moves {
				t.Errorf("%s needs %d moves, not %d", p.Code(), got, moves)
			}
		}
	}
}

func TestExploreKeepsToItsLimit(t *testing.T) {
	if _, err := ExploreClassic(t.Context(), testkit.Parse(t, testkit.Lot8).(lot.Position), 10); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
