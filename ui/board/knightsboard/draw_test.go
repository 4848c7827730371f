package knightsboard

import (
	"image"
	"strings"
	"testing"

	"budge/game/knights"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/canvas"
	"budge/ui/style"
)

func TestKnightsDifferInTheText(t *testing.T) {
	p := knights.Goal().Swap(0, knights.Cells-1)
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		for scale := range (puzzle{}).MaxScale() + 1 {
			v := board.View{Look: look, Scale: scale}
			if boardtest.TextOf(drawn(v, board.Still(p))) == boardtest.TextOf(drawn(v, board.Still(knights.Goal()))) {
				t.Errorf("at scale %d, exchanging a black knight and a white one changes only colours", scale)
			}
		}
	}
	text := boardtest.TextOf(drawn(board.View{Look: boardtest.Colorless, Scale: board.Compact}, board.Still(p)))
	if !strings.Contains(text, "W!b") || !strings.Contains(text, "B!w") || strings.Count(text, "!") != 2 {
		t.Errorf("the two wrong knights are not marked:\n%s", text)
	}
}

func TestTheMouseFindsEveryKnight(t *testing.T) {
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		for scale := board.Compact; scale <= (puzzle{}).MaxScale(); scale++ {
			v := board.View{Look: look, Scale: scale}
			for cell := range knights.Cells {
				area := layoutOf(v).square(cell)
				for _, at := range []image.Point{area.Min, area.Max.Sub(image.Pt(1, 1))} {
					if got := (puzzle{}).Locate(v, at).Cell; got != cell {
						t.Errorf("knights at scale %d: %v is on %d, not %d", scale, at, got, cell)
					}
				}
			}
		}
	}
}

func drawn(v board.View, s board.Scene) canvas.Canvas { return boardtest.Draw(New(), v, s) }

func TestLooks(t *testing.T) {
	t.Run("knights", func(t *testing.T) { boardtest.CheckLooks(t, New(), testkit.Knights7) })
}
