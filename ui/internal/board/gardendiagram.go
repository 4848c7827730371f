package board

import (
	"image"

	"github.com/charmbracelet/lipgloss"

	"budge/game/garden"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// diagram draws the garden in lines and letters. Only the petals that are away from home have a box.
func (d gardenPainter) diagram() {
	for cell := 1; cell < garden.Cells; cell++ {
		d.dottedVine(d.corner(cell-1), d.corner(cell))
	}
	d.pieces(d.token)
	for cell := range garden.Cells {
		d.notes(cell)
	}
}

// dottedVine joins the middles of two boxes, given their corners.
func (d gardenPainter) dottedVine(from, to image.Point) {
	dots := abs(to.Y - from.Y)
	if dots == 0 {
		dots = abs(to.X-from.X) / 2
	}
	for i := range dots {
		part := float64(i) / float64(dots)
		d.canvas.Put(round(between(from.X, to.X, part))+d.size.X/2, round(between(from.Y, to.Y, part))+d.size.Y/2, '•', theme.In(d.Leaf))
	}
}

// plate returns the middle of a cell's box, where its lines go.
func (d gardenPainter) plate(box canvas.Canvas) canvas.Canvas {
	if d.pitch.Y < 7 {
		return box.Middle(min(box.W, 9)-2*max(0, 5-max(d.pitch.Y, 4)), 3)
	}
	return box.Middle(11, 5)
}

func (d gardenPainter) token(piece, cell int) {
	plate, color := d.plate(d.boxOf(piece)), d.colorOf(piece)
	text, style := " "+petalLabel(piece)+" ", canvas.On(color).Strong()
	switch {
	case piece == 0:
		text, style = "(bee)", d.Badge(color)
		plate.Fill(' ', canvas.Style{})
	case d.settled(cell):
		text, style = " "+petalLabel(piece)+"✓", theme.In(color)
	default:
		plate.Fill(' ', canvas.Style{})
		plate.Inset(1, 1).Paint(color)
		plate.Box(lipgloss.RoundedBorder(), theme.In(color))
		// The arrow's place on the box tells its way, even in ASCII.
		if home := bearingOf(cell, piece); cell != piece {
			step := home.step()
			plate.Put(plate.W/2*(1+step.X), plate.H/2*(1+step.Y), home.arrow(), theme.In(color).Strong())
		}
	}
	before, after, frame := frameOf(d.Look, d.Scene, cell)
	if before != "" {
		style = d.Badge(frame)
	}
	plate.Centre(plate.H/2, before+text+after, style)
}

// notes writes what belongs to a cell on the lines of its box.
func (d gardenPainter) notes(cell int) {
	plate := d.plate(d.cellBox(cell))
	key, sketch := keyChip(gardenBoard{}, d.Look, d.Scene, cell), sketchChip(d.Look, d.Scene, cell)
	plate.Text(1, 0, key.text, key.style)
	plate.Text(1, plate.H-1, sketch.text, sketch.style)
	if cell > 0 && !d.settled(cell) {
		plate.Put(plate.W-2, plate.H-1, rune('a'+cell), theme.In(d.Dim))
	}
	if d.HintStep == ShowPlace && cell == d.position.Bee() {
		plate.Centre(0, "here", d.Badge(d.Gold))
	}
}
