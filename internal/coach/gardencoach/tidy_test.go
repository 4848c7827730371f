package gardencoach_test

import (
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/solver"
)

func TestTidyDropsANeedlessCircle(t *testing.T) {
	start, line := coachtest.Typed(t, testkit.Garden3, "j i j i j i j i b")
	if got := game.Follow(start, explain.Tidy(start, line, solver.New("").Known)).Text(); got != "j i b" {
		t.Errorf("got %s", got)
	}
}

// Routes of one length can differ in how long they keep petals from home.
func TestTidyKeepsMorePetalsHome(t *testing.T) {
	misplacedSum := func(start game.Position, line []game.Move) (sum int) {
		for _, p := range coachtest.SampleOf(start, line, false).Positions {
			for petal := 1; petal < garden.Cells; petal++ {
				if p.(garden.Position).At(petal) != petal {
					sum++
				}
			}
		}
		return sum
	}
	improved := 0
	for _, s := range coachtest.Samples(garden.Name) {
		if !s.Proved {
			continue
		}
		start := s.Positions[0]
		before, after := misplacedSum(start, s.Moves), misplacedSum(start, explain.Tidy(start, s.Moves, solver.New("").Known))
		if after > before {
			t.Errorf("%v: the sum rose from %d to %d", s, before, after)
		}
		if after < before {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no line was improved")
	}
}
