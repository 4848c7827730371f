package gardenboard

import (
	"cmp"
	"image"

	"budge/game/garden"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/gappuzzle"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A painter draws one frame of the garden.
type painter struct {
	board.View
	board.Scene
	comb
	canvas           canvas.Canvas
	position, before garden.Position
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := painter{View: v, Scene: s, comb: combs[v.Scale], canvas: c, position: s.Position.(garden.Position)}
	d.before = d.position
	if s.Before != nil {
		d.before = s.Before.(garden.Position)
	}
	switch {
	case v.Scale < board.Compact:
		d.thumbnail()
	case v.Outline:
		d.diagram()
	default:
		d.picture()
	}
}

func (d painter) colorOf(piece int) canvas.Color {
	if piece == 0 {
		return d.Gold
	}
	return d.Along(piece-1, garden.Cells-1)
}

func petalLabel(piece int) string { return string(rune('A' + piece)) }

// boxOf returns the cells round a piece at this moment.
func (d painter) boxOf(piece int) canvas.Canvas {
	from, to := d.corner(d.before.Find(piece)), d.corner(d.position.Find(piece))
	return d.canvas.Sub(geom.Round(geom.Lerp(from.X, to.X, d.Part)), geom.Round(geom.Lerp(from.Y, to.Y, d.Part)), d.size.X, d.size.Y)
}

func (d painter) cellBox(cell int) canvas.Canvas {
	return d.canvas.Sub(d.corner(cell).X, d.corner(cell).Y, d.size.X, d.size.Y)
}

// settled reports whether a cell has its own petal, and that has come to rest.
func (d painter) settled(cell int) bool {
	return cell > 0 && d.position.At(cell) == cell && d.before.At(cell) == cell
}

// pieces calls draw for those at rest, then for those on the move, and for the bee last.
func (d painter) pieces(draw func(piece, cell int)) {
	for _, moving := range []bool{false, true} {
		for piece := garden.Cells - 1; piece >= 0; piece-- {
			if cell := d.position.Find(piece); moving == (d.before.At(cell) != piece) {
				draw(piece, cell)
			}
		}
	}
}

func (d painter) picture() {
	if d.hasBeds() {
		for cell := range garden.Cells {
			d.bed(cell)
		}
	}
	for cell := 1; cell < garden.Cells; cell++ {
		d.link(cell-1, cell, d.Leaf)
	}
	for cell := range garden.Cells {
		if d.Hints(cell) || cell == d.Cursor {
			d.bed(cell)
		}
	}
	d.route()
	d.pieces(d.piece)
	for cell := range garden.Cells {
		d.labels(cell)
	}
}

// route draws the bee's way in the sketch.
func (d painter) route() {
	if d.Before != nil || d.Scale == board.Compact { // the smallest has room only for the numbers
		return
	}
	from := d.position.Bee()
	for _, to := range d.Sketch.Route {
		d.link(from, to, d.routeColor())
		from = to
	}
}

// routeColor stands out from the vine, and from any background.
func (d painter) routeColor() canvas.Color {
	if d.Back == 0 && !d.hasBeds() {
		return d.Gold
	}
	return d.Chalk
}

func (d painter) link(from, to int, color canvas.Color) {
	at := d.corner(from).Sub(d.pitch)
	d.canvas.Stamp(at.X, at.Y, linkStamp(link{d.comb, d.corner(to).Sub(d.corner(from))}), []canvas.Color{0, color})
}

// bedColor returns the colour round a cell's petal.
func (d painter) bedColor(cell int) canvas.Color {
	switch {
	case d.Hints(cell):
		return d.Gold
	case cell == d.Cursor:
		return d.Chalk
	case d.settled(cell):
		return d.Lawn
	case d.hasBeds():
		return d.Ground.Mix(d.colorOf(cell), 0.1)
	}
	return cmp.Or(d.Back, d.Ground)
}

func (d painter) bed(cell int) {
	d.cellBox(cell).Stamp(0, 0, bedStamp(d.comb), []canvas.Color{0, d.bedColor(cell)})
}

func (d painter) piece(piece, cell int) {
	box, color := d.boxOf(piece), d.colorOf(piece)
	text, style := withArrow(piece, cell), theme.In(color.Ink()).Strong()
	switch {
	case piece == 0:
		box.Stamp(0, 0, beeStamp(d.comb), []canvas.Color{wing: canvas.RGB(0x9cd0f8), fur: d.Gold, stripe: canvas.RGB(0x78460c)})
		text = ""
	case d.settled(cell) && !d.hasBeds(): // there is no room for a flower's shape
		if !d.position.Solved() {
			color, style = d.Lawn, theme.In(color.Legible(d.Lawn)).Strong()
		}
		box.Stamp(0, 0, petalStamp(petalPose{comb: d.comb}), []canvas.Color{blade: color})
		text = "✿" + petalLabel(piece) + "✿"
	case d.settled(cell):
		box.Stamp(0, 0, flowerStamp(d.comb), []canvas.Color{blade: color, heart: d.White})
		text, style = petalLabel(piece), canvas.On(d.White).Strong()
	default:
		pose := petalPose{d.comb, d.degreesTo(d.before.Find(piece), piece)}
		box.Stamp(0, 0, petalStamp(pose), []canvas.Color{blade: color, blush: color.Lighter(0.35)})
	}
	before, after := gappuzzle.Brackets(d.Scene, cell)
	box.Centre(box.H/2, before+text+after, style)
}

// labels writes what belongs to a cell, not to the piece on it.
func (d painter) labels(cell int) {
	box, centre := d.cellBox(cell), d.size.Div(2)
	reach := image.Pt(int(d.radius()+0.5), max(geom.Round(d.radius()/2)-1, 1))
	if d.hasBeds() {
		reach.X = min(reach.X+1, centre.X-1)
	}
	key, sketch := gappuzzle.KeyBadge(puzzle{}, d.Look, d.Scene, cell), gappuzzle.RouteBadge(d.Scene, cell, d.Badge(d.Chalk))
	box.Text(centre.X-reach.X, centre.Y-reach.Y, key.Text, key.Style)
	if cell > 0 && !d.settled(cell) {
		at, back := centre.Add(reach), d.bedColor(cell)
		box.Put(at.X, at.Y, rune('a'+cell), canvas.Style{Fore: d.colorOf(cell).Legible(back), Back: back, Bold: true})
	}
	box.Centre(centre.Y+1, sketch.Text, sketch.Style)
	if d.HintStep == board.ShowPlace && cell == d.position.Bee() {
		box.Centre(centre.Y-1, "here", d.Badge(d.Chalk))
	}
}

// thumbnail draws a letter for each piece.
func (d painter) thumbnail() {
	for cell := range garden.Cells {
		piece := d.position.At(cell)
		text, color := petalLabel(piece), d.colorOf(piece)
		if piece == 0 {
			text = "@"
		}
		if d.Scale == board.Small || d.Back == 0 && !d.Outline {
			d.cellBox(cell).Paint(color)
			d.cellBox(cell).Centre(0, text, canvas.On(color))
		} else {
			d.cellBox(cell).Text(0, 0, text, theme.In(color.Legible(d.Back)).Strong())
		}
	}
}
