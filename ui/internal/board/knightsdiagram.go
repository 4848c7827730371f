package board

import (
	"image"
	"strings"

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
	bottom := d.grid().Max.Y - 1
	for i := range knights.Side {
		d.canvas.Put(0, d.inside(i*knights.Side).Min.Y+(d.halves/2-1)/2, rune('5'-i), theme.In(d.Dim))
		d.canvas.Text(middle(d.inside(i)).X-1, bottom, " "+string(rune('a'+i))+" ", theme.In(d.Dim))
	}
}

// inside returns a square's cells without the lines below it and on its left.
func (d knightsPainter) inside(cell int) image.Rectangle {
	area := d.square(cell)
	area.Min.X++
	area.Max.Y--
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
			x, y := d.left+col*d.width, d.top+row*height-1
			nw, ne, sw, se := wantedAt(col-1, row-1), wantedAt(col, row-1), wantedAt(col-1, row), wantedAt(col, row)
			lines := 0
			for i, differ := range []bool{nw != ne, sw != se, nw != sw, ne != se} {
				if differ {
					lines |= 1 << i
				}
			}
			if sw != se {
				d.canvas.Sub(x, y+1, 1, height).Fill('│', style)
			}
			y = max(y, 0) // with no row of its own, the top line shares the first
			if ne != se {
				d.canvas.Sub(x, y, d.width, 1).Fill('─', style)
			}
			d.canvas.Put(x, y, junctions[lines], style)
		}
	}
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

func (d knightsPainter) coatOf(piece knights.Piece) canvas.Color {
	if piece == knights.Black {
		return d.Black
	}
	return d.White
}

// inkOf returns the style of a knight that is not emphasised.
func (d knightsPainter) inkOf(piece knights.Piece) canvas.Style {
	if d.Ground == 0 { // the background is the terminal's, so black or white might not show
		return canvas.Style{}
	}
	return theme.In(d.coatOf(piece)).Strong()
}

// entry writes what stands on a square and, in a small letter, what should if that differs.
func (d knightsPainter) entry(cell int) {
	square, piece := within(d.canvas, d.inside(cell)), d.position.At(cell)
	if d.top > 0 || cell >= knights.Side {
		square.Paint(d.wantedColor(cell))
	}
	row, text, style := square.H/2, " "+letterOf(piece)+" ", d.inkOf(piece)
	switch {
	case piece == knights.Gap && d.HintStep == ShowPlace:
		text, style = "here", d.Badge(d.Gold)
	case piece == knights.Gap:
		text, style = "(░░░)", theme.In(d.Gold.Legible(d.wantedColor(cell))).Strong()
	case isWrong(d.position, cell):
		text, style = " "+letterOf(piece)+"!", d.Badge(d.coatOf(piece).Legible(0))
	}
	before, after := frameOf(d.Scene, cell)
	var end int
	if square.H >= len(lineHorse) && piece != knights.Gap {
		row, end = drawLineHorse(square, text, before, after, style)
	} else {
		text = before + text + after
		end = square.Text((square.W-canvas.Width(text))/2, row, text, style)
	}
	if wanted := knights.Goal().At(cell); wanted != piece {
		square.Text(end, row, strings.ToLower(letterOf(wanted)), theme.In(d.wantedColor(cell).Ink()))
	}

	key, sketch := keyChip(knightsBoard{}, d.Look, d.Scene, cell), sketchChip(d.Scene, cell, d.Badge(d.Good))
	square.Text(0, 0, key.text, key.style)
	square.Right(0, sketch.text, sketch.style)
}

var lineHorse = []string{
	`  _/\_ `,
	` / o  \`,
	`(_,   |`,
	` /____\`,
}

// drawLineHorse draws a knight with a label on its neck and marks on either side.
// It returns the label's row, and the column after it all.
func drawLineHorse(square canvas.Canvas, label, before, after string, style canvas.Style) (row, end int) {
	const neck = 2
	width := len(lineHorse[0])
	x, y := (square.W-width)/2, (square.H-len(lineHorse)+1)/2
	for i, line := range lineHorse {
		square.Text(x, y+i, line, style)
	}
	square.Text(x+width/2, y+neck, label, style)
	square.Text(x-1, y+neck, before, style)
	return y + neck, square.Text(x+width, y+neck, after, style)
}
