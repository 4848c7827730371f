package gardencoach_test

import (
	"testing"

	"budge/internal/dev/testkit"
	"budge/internal/explain"
	"budge/internal/explain/internal/coachtest"
)

func TestTidyDropsANeedlessCircle(t *testing.T) {
	start, line := coachtest.Typed(t, testkit.Garden3, "j i j i j i j i b")
	if got := coachtest.Notated(start, explain.Tidy(start, line, nil)); got != "j i b" {
		t.Errorf("got %s", got)
	}
}
