package knightscoach

import (
	"math/bits"
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/testkit"
)

// This test and the next prove that the method always finishes.
func TestEverySingleSquareCanBeFilled(t *testing.T) {
	var locked coach.CellSet
	for _, homes := range singles {
		testkit.CarriesInAnyOrder(t, len(board), homes, locked, canCarry)
		locked = locked.With(homes...)
	}
}

func TestEveryRingIsFinished(t *testing.T) {
	const mostMoves = 64
	movesLeft := map[game.Position]int{knights.Goal(): 0}
	var follow func(p game.Position, played int) int
	follow = func(p game.Position, played int) int {
		if left, known := movesLeft[p]; known {
			return left
		}
		next, err := p.Apply(Coach{}.Next(p).Move)
		if err != nil || played > mostMoves {
			t.Fatalf("%s is not finished after %d moves: %v", p.Code(), played, err)
		}
		movesLeft[p] = 1 + follow(next, played+1)
		return movesLeft[p]
	}
	longest := 0
	for _, p := range everyRing(t) {
		longest = max(longest, follow(p, 0))
	}
	t.Logf("at most %d moves", longest)
	if len(movesLeft) != 102_960 { // 16 squares for the gap, times 6,435 ways to colour the other 15
		t.Errorf("%d positions were tried", len(movesLeft))
	}
}

// everyRing returns all positions in which the single squares are finished.
func everyRing(t *testing.T) (all []knights.Position) {
	const blackKnights = 7
	open := append([]int{knights.Centre}, ring[1:]...)
	cells := []byte(knights.Goal().Code()[len(knights.Name)+1:])
	for blacks := range coach.CellSet(1) << len(open) {
		if bits.OnesCount32(uint32(blacks)) != blackKnights {
			continue
		}
		for gap := range open {
			if blacks.Has(gap) {
				continue
			}
			for _, cell := range open {
				cells[cell] = byte(knights.White)
			}
			for _, i := range blacks.Cells() {
				cells[open[i]] = byte(knights.Black)
			}
			cells[open[gap]] = byte(knights.Gap)
			p, err := knights.Parse(string(cells))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, p.(knights.Position))
		}
	}
	return all
}

func TestTheRingIsAsTheWordsSay(t *testing.T) {
	for i, cell := range ring {
		if next := ring[(i+1)%len(ring)]; !board.Touch(cell, next) {
			t.Errorf("%s is not a jump from %s", knights.Square(next), knights.Square(cell))
		}
		if board.Touch(cell, knights.Centre) != (i%2 == 1) {
			t.Errorf("%s breaks the rule that every second square is a jump from the centre", knights.Square(cell))
		}
	}
}

func canCarry(piece, gap, home int, locked coach.CellSet) bool {
	return board.Nearest([]int{piece}, gap, home, locked).Path != nil
}
