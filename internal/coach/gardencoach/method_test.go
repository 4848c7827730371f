package gardencoach

import (
	"testing"

	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/testkit"
)

// With the fewest-moves carry, this proves that the method always finishes: whatever
// is finished, the next petal can be carried home from any cell, wherever the bee is.
func TestEveryCarryIsPossible(t *testing.T) {
	var locked coach.CellSet
	for _, homes := range [][]int{corners, edges} {
		testkit.CarriesInAnyOrder(t, len(board), homes, locked, canCarry)
		locked = locked.With(homes...)
	}
	for _, home := range middle {
		testkit.CarriesInAnyOrder(t, len(board), []int{home}, locked, canCarry)
		locked = locked.With(home)
	}
}

func TestAPetalThatIsHomeEarlyIsLockedOnlyInItsOwnStage(t *testing.T) {
	const topRight, right, top, upperRight = 8, 10, 7, 9
	p := garden.Goal().Swap(topRight, right).Swap(top, upperRight)
	want := coach.CellSet(0).With(corners[2:]...)
	if _, _, got := progressOf(p); got != want {
		t.Errorf("locked are %v, want %v", got.Cells(), want.Cells())
	}
}

func canCarry(piece, gap, home int, locked coach.CellSet) bool {
	return board.Nearest([]int{piece}, gap, home, locked).Path != nil
}
