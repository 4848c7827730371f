package gardenboard

import (
	"strings"
	"testing"

	"budge/game/garden"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/canvas"
	"budge/ui/style"
)

func TestPetalsPointHome(t *testing.T) {
	p := garden.Goal().Swap(7, 13).Swap(10, 16).Swap(8, 14)
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		text := boardtest.TextOf(drawn(board.View{Look: look, Scale: board.Compact}, board.Still(p)))
		for _, want := range []string{"H↑", "N↓", "K→", "←Q", "I↗", "↙O", "h", "n", "k", "q", "i", "o"} {
			if !strings.Contains(text, want) {
				t.Errorf("want %q in\n%s", want, text)
			}
		}
		if strings.ContainsAny(text, "cdfgjlmprs") {
			t.Errorf("a cell with its own petal says what it wants:\n%s", text)
		}
	}
}

func TestTheMouseFindsEveryPetal(t *testing.T) {
	for scale, c := range layouts {
		for cell := range garden.Cells {
			if got := (puzzle{}).Locate(board.View{Look: boardtest.Colorful, Scale: board.Scale(scale)}, c.corner(cell).Add(c.size.Div(2))).Cell; got != cell {
				t.Errorf("garden at scale %d: the middle of %d is on %d", scale, cell, got)
			}
		}
	}
}

func drawn(v board.View, s board.Scene) canvas.Canvas { return boardtest.Draw(New(), v, s) }

func TestLooks(t *testing.T) {
	t.Run("garden", func(t *testing.T) { boardtest.CheckLooks(t, New(), testkit.Garden3) })
}

func TestARouteIsTheOnlySetOfMarks(t *testing.T) {
	s := boardtest.SketchScene(testkit.Parse(t, testkit.Garden51))
	owner := rune('a' + s.Position.(garden.Position).At(s.Sketch.Route[0]))
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		for scale := board.Compact; scale <= New().MaxScale(); scale++ {
			text := boardtest.TextOf(drawn(board.View{Look: look, Scale: scale}, s))
			rest := strings.NewReplacer("#1★", "", "bee", "", string(owner), "").Replace(text)
			if !strings.Contains(text, "#1★") || strings.ContainsAny(rest, "123456←↖↑↗→↘↓↙»«bcdefghijklmnopqrs") {
				t.Errorf("at scale %d:\n%s", scale, text)
			}
		}
	}
}
