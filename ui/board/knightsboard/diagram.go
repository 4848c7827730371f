package knightsboard

import (
	"image"
	"strings"

	"budge/game/knights"
	"budge/ui/board"
	"budge/ui/canvas"
)

// diagram draws the board in lines and letters. A line separates the squares that want
// black knights from those that want white. Only a knight that is out of place is
// emphasised: W!b is a white knight on a square that wants a black one.
func (d painter) diagram() {
	d.borders()
	for cell := range knights.Cells {
		d.diagramSquare(cell)
	}
	bottom := d.grid().Max.Y - 1
	for i := range knights.Side {
		d.canvas.Put(0, d.inside(i*knights.Side).Min.Y+(d.halfRows/2-1)/2, rune('5'-i), canvas.In(d.Dim))
		d.canvas.Text(board.Middle(d.inside(i)).X-1, bottom, " "+string(rune('a'+i))+" ", canvas.In(d.Dim))
	}
}

// inside returns a square's cells without the lines below it and on its left.
func (d painter) inside(cell int) image.Rectangle {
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
	return knights.Wants(row*knights.Side + col)
}

// junctions are indexed by the lines that meet: 1 from above, 2 from below, 4 from the left and 8 from the right.
var junctions = []rune("·│││─╯╮┤─╰╭├─┴┬┼")

// borders draws a line between squares that want different pieces, and a dot where four alike meet.
func (d painter) borders() {
	style, height := canvas.In(d.Dim), d.halfRows/2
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

func (d painter) knightColor(piece knights.Piece) canvas.Color {
	if piece == knights.Black {
		return d.Black
	}
	return d.White
}

// plainStyle returns the style of a knight that is not emphasised.
func (d painter) plainStyle(piece knights.Piece) canvas.Style {
	if d.Ground == 0 { // the background is the terminal's, so black or white might not show
		return canvas.Style{}
	}
	return canvas.On(d.knightColor(piece))
}

// diagramSquare writes what stands on a square and, in a small letter, what should if that differs.
func (d painter) diagramSquare(cell int) {
	square, piece := d.canvas.Within(d.inside(cell)), d.position.At(cell)
	if d.top > 0 || cell >= knights.Side {
		square.Paint(d.wantedColor(cell))
	}
	var token image.Rectangle
	switch {
	case piece == knights.Gap:
		token = d.diagramGap(square)
	case d.Locked(cell):
		token = writeCentred(square, " # ", canvas.In(d.wantedColor(cell).Contrasting()))
	default:
		token = d.diagramKnight(square, cell)
	}
	plain, row := canvas.In(d.wantedColor(cell).Contrasting()), token.Min.Y
	before, after := board.Brackets(d.Scene, cell)
	square.Text(max(token.Min.X-1, 0), row, before, plain.Strong())
	end := square.Text(min(token.Max.X, square.W-canvas.Width(after)), row, after, plain.Strong())
	if wanted := knights.Wants(cell); wanted != piece && (!d.ShowsMethod() || d.Awaits(cell)) {
		square.Text(end, row, strings.ToLower(letterOf(wanted)), plain)
	}

	key, sketch := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell), d.hintBadge(cell, d.Badge(d.Good))
	square.Text(0, 0, key.Text, key.Style)
	square.Right(0, sketch.Text, sketch.Style)
}

// writeCentred puts a text in the middle of a square, and returns its cells.
func writeCentred(square canvas.Canvas, text string, style canvas.Style) image.Rectangle {
	x, y := (square.W-canvas.Width(text))/2, square.H/2
	return image.Rect(x, y, square.Text(x, y, text, style), y+1)
}

func (d painter) diagramGap(square canvas.Canvas) image.Rectangle {
	if d.HintStep == board.ShowPlace {
		return writeCentred(square, "here ", d.Badge(d.Gold))
	}
	return writeCentred(square, "(░░░)", canvas.In(d.Gold.Legible(square.Back(0, square.H/2))).Strong())
}

var asciiHorse = []string{
	`  _/\_ `,
	` / o  \`,
	`(_,   |`,
	` /____\`,
}

// diagramKnight draws a knight as its letter, on a horse if there is room. It returns the cells in the letter's row.
func (d painter) diagramKnight(square canvas.Canvas, cell int) image.Rectangle {
	piece, wrong := d.position.At(cell), d.marksWrong(cell)
	style := d.plainStyle(piece)
	if wrong || d.InHand(cell) {
		style = d.Badge(d.knightColor(piece))
	}
	picture, letter := []string{"   "}, image.Pt(1, 0)
	if square.H >= len(asciiHorse) {
		picture, letter = asciiHorse, image.Pt(4, 2)
	}
	corner := image.Pt((square.W-len(picture[0]))/2, (square.H-len(picture)+1)/2)
	for y, line := range picture {
		square.Text(corner.X, corner.Y+y, line, style)
	}
	letter = letter.Add(corner)
	square.Text(letter.X, letter.Y, letterOf(piece), style)
	if wrong {
		square.Put(letter.X+1, letter.Y, '!', d.Badge(d.Player))
	}
	return image.Rect(corner.X, letter.Y, corner.X+len(picture[0]), letter.Y+1)
}
