package knightsboard

import (
	"cmp"
	"math"

	"budge/game/knights"
	"budge/ui/board"
	"budge/ui/canvas"
)

// Both black and white knights are clear on these colours, and no theme uses them for its squares.
var (
	hintedSquare   = canvas.RGB(0x3cb478)
	pickedSquare   = canvas.RGB(0xa484e8)
	carriedSquare  = canvas.RGB(0xe8785a) // under a knight that the method has in hand
	awaitingSquare = canvas.RGB(0xd8a0b4) // where it is going
)

// A painter draws one frame of the knights.
//
// The squares that want a black knight are dark, and those that want a white
// one light. So a knight in its place blends in, and a wrong one stands out.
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
	for cell := range knights.Cells {
		at := board.ColRow(cell, knights.Side)
		if cell == d.position.Gap() {
			d.hole(cell)
		} else if cell != landing {
			d.horse(cell, float64(at.X), float64(at.Y))
		}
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
	if !moving || before == d.position {
		return board.None
	}
	oneJumpApart := before.Swap(before.Gap(), d.position.Gap()) == d.position
	if oneJumpApart {
		return before.Gap()
	}
	return board.None
}

// wantedColor returns the colour that shows what the goal has on a square.
func (d painter) wantedColor(cell int) canvas.Color {
	switch knights.Wants(cell) {
	case knights.Black:
		return d.Dark[1-cell%2] // a1 is the darker, as in chess
	case knights.White:
		return d.Light[1-cell%2]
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
		return d.lockedColor()
	}
	return d.wantedColor(cell)
}

// lockedColor is that of a square that the method has finished. It is close to the background's, so the square drops out of view.
func (d painter) lockedColor() canvas.Color { return cmp.Or(d.Back, d.Ground).Mix(d.Kerb, 0.2) }

// marksWrong reports whether a knight is marked as wrong. While the method is shown, none is.
func (d painter) marksWrong(cell int) bool { return d.position.IsWrong(cell) && !d.ShowsMethod() }

// hintBadge returns what a hint writes on a square.
func (d painter) hintBadge(cell int, style canvas.Style) board.Badge {
	if d.ShowsMethod() {
		return board.MethodBadge(d.Scene, cell, "fill", d.Badge(d.Gold))
	}
	return board.RouteBadge(d.Scene, cell, style)
}

func (d painter) paintSquare(cell int, color canvas.Color) {
	area, top := d.square(cell), float64(cell/knights.Side*d.halfRows)/2
	for x := area.Min.X; x < area.Max.X; x++ {
		d.canvas.Column(x, top, top+float64(d.halfRows)/2, color)
	}
}

// hole draws the gap as a hole in its square.
func (d painter) hole(cell int) {
	area := d.square(cell)
	d.canvas.Stamp(area.Min.X, area.Min.Y, holeStamp(area.Size()), []canvas.Color{0, d.Gold})
}

// horse draws the knight of a square, at a place given in squares.
func (d painter) horse(cell int, col, row float64) {
	piece, top := d.position.At(cell), board.Round(row*float64(d.halfRows))
	color, other := d.White, d.Black
	if piece == knights.Black {
		color, other = other, color
	}
	atRest := cell != d.landing() && !d.Hints(cell) && cell != d.Cursor
	switch {
	case atRest && d.Locked(cell):
		color = color.Mix(d.Kerb, 0.5).Mix(d.lockedColor(), 0.5)
	case atRest && !d.position.IsWrong(cell) && !d.position.Solved() && !d.ShowsMethod():
		color = color.Mix(d.wantedColor(cell), 0.25)
	}
	base := color
	if d.marksWrong(cell) {
		base = d.Player
	}
	stamp := horseStamp(horsePose{d.width, d.halfRows, top&1 != 0, piece == knights.White})
	d.canvas.Stamp(d.left+board.Round(col*float64(d.width)), top>>1, stamp, []canvas.Color{coat: color, mane: color.Mix(other, 0.14), plinth: base})
}

func (d painter) labels(cell int) {
	square := d.canvas.Within(d.square(cell))
	key := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell)
	square.Text(0, 0, key.Text, key.Style)
	before, after := board.Brackets(d.Scene, cell)
	square.Text(0, square.H/2, before, canvas.In(d.Black).Strong())
	square.Right(square.H/2, after, canvas.In(d.Black).Strong())
	sketch := d.hintBadge(cell, d.Badge(hintedSquare.Lighter(0.5)))
	square.Centre(square.H-1, sketch.Text, sketch.Style)
	if d.HintStep == board.ShowPlace && cell == d.position.Gap() {
		square.Centre((square.H-1)/2, "here", d.Badge(d.Gold))
	}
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
			glyph, color = "♘", d.White.Mix(d.Light[0], 0.3)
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
