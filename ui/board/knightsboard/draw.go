package knightsboard

import (
	"image"
	"math"
	"slices"
	"strings"

	"budge/game/knights"
	"budge/ui/board"
	"budge/ui/canvas"
)

// Both black and white knights are clear on these colours, and no theme uses them for its squares.
var (
	hintedSquare   = canvas.RGB(0x3cb478)
	pickedSquare   = canvas.RGB(0xa484e8)
	carriedSquare  = canvas.RGB(0xe8785a) // under a knight that the method has in hand
	awaitingSquare = canvas.RGB(0xd0709c) // where it is going
	lockedSquare   = canvas.RGB(0x585858) // finished by the method: a plain grey, which drops out of view
)

// A painter draws one frame of the knights.
//
// The squares that want a black knight are blue, and those that want a white
// one brown. Both colours of knight are clear on both, and a wrong one has a red base.
type painter struct {
	board.View
	board.Scene
	layout
	canvas   canvas.Canvas
	position knights.Position
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := painter{v, s, layoutOf(v), c, s.Position.(knights.Position)}
	switch {
	case v.Scale < board.Compact:
		d.thumbnail()
	case v.Outline:
		d.diagram()
	default:
		d.picture()
	}
}

func (d painter) picture() {
	landing := d.landing()
	for cell := range knights.Cells {
		d.paintSquare(cell, d.squareColor(cell))
	}
	piece := func(cell int) {
		at := board.ColRow(cell, knights.Side)
		if cell == d.position.Gap() {
			d.canvas.Within(d.square(cell)).Stamp(0, 0, holeStamp(d.square(cell).Size()), []canvas.Color{0, d.Gold})
		} else if cell != landing {
			d.horse(cell, float64(at.X), float64(at.Y))
		}
	}
	for cell := range knights.Cells {
		piece(cell)
	}
	if corners := d.Sketch.Diamond; corners != nil {
		d.canvas.Stamp(d.left, 0, loopStamp(loop{d.layout, [4]int(corners)}), []canvas.Color{0, d.Gold})
	}
	for _, cell := range d.Sketch.Diamond { // its corners lie over its sides
		d.paintSquare(cell, d.squareColor(cell))
		piece(cell)
	}
	d.coordinates()
	for cell := range knights.Cells {
		d.labels(cell)
	}
	if landing != board.None {
		from, to := board.ColRow(d.position.Gap(), knights.Side), board.ColRow(landing, knights.Side)
		d.horse(landing, board.Lerp(from.X, to.X, d.Part), board.Lerp(from.Y, to.Y, d.Part)-0.5*math.Sin(math.Pi*d.Part))
	}
}

// landing returns the square that a knight in mid-jump will land on, or None.
func (d painter) landing() int {
	before, moving := d.Before.(knights.Position)
	if moving && before != d.position && before.Swap(before.Gap(), d.position.Gap()) == d.position {
		return before.Gap()
	}
	return board.None
}

// wantedColor returns the colour that shows what the goal has on a square.
func (d painter) wantedColor(cell int) canvas.Color {
	if d.Editing {
		return d.Squares[1-cell%2]
	}
	switch knights.Wants(cell) {
	case knights.Black:
		return d.ForBlack[1-cell%2] // a1 is the darker, as in chess
	case knights.White:
		return d.ForWhite[1-cell%2]
	}
	return d.Kerb.Lighter(0.15)
}

func (d painter) squareColor(cell int) canvas.Color {
	switch {
	case d.Hints(cell):
		return hintedSquare
	case cell == d.Cursor:
		return pickedSquare
	case d.Awaits(cell):
		return awaitingSquare
	case d.InHand(cell):
		return carriedSquare
	case d.Locked(cell):
		return lockedSquare
	}
	return d.wantedColor(cell)
}

// A loop is four squares of a board: the diamond round which the method fills a pair.
type loop struct {
	layout
	cells [4]int
}

var loopStamp = canvas.Stamps(func(l loop) canvas.Drawing {
	art := canvas.NewDrawing(l.grid().Dx(), l.grid().Dy())
	centre := func(i int) canvas.Point {
		at := board.ColRow(l.cells[i%len(l.cells)], knights.Side)
		return canvas.Pt((float64(at.X)+0.5)*float64(l.width), (float64(at.Y)+0.5)*float64(l.halfRows))
	}
	for i := range l.cells {
		art.Stroke(1, centre(i), centre(i+1), 0.5, 0.5)
	}
	return art
})

// marksWrong reports whether a knight is marked as wrong. While the method is shown, none is.
func (d painter) marksWrong(cell int) bool {
	return d.position.IsWrong(cell) && !d.ShowsMethod() && !d.Editing
}

// hintBadge returns what a hint writes on a square.
func (d painter) hintBadge(cell int, style canvas.Style) board.Badge {
	switch corner := slices.Index(d.Sketch.Diamond, cell); {
	case corner == 1, corner == 2:
		return board.Badge{Text: "pair", Style: d.Badge(d.Gold)}
	case corner >= 0 && d.Outline && !d.Awaits(cell) && !d.InHand(cell):
		return board.Badge{Text: "◆", Style: d.Badge(d.Gold)}
	case d.ShowsMethod():
		style = d.Badge(d.Gold)
	}
	return board.Badge{Text: board.HintMark(d.Scene, cell, "fill"), Style: style}
}

func (d painter) paintSquare(cell int, color canvas.Color) {
	area, top := d.square(cell), float64(cell/knights.Side*d.halfRows)/2
	for x := area.Min.X; x < area.Max.X; x++ {
		d.canvas.Column(x, top, top+float64(d.halfRows)/2, color)
	}
}

// horse draws the knight of a square, at a place given in squares.
func (d painter) horse(cell int, col, row float64) {
	piece, top := d.position.At(cell), board.Round(row*float64(d.halfRows))
	color, other := d.White, d.Black
	if piece == knights.Black {
		color, other = other, color
	}
	if d.Locked(cell) && cell != d.landing() && !d.Hints(cell) && cell != d.Cursor {
		color = color.Mix(lockedSquare, 0.3)
	}
	base := color
	if d.marksWrong(cell) {
		base = d.Player
	}
	stamp := horseStamp(horsePose{d.width, d.halfRows, top & 1, piece == knights.White})
	d.canvas.Stamp(d.left+board.Round(col*float64(d.width)), top>>1, stamp, []canvas.Color{coat: color, mane: color.Mix(other, 0.14), plinth: base})
}

func (d painter) labels(cell int) {
	square := d.canvas.Within(d.square(cell))
	key := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell)
	square.Text(0, 0, key.Text, key.Style)
	before, after := board.Brackets(d.Look, d.Scene, cell)
	square.Text(0, square.H/2, before, canvas.In(d.Black).Strong())
	square.Right(square.H/2, after, canvas.In(d.Black).Strong())
	sketch := d.hintBadge(cell, d.Badge(hintedSquare.Lighter(0.5)))
	square.Centre(square.H-1, sketch.Text, sketch.Style)
}

func (d painter) coordinates() {
	for i := range knights.Side {
		d.canvas.Put(0, board.Middle(d.square(i*knights.Side)).Y, rune('5'-i), canvas.In(d.Dim))
		bottom := d.square(knights.Cells - knights.Side + i)
		if d.spareRow {
			d.canvas.Put(board.Middle(bottom).X, d.grid().Max.Y, rune('a'+i), canvas.In(d.Dim))
		} else {
			x, y := bottom.Min.X, bottom.Max.Y-1
			d.canvas.Put(x, y, rune('a'+i), canvas.In(d.canvas.Back(x, y).Contrasting()))
		}
	}
}

// thumbnail draws a character for each knight, as a printed diagram would.
func (d painter) thumbnail() {
	for cell := range knights.Cells {
		square, piece := d.canvas.Within(d.square(cell)), d.position.At(cell)
		glyph, color := " ", d.Gold
		switch piece {
		case knights.Black:
			glyph, color = "♞", d.Squares[1]
		case knights.White:
			glyph, color = "♘", d.White.Mix(d.ForWhite[0], 0.2)
		}
		style := canvas.Style{Fore: d.Black, Back: color}
		if d.Outline {
			glyph, style = letterOf(piece), d.plainStyle(piece)
			style.Back = d.wantedColor(cell)
		}
		if d.Scale == board.Mini {
			square.Text(0, 0, glyph+" ", style)
			continue
		}
		square.Text(0, 0, " "+glyph+" ", style)
		if !d.Outline {
			square.Sub(0, 1, 3, 1).Fill('▀', canvas.In(color))
		}
	}
}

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
		token = writeCentred(square, "(░░░)", canvas.In(d.Gold.Legible(square.Back(0, square.H/2))).Strong())
	case d.Locked(cell):
		token = writeCentred(square, " # ", canvas.In(d.wantedColor(cell).Contrasting()))
	default:
		token = d.diagramKnight(square, cell)
	}
	plain, row := canvas.In(d.wantedColor(cell).Contrasting()), token.Min.Y
	before, after := board.Brackets(d.Look, d.Scene, cell)
	square.Text(max(token.Min.X-1, 0), row, before, plain.Strong())
	end := square.Text(min(token.Max.X, square.W-canvas.Width(after)), row, after, plain.Strong())
	if wanted := knights.Wants(cell); wanted != piece && !d.Editing && (!d.ShowsMethod() || d.Awaits(cell)) {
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
