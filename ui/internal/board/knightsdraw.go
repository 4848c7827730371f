package board

import (
	"image"
	"math"

	"github.com/charmbracelet/lipgloss"

	"budge/game/knights"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// horses are the knight at each scale. A pixel is half a cell each way.
var horses = [...][]string{
	Small: { // no horse fits
		"        ",
		"  ####  ",
		"  ####  ",
	},
	Compact: {
		"            ",
		"     ###    ",
		"   ######   ",
		"  ### ####  ",
		"     #####  ",
		"   #######  ",
	},
	Full: {
		"                ",
		"       # #      ",
		"     ######     ",
		"   ### #####    ",
		"  ###########   ",
		"       ######   ",
		"     ########   ",
		"    ##########  ",
	},
	Large: {
		"                            ",
		"            #  ##           ",
		"           #######          ",
		"         ###########        ",
		"       ####  ########       ",
		"     #################      ",
		"    ###################     ",
		"    ######  ###########     ",
		"           ############     ",
		"         ##############     ",
		"         #############      ",
		"        ###############     ",
		"      ###################   ",
		"                            ",
	},
}

// A knightsPainter draws one frame of the knights.
type knightsPainter struct {
	View
	Scene
	board  canvas.Canvas
	square image.Point
}

func (knightsBoard) Draw(c canvas.Canvas, v View, s Scene) {
	p, square, margin := s.Position.(knights.Position), knightsSquare[v.Scale], knightsMargin(v)
	d := knightsPainter{v, s, c.Sub(margin.X, 0, c.W-margin.X, c.H-margin.Y), square}
	landing := None // the square that a knight is in the air towards
	if before, ok := s.Before.(knights.Position); ok && before != p && before.Swap(before.Gap(), p.Gap()) == p {
		landing = before.Gap()
	}
	for cell := range knights.Cells {
		d.ground(cell, cell == p.Gap())
		if cell != p.Gap() && cell != landing {
			at := place(cell, knights.Side)
			d.knight(p.At(cell), float64(at.X), float64(at.Y))
		}
		if v.Scale >= Compact {
			d.labels(p, cell)
		}
	}
	if landing != None {
		from, to := place(p.Gap(), knights.Side), place(landing, knights.Side)
		d.knight(p.At(landing), between(from.X, to.X, s.Part), between(from.Y, to.Y, s.Part)-0.5*math.Sin(math.Pi*s.Part))
	}
	if v.Scale >= Compact {
		d.coordinates(c, margin)
	}
}

func (d knightsPainter) at(cell int) canvas.Canvas {
	at := place(cell, knights.Side)
	return d.board.Sub(at.X*d.square.X, at.Y*d.square.Y, d.square.X, d.square.Y)
}

func (d knightsPainter) colorOf(cell int, isGap bool) canvas.Color {
	color := d.Squares[1-cell%2] // a1 is dark, as in chess
	switch {
	case d.HintStep != NoHint && cell == d.Hint.From, d.HintStep == ShowPlace && isGap:
		return color.Mix(canvas.RGB(0x30b060), 0.75)
	case cell == d.Cursor:
		return color.Mix(canvas.RGB(0xd8a020), 0.9)
	}
	return color
}

func (d knightsPainter) ground(cell int, isGap bool) {
	square := d.at(cell)
	square.Paint(d.colorOf(cell, isGap))
	switch {
	case d.Squares[0] == 0 && d.Scale >= Compact && cell%2 == 0:
		square.Fill('·', canvas.Style{})
	case isGap && !d.Outline && d.Scale >= Compact && d.HintStep != ShowPlace:
		hollow, hue := square.Inset(square.W/4, 0), d.Squares[cell%2]
		for x := range hollow.W {
			rim := float64(hollow.H) / 4
			if x == 0 || x == hollow.W-1 {
				rim += 0.25
			}
			hollow.Column(x, rim, float64(hollow.H)-rim, hue)
		}
	}
}

// knight draws a piece at a place given in squares.
func (d knightsPainter) knight(piece knights.Piece, col, row float64) {
	color, letter := d.White, "W"
	if piece == knights.Black {
		color, letter = d.Black, "B"
	}
	x, y := col*float64(d.square.X), row*float64(d.square.Y)
	square := d.board.Sub(int(math.Round(x)), int(math.Round(y)), d.square.X, d.square.Y)
	switch {
	case d.Scale < Compact && d.Outline:
		square.Text(0, 0, letter+" ", canvas.On(color))
	case d.Scale == Mini:
		square.Put(0, 0, '♞', theme.In(color))
	case d.Outline:
		width := square.W*2/3 | 1
		plate := square.Sub((square.W-width+1)/2, square.H/4, width, max(square.H*3/4, 3))
		if plate.Paint(color); piece == knights.Black {
			plate.Fill('#', canvas.On(color))
		} else {
			plate.Box(lipgloss.RoundedBorder(), canvas.On(color))
		}
		plate.Inset(1, 1).Paint(color)
		plate.Centre(plate.H/2, letter, canvas.On(color).Strong())
	default:
		d.board.Sprite(int(math.Round(2*x)), int(math.Round(2*y)), horses[d.Scale], color)
	}
}

func (d knightsPainter) labels(p knights.Position, cell int) {
	square := d.at(cell)
	ink := theme.In(d.colorOf(cell, cell == p.Gap()).Ink())
	if d.Effects == nil && cell != p.Gap() && p.At(cell) == knights.Goal().At(cell) {
		square.Put(square.W-1, 0, '✓', ink)
	}
	text, style := tag(knightsBoard{}, d.Look, d.Scene, cell)
	if len(text) == 1 {
		style = d.Badge(d.Gold)
	}
	square.Text(0, 0, text, style)
	if before, after := frameOf(d.Scene, cell); before != "" {
		square.Text(0, square.H/2, before, d.Badge(d.Black))
		square.Right(square.H/2, after, d.Badge(d.Black))
	}
	if d.HintStep == ShowPlace && cell == p.Gap() {
		square.Centre(square.H/2, "here", ink.Strong())
	}
}

func (d knightsPainter) coordinates(c canvas.Canvas, margin image.Point) {
	for i := range knights.Side {
		c.Put(0, i*d.square.Y+d.square.Y/2, rune('5'-i), theme.In(d.Dim))
		if margin.Y > 0 {
			c.Put(margin.X+i*d.square.X+d.square.X/2, c.H-1, rune('a'+i), theme.In(d.Dim))
		} else {
			x := margin.X + i*d.square.X
			c.Put(x, c.H-1, rune('a'+i), theme.In(c.Back(x, c.H-1).Ink()))
		}
	}
}
