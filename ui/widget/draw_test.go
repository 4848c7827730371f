package widget

import (
	"image"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/canvas"
	"budge/ui/style"
)

func TestBoardsFitTheirRoomAndGrowWithIt(t *testing.T) {
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		for _, b := range Puzzles {
			var last image.Point
			for _, room := range boardtest.Rooms {
				size := b.Size(board.FitPlayable(b, look, room.X, room.Y))
				if size.X > room.X || size.Y > room.Y || size.X <= last.X {
					t.Errorf("%s is %v in a room of %v, after %v", b.About().Name, size, room, last)
				}
				last = size
			}
		}
	}
}

// TestColorIsNeverTheOnlyCue draws without colour, where each of these must look different.
func TestColorIsNeverTheOnlyCue(t *testing.T) {
	for _, p := range testkit.Positions(testkit.Rand(3), 20) {
		for scale := board.Compact; scale <= PuzzleOf(p).MaxScale(); scale++ {
			v, m := board.View{Look: boardtest.Colorless, Scale: scale}, p.Moves()[0]
			next, _ := p.Apply(m)
			seen := map[string]int{}
			for i, s := range []board.Scene{
				board.Still(p), board.Still(next), {Position: p, Cursor: m.From}, {Position: p, Cursor: m.From, Held: true, Playable: true},
				{Position: p, Cursor: board.None, Hint: m}, boardtest.SketchScene(p),
				{Position: p, Cursor: board.None, Playable: true, Effects: map[game.Move]solver.Effect{m: solver.Closer}},
				{Position: p, Cursor: board.None, Playable: true, Effects: map[game.Move]solver.Effect{m: solver.Farther}},
			} {
				text := canvas.ASCII(drawn(v, s).Render(canvas.NoColors))
				if other, ok := seen[text]; ok {
					t.Errorf("%s at scale %d: scenes %d and %d look the same", p.Puzzle(), scale, other, i)
				}
				seen[text] = i
			}
		}
	}
}

func TestASketchKeepsThePiecesColors(t *testing.T) {
	for _, c := range []struct {
		code   string
		colors []canvas.Color
	}{
		{testkit.Lot8, append([]canvas.Color{boardtest.Colorful.Player}, boardtest.Colorful.Pieces[:7]...)},
	} {
		s := boardtest.SketchScene(testkit.Parse(t, c.code))
		sheet, seen := drawn(board.FitPlayable(PuzzleOf(s.Position), boardtest.Colorful, 60, 19), s), map[canvas.Color]bool{}
		for cell := range sheet.W * sheet.H {
			seen[sheet.Back(cell%sheet.W, cell/sheet.W)] = true
		}
		for _, color := range c.colors {
			if !seen[color] {
				t.Errorf("%s: a hint loses %06x", c.code, color&0xffffff)
			}
		}
	}
}

func TestASCIIHasAStandInForEveryGlyph(t *testing.T) {
	r := testkit.Rand(7)
	for _, p := range append(testkit.Positions(r, 12), boardtest.CrowdedLot(t, r, 5, 7), boardtest.CrowdedLot(t, r, 7, 5)) {
		for scale := range PuzzleOf(p).MaxScale() + 1 {
			if text := canvas.ASCII(drawn(board.View{Look: boardtest.Colorless, Scale: scale}, boardtest.SketchScene(p)).Render(canvas.NoColors)); strings.Contains(text, "?") {
				t.Errorf("%s at scale %d:\n%s", p.Code(), scale, text)
			}
		}
	}
}

// BenchmarkFrame draws and renders each board in the room that a window of 120×40 gives it.
func BenchmarkFrame(b *testing.B) {
	positions := []struct {
		name string
		game.Position
	}{
		{"lot", testkit.Parse(b, testkit.Lot8)},
		{"lot16x16", boardtest.CrowdedLot(b, testkit.Rand(1), 16, 16)},
		{"knights", testkit.Parse(b, testkit.Knights7)},
		{"garden", testkit.Parse(b, testkit.Garden51)},
	}
	b.Run("blank", func(b *testing.B) {
		for b.Loop() {
			canvas.New(84, 34, canvas.Style{Back: boardtest.Colorful.Back}).Render(canvas.TrueColor)
		}
	})
	for _, p := range positions {
		b.Run(p.name, func(b *testing.B) {
			v := board.FitPlayable(PuzzleOf(p.Position), boardtest.Colorful, 84, 34)
			for b.Loop() {
				drawn(v, boardtest.SketchScene(p.Position)).Render(canvas.TrueColor)
			}
		})
	}
}

func drawn(v board.View, s board.Scene) canvas.Canvas {
	return boardtest.Draw(PuzzleOf(s.Position), v, s)
}
