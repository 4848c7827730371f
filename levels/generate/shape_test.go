package generate

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/solver"
)

func firstLot(tb testing.TB, shape Shape, moves int, seed uint64) (p game.Position, err error) {
	for p, err = range Levels(tb.Context(), solver.New(""), Request{lot.Name, moves, seed, shape}) {
		break
	}
	return p, err
}

func TestLotsHaveTheirShapeAndMovesAndNothingToSpare(t *testing.T) {
	for shape, moves := range map[Shape]int{shapeOf(3, 3, lot.Right): 1, shapeOf(4, 5, lot.Up): 6, shapeOf(5, 4, lot.Left): 5, shapeOf(5, 5, lot.Down): 9} {
		p, err := firstLot(t, shape, moves, 1)
		if err != nil {
			t.Fatal(err)
		}
		l := lot.Of(p)
		if got := (shapeOf(l.Rows, l.Cols, l.Exit)); got != shape || testkit.Distance(p) != moves {
			t.Errorf("%s is no lot of %v and %d moves", p.Code(), shape, moves)
		}
		for i := 1; i < len(l.Vehicles); i++ {
			fewer := l
			fewer.Vehicles = slices.Concat(l.Vehicles[:i], l.Vehicles[i+1:])
			if without, _ := fewer.Position(); testkit.Distance(without) >= moves {
				t.Errorf("%s is as long without %s", p.Code(), l.Vehicles[i].Name)
			}
		}
	}
}

// TestSeedsOfOtherShapesNeverChange may be updated only to add lots.
func TestSeedsOfOtherShapesNeverChange(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		var text strings.Builder
		for _, shape := range []Shape{shapeOf(5, 5, lot.Up), shapeOf(8, 8, lot.Right), shapeOf(16, 12, lot.Down)} {
			p, err := firstLot(t, shape, 9, 7)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(&text, p.Code())
		}
		golden.RequireEqual(t, []byte(text.String()))
	}
}

func TestTheClassicShapeKeepsItsSeeds(t *testing.T) {
	p, err := firstLot(t, shapeOf(6, 6, lot.Right), 7, 3)
	if want := take(t, shared, Request{Puzzle: lot.Name, Moves: 7, Seed: 3}, 1)[0]; err != nil || p != want {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestImpossibleLotsAreRefused(t *testing.T) {
	for want, asked := range map[string]struct {
		Shape
		moves int
	}{
		"no 3x3 lot of 6 moves was found": {shapeOf(3, 3, lot.Right), 6},
		"stops at 99":                     {shapeOf(8, 8, lot.Right), 100},
		"3 to 16 squares":                 {shapeOf(17, 8, lot.Right), 5},
	} {
		if _, err := firstLot(t, asked.Shape, asked.moves, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", asked, err, want)
		}
	}
}

func shapeOf(rows, cols int, exit lot.Exit) Shape {
	return Shape{lot.Size{Rows: rows, Cols: cols}, exit}
}
