package gardenboard

import (
	"github.com/charmbracelet/lipgloss"

	"budge/game/garden"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/gappuzzle"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// diagram draws the garden in lines and letters. Only the petals that are away from home have a box.
func (d painter) diagram() {
	for cell := 1; cell < garden.Cells; cell++ {
		d.line(cell-1, cell)
	}
	d.pieces(d.token)
	for cell := range garden.Cells {
		d.notes(cell)
	}
}

// line draws the vine between the middles of two cells.
func (d painter) line(from, to int) {
	a, b := d.corner(from).Add(d.size.Div(2)), d.corner(to).Add(d.size.Div(2))
	glyph, steps := '─', geom.Abs(b.X-a.X)
	switch slope := (b.X - a.X) * (b.Y - a.Y); {
	case slope > 0:
		glyph, steps = '╲', geom.Abs(b.Y-a.Y)
	case slope < 0:
		glyph, steps = '╱', geom.Abs(b.Y-a.Y)
	}
	for i := 1; i < steps; i++ {
		part := float64(i) / float64(steps)
		d.canvas.Put(geom.Round(geom.Lerp(a.X, b.X, part)), geom.Round(geom.Lerp(a.Y, b.Y, part)), glyph, theme.In(d.Leaf))
	}
}

// plate returns the middle of a cell's box, where its lines go. The smallest has brackets instead.
func (d painter) plate(box canvas.Canvas) canvas.Canvas {
	switch {
	case d.pitch.Y < 4:
		return box.Middle(5, 1)
	case d.pitch.Y < 5:
		return box.Middle(7, 3)
	case d.pitch.Y < 6:
		return box.Middle(9, 3)
	case d.pitch.Y < 9:
		return box.Middle(11, 5)
	}
	return box.Middle(15, 7)
}

func (d painter) token(piece, cell int) {
	plate, color := d.plate(d.boxOf(piece)), d.colorOf(piece)
	text, style := withArrow(piece, cell), canvas.On(color).Strong()
	before, after := gappuzzle.Brackets(d.Scene, cell)
	switch {
	case piece == 0:
		text, style = "bee", d.Badge(color)
	case d.settled(cell):
		text, style = " "+petalLabel(piece)+"✓", theme.In(color.Legible(d.Back))
	case plate.H > 1:
		plate.Inset(1, 1).Paint(color)
		plate.Box(lipgloss.RoundedBorder(), theme.In(color.Legible(d.Back)))
	}
	switch {
	case d.Hints(cell):
		style = d.Badge(d.Gold)
		if piece > 0 { // in ASCII the marks look like arrows
			text = " " + petalLabel(piece) + " "
		}
	case cell == d.Cursor:
		style = d.Badge(d.White)
	case piece == 0, plate.H == 1 && !d.settled(cell):
		before, after = "(", ")"
	}
	plate.Centre(plate.H/2, before+text+after, style)
}

// notes writes what belongs to a cell on the lines of its box, or round its brackets.
func (d painter) notes(cell int) {
	frame := d.plate(d.cellBox(cell))
	wanted := frame.Sub(frame.W-2, frame.H-1, 1, 1)
	if frame.H == 1 {
		frame = d.cellBox(cell)
		wanted = frame.Sub(frame.W-1, 1, 1, 1)
	}
	key, sketch := gappuzzle.KeyBadge(puzzle{}, d.Look, d.Scene, cell), gappuzzle.RouteBadge(d.Scene, cell, d.Badge(d.Good))
	frame.Text(1, 0, key.Text, key.Style)
	frame.Text(1, frame.H-1, sketch.Text, sketch.Style)
	if cell > 0 && !d.settled(cell) {
		wanted.Put(0, 0, rune('a'+cell), theme.In(d.Dim))
	}
	if d.HintStep == board.ShowPlace && cell == d.position.Bee() {
		frame.Centre(0, "here", d.Badge(d.Gold))
	}
}
