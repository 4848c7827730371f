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
	layout
	canvas           canvas.Canvas
	position, before garden.Position
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := painter{View: v, Scene: s, layout: layouts[v.Scale], canvas: c, position: s.Position.(garden.Position)}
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

// atHome reports whether a cell holds its own petal, and that petal is at rest.
func (d painter) atHome(cell int) bool {
	return cell > 0 && d.position.At(cell) == cell && d.before.At(cell) == cell
}

// eachPiece calls draw for every piece from back to front: those at rest, then those that are moving.
// Within each group the bee comes last.
func (d painter) eachPiece(draw func(piece, cell int)) {
	for _, moving := range []bool{false, true} {
		for piece := garden.Cells - 1; piece >= 0; piece-- {
			if cell := d.position.Find(piece); moving == (d.before.At(cell) != piece) {
				draw(piece, cell)
			}
		}
	}
}

func (d painter) picture() {
	if d.hasHexagons() {
		for cell := range garden.Cells {
			d.hexagon(cell)
		}
	}
	for cell := 1; cell < garden.Cells; cell++ {
		d.link(cell-1, cell, d.Leaf)
	}
	for cell := range garden.Cells {
		if d.Hints(cell) || cell == d.Cursor {
			d.hexagon(cell)
		}
	}
	d.route()
	d.eachPiece(d.piece)
	for cell := range garden.Cells {
		d.labels(cell)
	}
}

// route draws the path that a hint suggests for the bee.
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

// routeColor returns a colour that stands out from the vine, and from any background.
func (d painter) routeColor() canvas.Color {
	if d.Back == 0 && !d.hasHexagons() {
		return d.Gold
	}
	return d.Marker
}

func (d painter) link(from, to int, color canvas.Color) {
	at := d.corner(from).Sub(d.pitch)
	d.canvas.Stamp(at.X, at.Y, linkStamp(link{d.layout, d.corner(to).Sub(d.corner(from))}), []canvas.Color{0, color})
}

// hexagonColor returns the colour round a cell's petal.
func (d painter) hexagonColor(cell int) canvas.Color {
	switch {
	case d.Hints(cell):
		return d.Gold
	case cell == d.Cursor:
		return d.Marker
	case d.atHome(cell):
		return d.Lawn
	case d.hasHexagons():
		return d.Ground.Mix(d.colorOf(cell), 0.1)
	}
	return cmp.Or(d.Back, d.Ground)
}

func (d painter) hexagon(cell int) {
	d.cellBox(cell).Stamp(0, 0, hexagonStamp(d.layout), []canvas.Color{0, d.hexagonColor(cell)})
}

func (d painter) piece(piece, cell int) {
	box, color := d.boxOf(piece), d.colorOf(piece)
	text, style := withArrow(piece, cell), theme.In(color.Contrasting()).Strong()
	switch {
	case piece == 0:
		box.Stamp(0, 0, beeStamp(d.layout), []canvas.Color{wing: canvas.RGB(0x9cd0f8), fur: d.Gold, stripe: canvas.RGB(0x78460c)})
		text = ""
	case d.atHome(cell) && !d.hasHexagons(): // there is no room for a flower's shape
		if !d.position.Solved() {
			color, style = d.Lawn, theme.In(color.Legible(d.Lawn)).Strong()
		}
		box.Stamp(0, 0, petalStamp(petalPose{layout: d.layout}), []canvas.Color{petalInk: color})
		text = "✿" + petalLabel(piece) + "✿"
	case d.atHome(cell):
		box.Stamp(0, 0, flowerStamp(d.layout), []canvas.Color{petalInk: color, centreInk: d.White})
		text, style = petalLabel(piece), canvas.On(d.White).Strong()
	default:
		pose := petalPose{d.layout, d.degreesTo(d.before.Find(piece), piece)}
		box.Stamp(0, 0, petalStamp(pose), []canvas.Color{petalInk: color, highlightInk: color.Lighter(0.35)})
	}
	before, after := gappuzzle.Brackets(d.Scene, cell)
	box.Centre(box.H/2, before+text+after, style)
}

// labels writes a cell's key, its place in a hint's route and the petal that it wants.
func (d painter) labels(cell int) {
	box, centre := d.cellBox(cell), d.size.Div(2)
	reach := image.Pt(int(d.radius()+0.5), max(geom.Round(d.radius()/2)-1, 1))
	if d.hasHexagons() {
		reach.X = min(reach.X+1, centre.X-1)
	}
	key, sketch := gappuzzle.KeyBadge(puzzle{}, d.Look, d.Scene, cell), gappuzzle.RouteBadge(d.Scene, cell, d.Badge(d.Marker))
	box.Text(centre.X-reach.X, centre.Y-reach.Y, key.Text, key.Style)
	if cell > 0 && !d.atHome(cell) {
		at, back := centre.Add(reach), d.hexagonColor(cell)
		box.Put(at.X, at.Y, rune('a'+cell), canvas.Style{Fore: d.colorOf(cell).Legible(back), Back: back, Bold: true})
	}
	box.Centre(centre.Y+1, sketch.Text, sketch.Style)
	if d.HintStep == board.ShowPlace && cell == d.position.Bee() {
		box.Centre(centre.Y-1, "here", d.Badge(d.Marker))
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
		unknownBackground := d.Back == 0 && !d.Outline
		if d.Scale == board.Small || unknownBackground {
			d.cellBox(cell).Paint(color)
			d.cellBox(cell).Centre(0, text, canvas.On(color))
		} else {
			d.cellBox(cell).Text(0, 0, text, theme.In(color.Legible(d.Back)).Strong())
		}
	}
}
