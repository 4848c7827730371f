package widget_test

import (
	"strings"
	"testing"

	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/style"
	"budge/ui/widget"
)

func TestTheMethodMarksOnePieceAndOneHome(t *testing.T) {
	for code, home := range map[string]string{"garden:agfpiebljokdmhncqrs": "for ", "knights:010010010101.101110100101": "fill"} {
		p := testkit.Parse(t, code)
		plan := explain.Method(p)
		scene, puzzle := board.Still(p), widget.PuzzleOf(p)
		scene.Sketch = plan.Steps[0].Sketch
		for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
			for scale := board.Compact; scale <= puzzle.MaxScale(); scale++ {
				text := boardtest.TextOf(boardtest.Draw(puzzle, board.View{Look: look, Scale: scale}, scene))
				if strings.Count(text, "★") != 1 || strings.Count(text, home) != 1 || strings.Contains(text, "!") {
					t.Errorf("%s at scale %d:\n%s", code, scale, text)
				}
			}
		}
	}
}
