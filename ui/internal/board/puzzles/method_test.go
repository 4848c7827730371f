package puzzles_test

import (
	"strings"
	"testing"

	"budge/internal/dev/testkit"
	"budge/internal/explain"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/boardtest"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/theme"
)

func TestTheMethodMarksOnePieceAndOneHome(t *testing.T) {
	for code, home := range map[string]string{"garden:agfpiebljokdmhncqrs": "for ", "knights:010010010101.101110100101": "fill"} {
		p := testkit.Parse(t, code)
		steps, _ := explain.Method(p)
		scene, puzzle := board.Still(p), puzzles.Of(p)
		scene.Sketch = steps[0].Sketch
		for _, look := range []*theme.Look{boardtest.Colorful, boardtest.Colorless} {
			for scale := board.Compact; scale <= puzzle.MaxScale(); scale++ {
				text := boardtest.TextOf(boardtest.Draw(puzzle, board.View{Look: look, Scale: scale}, scene))
				if strings.Count(text, "★") != 1 || strings.Count(text, home) != 1 || strings.Contains(text, "!") {
					t.Errorf("%s at scale %d:\n%s", code, scale, text)
				}
			}
		}
	}
}
