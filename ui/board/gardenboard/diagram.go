package gardenboard

import (
	"github.com/charmbracelet/lipgloss"

	"budge/game/garden"
	"budge/ui/board"
	"budge/ui/canvas"
)

// diagram draws the garden in lines and letters. Only the petals that are away from home have a box.
func (d painter) diagram() {
	if !d.ShowsRoute() {
		eachPath(d.diagramPath)
	} else if d.Before == nil {
		d.eachRouteStep(func(from, to int) { d.diagramLink(from, to, canvas.In(d.Accent).Strong()) })
	}
	d.eachPiece(d.diagramPiece)
	for cell := range garden.Cells {
		d.diagramLabels(cell)
	}
}

func (d painter) diagramPath(from, to int) {
	color := d.Line
	if d.hasVine(from, to) {
		color = d.Leaf
	}
	d.diagramLink(from, to, canvas.In(color))
}

// diagramLink draws a line between the middles of two cells.
func (d painter) diagramLink(from, to int, style canvas.Style) {
	a, b := d.corner(from).Add(d.size.Div(2)), d.corner(to).Add(d.size.Div(2))
	glyph, steps := '─', board.Abs(b.X-a.X)
	switch slope := (b.X - a.X) * (b.Y - a.Y); {
	case slope > 0:
		glyph, steps = '╲', board.Abs(b.Y-a.Y)
	case slope < 0:
		glyph, steps = '╱', board.Abs(b.Y-a.Y)
	}
	for i := 1; i < steps; i++ {
		part := float64(i) / float64(steps)
		d.canvas.Put(board.Round(board.Lerp(a.X, b.X, part)), board.Round(board.Lerp(a.Y, b.Y, part)), glyph, style)
	}
}

// petalBox returns the part of a cell that a petal's border goes round. At the
// smallest scale that is one row, and the petal gets brackets instead.
func (d painter) petalBox(box canvas.Canvas) canvas.Canvas {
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

func (d painter) diagramPiece(piece, cell int) {
	box, color := d.petalBox(d.boxOf(piece)), d.colorOf(piece)
	text, style := d.petalText(piece, cell), canvas.On(color).Strong()
	before, after := board.Brackets(d.Scene, cell)
	switch {
	case piece == 0:
		text, style = "bee", d.Badge(color)
	case d.atHome(cell):
		text, style = " "+petalLabel(piece)+"✓", canvas.In(color.Legible(d.Back))
	case d.InBackground(cell):
		style = canvas.In(color.Legible(d.Back))
	case box.H > 1:
		box.Inset(1, 1).Paint(color)
		box.Box(lipgloss.RoundedBorder(), canvas.In(color.Visible(d.Back)))
	}
	switch {
	case d.Hints(cell):
		style = d.Badge(d.Gold)
		if piece > 0 { // the arrow is left out, since in ASCII the hint's marks look like arrows too
			text = " " + petalLabel(piece) + " "
		}
	case cell == d.Cursor:
		style = d.Badge(d.White)
	case piece == 0, box.H == 1 && !d.atHome(cell) && !d.InBackground(cell):
		before, after = "(", ")"
	}
	box.Centre(box.H/2, before+text+after, style)
}

// diagramLabels writes a cell's key, its place in a hint's route and the petal that it wants.
func (d painter) diagramLabels(cell int) {
	frame := d.petalBox(d.cellBox(cell))
	wanted := frame.Sub(frame.W-2, frame.H-1, 1, 1)
	if frame.H == 1 {
		frame = d.cellBox(cell)
		wanted = frame.Sub(frame.W-1, 1, 1, 1)
	}
	key, sketch := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell), d.hintBadge(cell, d.Badge(d.Good))
	frame.Text(1, 0, key.Text, key.Style)
	frame.Text(1, frame.H-1, sketch.Text, sketch.Style)
	if d.showsOwner(cell) {
		wanted.Put(0, 0, rune('a'+cell), canvas.In(d.Dim))
	}
}
