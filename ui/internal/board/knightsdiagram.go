package board

import (
	"image"

	"budge/game/knights"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// diagram draws the knights in lines and letters. A line fences off the squares
// that want each colour, and only what is out of place is emphasised.
func (d knightsPainter) diagram() {
	d.fences()
	for cell := range knights.Cells {
		d.entry(cell)
	}
	bottom := knightsBoard{}.Size(d.View).Y - 1
	for i := range knights.Side {
		d.canvas.Put(0, middle(d.inside(i*knights.Side)).Y, rune('5'-i), theme.In(d.Dim))
		d.canvas.Put(middle(d.inside(i)).X, bottom, rune('a'+i), theme.In(d.Dim))
	}
}

// inside returns a square's cells without the lines above it and on its left.
func (d knightsPainter) inside(cell int) image.Rectangle {
	area := d.square(cell)
	area.Min = area.Min.Add(image.Pt(1, 1))
	return area
}

// wantedAt returns what the goal has at a column and row, or 0 off the board.
func wantedAt(col, row int) knights.Piece {
	if min(col, row) < 0 || max(col, row) >= knights.Side {
		return 0
	}
	return knights.Goal().At(row*knights.Side + col)
}

// junctions are indexed by the lines that meet: 1 from above, 2 from below, 4 from the left and 8 from the right.
var junctions = []rune("·│││─╯╮┤─╰╭├─┴┬┼")

// fences draws a line between squares that want different things, and a dot where four alike meet.
func (d knightsPainter) fences() {
	style, height := theme.In(d.Dim), d.halves/2
	for row := range knights.Side + 1 {
		for col := range knights.Side + 1 {
			x, y := d.left+col*d.width, row*height
			nw, ne, sw, se := wantedAt(col-1, row-1), wantedAt(col, row-1), wantedAt(col-1, row), wantedAt(col, row)
			lines := 0
			for i, differ := range []bool{nw != ne, sw != se, nw != sw, ne != se} {
				if differ {
					lines |= 1 << i
				}
			}
			if sw != se {
				d.canvas.Sub(x, y, 1, height).Fill('│', style)
			}
			if ne != se {
				d.canvas.Sub(x, y, d.width, 1).Fill('─', style)
			}
			d.canvas.Put(x, y, junctions[lines], style)
		}
	}
	d.canvas.Text(d.left+3*d.width+1, 0, " B: black ", style)
	d.canvas.Text(d.left+1, knights.Side*height, " W: white ", style)
}

func letterOf(piece knights.Piece) string {
	switch piece {
	case knights.Black:
		return "B"
	case knights.White:
		return "W"
	}
	return " "
}

func (d knightsPainter) inkOf(piece knights.Piece) canvas.Style {
	if piece == knights.Black {
		return canvas.On(d.Black)
	}
	return canvas.On(d.White)
}

func (d knightsPainter) entry(cell int) {
	square, piece := within(d.canvas, d.inside(cell)), d.position.At(cell)
	square.Paint(d.wantedColor(cell))
	row, text, style := (square.H-1)/2, " "+letterOf(piece)+" ", d.inkOf(piece)
	switch {
	case piece == knights.Gap && d.HintStep == ShowPlace:
		text, style = "here", d.Badge(d.Gold)
	case piece == knights.Gap:
		text, style = "(   )", theme.In(d.Gold).Strong()
	case isWrong(d.position, cell):
		text, style = " "+letterOf(piece)+"!", d.Badge(style.Back)
	}
	before, after, _ := frameOf(d.Look, d.Scene, cell)
	square.Centre(row, before+text+after, style)

	key, sketch := keyChip(knightsBoard{}, d.Look, d.Scene, cell), sketchChip(d.Look, d.Scene, cell)
	notes := square.Row(row+1).Middle(canvas.Width(key.text+sketch.text), 1)
	notes.Text(notes.Text(0, 0, key.text, key.style), 0, sketch.text, sketch.style)
}
