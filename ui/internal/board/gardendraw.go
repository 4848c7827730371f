package board

import (
	"image"
	"strings"

	"budge/game/garden"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A gardenPainter draws one frame of the garden.
type gardenPainter struct {
	View
	Scene
	comb
	canvas           canvas.Canvas
	position, before garden.Position
}

func (gardenBoard) Draw(c canvas.Canvas, v View, s Scene) {
	d := gardenPainter{View: v, Scene: s, comb: combs[v.Scale], canvas: c, position: s.Position.(garden.Position)}
	d.before = d.position
	if s.Before != nil {
		d.before = s.Before.(garden.Position)
	}
	switch {
	case v.Scale < Compact:
		d.thumbnail()
	case v.Outline:
		d.diagram()
	default:
		d.picture()
	}
}

func (d gardenPainter) colorOf(piece int) canvas.Color {
	if piece == 0 {
		return d.Gold
	}
	return d.Along(piece-1, garden.Cells-1)
}

func petalLabel(piece int) string { return string(rune('A' + piece)) }

// boxOf returns the cells round a piece at this moment.
func (d gardenPainter) boxOf(piece int) canvas.Canvas {
	from, to := d.corner(d.before.Find(piece)), d.corner(d.position.Find(piece))
	return d.canvas.Sub(round(between(from.X, to.X, d.Part)), round(between(from.Y, to.Y, d.Part)), d.size.X, d.size.Y)
}

func (d gardenPainter) cellBox(cell int) canvas.Canvas {
	return d.canvas.Sub(d.corner(cell).X, d.corner(cell).Y, d.size.X, d.size.Y)
}

// settled reports whether a cell has its own petal, and that has come to rest.
func (d gardenPainter) settled(cell int) bool {
	return cell > 0 && d.position.At(cell) == cell && d.before.At(cell) == cell
}

// pieces calls draw for those at rest, then for those on the move, and for the bee last.
func (d gardenPainter) pieces(draw func(piece, cell int)) {
	for _, moving := range []bool{false, true} {
		for piece := garden.Cells - 1; piece >= 0; piece-- {
			if cell := d.position.Find(piece); moving == (d.before.At(cell) != piece) {
				draw(piece, cell)
			}
		}
	}
}

func (d gardenPainter) picture() {
	for cell := range garden.Cells {
		d.bed(cell)
	}
	d.canvas.Stamp(0, 0, vineStamp(d.comb), []canvas.Color{0, d.Leaf})
	d.pieces(d.piece)
	for cell := range garden.Cells {
		d.labels(cell)
	}
}

func (d gardenPainter) bed(cell int) {
	color := d.Ground
	_, _, frame := frameOf(d.Look, d.Scene, cell)
	switch {
	case frame != 0:
		color = frame
	case d.settled(cell):
		color = d.Leaf
	case !d.hasBeds():
		return
	}
	d.cellBox(cell).Stamp(0, 0, bedStamp(d.comb), []canvas.Color{0, color})
}

func (d gardenPainter) piece(piece, cell int) {
	box, color := d.boxOf(piece), d.colorOf(piece)
	text, style := petalLabel(piece), canvas.On(color.Lighter(0.35)).Strong()
	switch {
	case piece == 0:
		box.Stamp(0, 0, beeStamp(d.comb), []canvas.Color{wing: canvas.RGB(0xafd7ff), fur: color, stripe: canvas.RGB(0x5f4420)})
		text = ""
	case d.settled(cell):
		box.Stamp(0, 0, flowerStamp(d.comb), []canvas.Color{blade: color, heart: d.White})
		style = canvas.On(d.White)
	default:
		home := bearingOf(cell, piece)
		box.Stamp(0, 0, petalStamp(petalPose{d.comb, home}), []canvas.Color{blade: color, blush: style.Back})
		style.Back = 0
		if cell != piece {
			text = withArrow(text, home)
		}
	}
	if before, after, _ := frameOf(d.Look, d.Scene, cell); before != "" {
		text = before + strings.TrimSpace(text) + after
	}
	box.Centre(box.H/2, text, style)
}

// withArrow puts an arrow on the side of a label that it points to, and keeps the label in the middle.
func withArrow(label string, home bearing) string {
	if home.step().X < 0 {
		return string(home.arrow()) + label + " "
	}
	return " " + label + string(home.arrow())
}

// labels writes what belongs to a cell, not to the piece on it.
func (d gardenPainter) labels(cell int) {
	box := d.cellBox(cell)
	reach := image.Pt(int(d.radius()+0.5), max(round(d.radius()/2)-1, 1))
	centre := box.Area().Size().Div(2)
	key, sketch := keyChip(gardenBoard{}, d.Look, d.Scene, cell), sketchChip(d.Look, d.Scene, cell)
	box.Text(centre.X-reach.X, centre.Y-reach.Y, key.text, key.style)
	if cell > 0 && !d.settled(cell) {
		at := centre.Add(reach)
		box.Put(at.X, at.Y, rune('a'+cell), d.wantedStyle(cell, box.Back(at.X, at.Y)))
	}
	box.Centre(centre.Y+1, sketch.text, sketch.style)
	if d.HintStep == ShowPlace && cell == d.position.Bee() {
		box.Centre(centre.Y-1, "here", d.Badge(d.Gold))
	}
}

func (d gardenPainter) wantedStyle(cell int, back canvas.Color) canvas.Style {
	return canvas.Style{Fore: d.colorOf(cell).Legible(d.Ground), Back: d.Ground}
}

// thumbnail draws a letter for each piece.
func (d gardenPainter) thumbnail() {
	for cell := range garden.Cells {
		piece := d.position.At(cell)
		text, color := petalLabel(piece), d.colorOf(piece)
		if piece == 0 {
			text = "@"
		}
		if d.Scale == Small || d.Back == 0 && !d.Outline {
			d.cellBox(cell).Paint(color)
			d.cellBox(cell).Centre(0, text, canvas.On(color))
		} else {
			d.cellBox(cell).Text(0, 0, text, theme.In(color.Legible(d.Back)).Strong())
		}
	}
}
