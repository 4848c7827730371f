package gardenmethod

import (
	"testing"

	"budge/game/garden"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/carry/carrytest"
)

// With the fewest-moves carry, this proves that the method always finishes: whatever
// is finished, the next petal can be carried home from any cell, wherever the bee is.
func TestEveryCarryIsPossible(t *testing.T) {
	var locked carry.Set
	for _, homes := range [][]int{corners, edges} {
		carrytest.InAnyOrder(t, board, homes, locked)
		locked = locked.With(homes...)
	}
	for _, home := range middle {
		carrytest.FromAnywhere(t, board, home, locked)
		locked = locked.With(home)
	}
}

func TestAPetalThatIsHomeEarlyIsLockedOnlyInItsOwnStage(t *testing.T) {
	const topRight, right, top, upperRight = 8, 10, 7, 9
	p := garden.Goal().Swap(topRight, right).Swap(top, upperRight)
	want := carry.Set(0).With(corners[2:]...)
	if got := progressOf(p).locked; got != want {
		t.Errorf("locked are %v, want %v", got.Cells(), want.Cells())
	}
}
