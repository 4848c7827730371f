package lot

import (
	"errors"
	"testing"

	rules "budge/game/lot"
	"budge/internal/dev/testkit"
)

func TestNeeding(t *testing.T) {
	g, err := Explore(t.Context(), testkit.Parse(t, testkit.Lot8).(rules.Position), 0)
	if err != nil {
		t.Fatal(err)
	}
	for moves := 1; moves <= g.Depth(); moves++ {
		starts := g.Needing(moves)
		for _, p := range []rules.Position{starts[0], starts[len(starts)-1]} {
			if got := testkit.Distance(p); got != moves {
				t.Errorf("%s needs %d moves, not %d", p.Code(), got, moves)
			}
		}
	}
}

func TestHardestFindsARecordFromItsSolution(t *testing.T) {
	p := testkit.Parse(t, "lot:GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo")
	line, _ := Shortest(t.Context(), p.(rules.Position))
	for _, m := range line[:45] {
		p, _ = p.Apply(m)
	}
	if hardest, err := Hardest(t.Context(), p.(rules.Position)); err != nil || testkit.Distance(hardest) != 51 {
		t.Errorf("got %s: %v", hardest.Code(), err)
	}
}

func TestExploreKeepsToItsLimit(t *testing.T) {
	if _, err := Explore(t.Context(), testkit.Parse(t, testkit.Lot8).(rules.Position), 10); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
