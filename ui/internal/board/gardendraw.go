package board

import (
	"math"

	"budge/game/garden"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A gardenPainter draws one frame of the garden.
type gardenPainter struct {
	View
	Scene
	comb
	board canvas.Canvas
}

func (gardenBoard) Draw(c canvas.Canvas, v View, s Scene) {
	p, d := s.Position.(garden.Position), gardenPainter{v, s, combOf(v), c}
	before, moving := s.Before.(garden.Position)
	if !moving {
		before = p
	}
	if v.Scale >= Compact {
		for cell := range garden.Cells {
			if at := d.corner(cell); v.Outline {
				d.outline(c.Sub(at.X, at.Y, d.size.X, d.size.Y))
			} else if p.At(cell) != before.At(cell) {
				d.hexagon(at.X, float64(at.Y), v.Panel)
			}
		}
	}
	// Pieces at rest come first, and the bee flies over all.
	for _, flying := range []bool{false, true} {
		for piece := garden.Cells - 1; piece >= 0; piece-- {
			cell := p.Find(piece)
			if from, to := d.corner(before.Find(piece)), d.corner(cell); flying == (from != to) {
				d.piece(piece, cell, int(math.Round(between(from.X, to.X, s.Part))), between(from.Y, to.Y, s.Part))
			}
		}
	}
}

func (d gardenPainter) colorOf(piece, cell int) canvas.Color {
	color := d.Gold
	if piece > 0 {
		color = d.Along(piece-1, garden.Cells-1)
	}
	switch hinted := cell == d.Hint.From || d.HintStep == ShowPlace && piece == 0; {
	case d.HintStep != NoHint && !hinted && cell != d.Cursor:
		return color.Mix(d.Back, fade)
	case cell == d.Cursor:
		return color.Mix(canvas.RGB(0xffffff), 0.45)
	}
	return color
}

func (d gardenPainter) piece(piece, cell, x int, y float64) {
	color, name := d.colorOf(piece, cell), string(rune('a'+piece))
	box, ink := d.board.Sub(x, int(math.Round(y)), d.size.X, d.size.Y), canvas.On(color)
	switch {
	case d.Scale < Compact:
		d.token(box, piece, color)
		return
	case d.Outline:
		box.Inset(1, 1).Paint(color)
	case piece == 0:
		d.bee(box, x, y, color)
	default:
		d.hexagon(x, y, color)
	}
	row := (box.H - 1) / 2
	if piece == 0 {
		name = "bee"
	}
	before, after := frameOf(d.Scene, cell)
	switch {
	case before != "":
		box.Centre(row, before+name+after, d.Badge(color.Ink()))
	case piece == 0 && d.Outline:
		box.Centre(row, "(bee)", ink.Strong())
	case piece > 0:
		box.Centre(row, name, ink.Strong())
	}
	d.labels(box, piece, cell, ink)
}

// token draws a piece at the scales that have room only for its letter.
func (d gardenPainter) token(box canvas.Canvas, piece int, color canvas.Color) {
	name := string(rune('a' + piece))
	if piece == 0 {
		name = "@"
	}
	switch {
	case d.Scale == Mini:
		box.Text(0, 0, name, theme.In(d.Legible(color)).Strong())
		return
	case d.Outline:
		box.Paint(color)
	default:
		gardenPainter{board: box, comb: d.comb}.hexagon(0, 0, color)
	}
	box.Centre(box.H/2, name, canvas.On(color))
}

// labels puts the digit and the tick under a petal's letter, or beside it if there is no room.
func (d gardenPainter) labels(box canvas.Canvas, piece, cell int, ink canvas.Style) {
	text, style := tag(gardenBoard{}, d.Look, d.Scene, cell)
	row, home := (box.H+1)/2, piece == cell && piece > 0 && d.Effects == nil
	if d.HintStep == ShowPlace && piece == 0 {
		box.Centre(row, "here", d.Badge(d.Good))
	}
	switch {
	case box.H == 3:
		box.Text(1, 1, text, style)
		row = 1
	case text != "":
		box.Centre(row, " "+text+" "[:2-canvas.Width(text)], style)
	case home:
		box.Centre(row, "✓", ink)
		return
	}
	if home {
		box.Put(box.W/2+2, row, '✓', ink)
	}
}

// hexagon paints a cell. Its slanted edges are a whole row from its neighbours',
// because one cell of the screen cannot show two hexagons and the gap between.
func (d gardenPainter) hexagon(x int, y float64, color canvas.Color) {
	const slope = 0.25
	middle := y + float64(d.size.Y)/2
	tip := min(float64(d.size.Y)/2, (float64(d.pitch.Y-1)+slope*float64(d.pitch.X)/2)/2)
	for i := range d.size.X {
		half := tip - slope*math.Abs(float64(i-d.size.X/2))
		d.board.Column(x+i, middle-half, middle+half, color)
	}
}

// outline draws a cell's hexagon in lines.
func (d gardenPainter) outline(box canvas.Canvas) {
	const slant = "_.-'^" // from the lowest point of an edge to the highest
	style := theme.In(d.Dim)
	for x := range box.W {
		height := int(math.Round(float64(min(x, box.W-1-x)*(len(slant)-1)) / float64(box.W/2)))
		if height > 0 {
			box.Put(x, 0, rune(slant[height]), style)
			box.Put(x, box.H-1, rune(slant[len(slant)-1-height]), style)
		}
	}
	box.Sub(0, 1, 1, box.H-2).Fill('│', style)
	box.Sub(box.W-1, 1, 1, box.H-2).Fill('│', style)
}

// wings are the bee's at each scale. A pixel is half a cell each way.
var wings = [...][]string{
	Compact: {"  ### ###", "    ###"},
	Full:    {"   #### ####", "     ## ##"},
	Large: {
		"",
		"     ######  #####",
		"      ###### #####",
		"         ### ###",
	},
}

// bee draws a striped oval under its wings, in place of a hexagon.
func (d gardenPainter) bee(box canvas.Canvas, x int, y float64, color canvas.Color) {
	box.Sprite(0, 0, wings[d.Scale], d.Dim.Mix(canvas.RGB(0x9cd0f0), 0.6))
	top := float64(len(wings[d.Scale]) / 2)
	middle, radius := y+(top+float64(box.H)-0.25)/2, (float64(box.H)-0.25-top)/2
	if box.H == 3 {
		middle, radius = y+2, 1
	}
	for i := range box.W {
		across := float64(2*i+1-box.W) / float64(box.W)
		half, stripe := radius*math.Sqrt(1-across*across), color
		if i%2 == 1 && i < box.W*2/3 {
			stripe = canvas.RGB(0x403a30)
		}
		d.board.Column(x+i, middle-half, middle+half, stripe)
	}
	box.Put(box.W-2-box.W/12, int(middle-y-0.1), '•', canvas.Style{Fore: color.Ink(), Back: color})
}
