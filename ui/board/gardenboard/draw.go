package gardenboard

import (
	"cmp"
	"image"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"budge/game/garden"
	"budge/ui/board"
	"budge/ui/canvas"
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
	d := painter{v, s, layouts[v.Scale], c, s.Position.(garden.Position), cmp.Or(s.Before, s.Position).(garden.Position)}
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
	return d.canvas.Sub(board.Round(board.Lerp(from.X, to.X, d.Part)), board.Round(board.Lerp(from.Y, to.Y, d.Part)), d.size.X, d.size.Y)
}

func (d painter) cellBox(cell int) canvas.Canvas {
	return d.canvas.Sub(d.corner(cell).X, d.corner(cell).Y, d.size.X, d.size.Y)
}

// atHome reports whether a cell holds its own petal, and that petal is at rest. While the method is
// shown, a petal that is home before its turn does not count, since it may have to move again.
func (d painter) atHome(cell int) bool {
	counts := !d.ShowsMethod() || d.Locked(cell)
	return counts && cell > 0 && d.position.At(cell) == cell && d.before.At(cell) == cell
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
	d.paths()
	for cell := range garden.Cells {
		if d.Hints(cell) || cell == d.Cursor || d.Awaits(cell) {
			d.hexagon(cell)
		}
	}
	if d.ShowsRoute() && d.Before == nil && d.Scale > board.Compact { // the smallest has room only for the numbers
		color := d.Marker
		if d.Back == 0 && !d.hasHexagons() { // the background may be light or dark
			color = d.Gold
		}
		d.eachRouteStep(func(from, to int) { d.link(from, to, color) })
	}
	d.eachPiece(d.piece)
	for cell := range garden.Cells {
		d.labels(cell)
	}
}

// hexagonColor returns the colour round a cell's petal.
func (d painter) hexagonColor(cell int) canvas.Color {
	switch {
	case d.Hints(cell):
		return d.Gold
	case cell == d.Cursor:
		return d.Marker
	case d.Awaits(cell):
		return d.colorOf(cell)
	case d.atHome(cell) && !d.InBackground(cell):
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
	text, style := d.petalText(piece, cell), canvas.In(color.Contrasting()).Strong()
	switch {
	case piece == 0:
		box.Stamp(0, 0, beeStamp(d.layout), []canvas.Color{wing: canvas.RGB(0x9cd0f8), fur: d.Gold, stripe: canvas.RGB(0x78460c)})
		text = ""
	case d.InBackground(cell):
		faded := cmp.Or(d.Back, d.Ground).Mix(d.Kerb, 0.3)
		stamp := petalStamp(petalPose{d.layout, d.degreesTo(cell, piece)})
		if d.atHome(cell) && d.hasHexagons() {
			stamp = flowerStamp(d.layout)
		}
		box.Stamp(0, 0, stamp, []canvas.Color{petalInk: faded, highlightInk: faded, centreInk: faded})
		text, style = petalLabel(piece), canvas.Style{Fore: color.Legible(faded), Back: faded}
	case d.atHome(cell) && !d.hasHexagons(): // there is no room for a flower's shape
		if !d.position.Solved() {
			color, style = d.Lawn, canvas.In(color.Legible(d.Lawn)).Strong()
		}
		box.Stamp(0, 0, petalStamp(petalPose{layout: d.layout}), []canvas.Color{petalInk: color})
		text = "✿" + petalLabel(piece) + "✿"
	case d.atHome(cell) && d.Locked(cell):
		box.Stamp(0, 0, flowerStamp(d.layout), []canvas.Color{petalInk: d.Leaf, centreInk: d.Lawn})
		text, style = petalLabel(piece), canvas.On(d.Lawn)
	case d.atHome(cell):
		box.Stamp(0, 0, flowerStamp(d.layout), []canvas.Color{petalInk: color, centreInk: d.White})
		text, style = petalLabel(piece), canvas.On(d.White).Strong()
	default:
		pose := petalPose{d.layout, d.degreesTo(d.before.Find(piece), piece)}
		box.Stamp(0, 0, petalStamp(pose), []canvas.Color{petalInk: color, highlightInk: color.Lighter(0.35)})
	}
	before, after := board.Brackets(d.Look, d.Scene, cell)
	box.Centre(box.H/2, before+text+after, style)
}

// petalText returns a petal's label, with the arrow towards its home unless a hint has no use for it.
func (d painter) petalText(piece, cell int) string {
	if d.ShowsRoute() || d.ShowsMethod() && !d.InHand(cell) {
		return " " + petalLabel(piece) + " "
	}
	return withArrow(piece, cell)
}

// showsOwner reports whether a cell is labelled with the petal whose home it is. While a sketch
// is shown, only the homes that it is about are: those of its starred petals, and the one under the bee.
func (d painter) showsOwner(cell int) bool {
	switch {
	case cell == 0 || d.atHome(cell) || d.ShowsMethod():
		return false
	case d.ShowsHint():
		return true
	case slices.Contains(d.Sketch.Placed, d.position.Find(cell)):
		return true
	case d.ShowsRoute():
		return false
	}
	return len(d.Sketch.Placed) == 0 || cell == d.position.Bee()
}

// hintBadge returns what a hint writes on a cell.
func (d painter) hintBadge(cell int, style canvas.Style) board.Badge {
	return board.Badge{Text: board.HintMark(d.Scene, cell, "for "+petalLabel(cell)), Style: style}
}

// labels writes a cell's key, its place in a hint's route and the petal that it wants.
func (d painter) labels(cell int) {
	box, centre := d.cellBox(cell), d.size.Div(2)
	reach := image.Pt(int(d.radius()+0.5), max(board.Round(d.radius()/2)-1, 1))
	if d.hasHexagons() {
		reach.X = min(reach.X+1, centre.X-1)
	}
	key, sketch := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell), d.hintBadge(cell, d.Badge(d.Marker))
	box.Centre(centre.Y-1, key.Text, key.Style)
	if d.showsOwner(cell) {
		at, back := centre.Add(reach), d.hexagonColor(cell)
		box.Put(at.X, at.Y, rune('a'+cell), canvas.Style{Fore: d.colorOf(cell).Legible(back), Back: back, Bold: true})
	}
	box.Centre(centre.Y+1, sketch.Text, sketch.Style)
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
			d.cellBox(cell).Text(0, 0, text, canvas.In(color.Legible(d.Back)).Strong())
		}
	}
}

// eachPath calls draw once for every two cells that touch.
func eachPath(draw func(from, to int)) {
	for from := range garden.Cells {
		for _, to := range garden.Neighbours(from) {
			if to > from {
				draw(from, to)
			}
		}
	}
}

// hasVine reports whether the vine joins two cells. It grows along the goal's spiral,
// between the pieces that are home, and is left out while a route or the method is shown.
func (d painter) hasVine(from, to int) bool {
	settled := func(cell int) bool { return d.position.At(cell) == cell && d.before.At(cell) == cell }
	return to == from+1 && settled(from) && settled(to) && !d.ShowsRoute() && !d.ShowsMethod()
}

// paths draws the ways that the bee can go, and the vine. Hexagons show by themselves which
// cells touch, and so do the petals at the smallest scale.
func (d painter) paths() {
	if !d.hasHexagons() && d.Scale > board.Compact && !d.ShowsRoute() {
		faint := cmp.Or(d.Back.Mix(d.Line, 0.5), d.Line) // so that they stay behind the petals
		eachPath(func(from, to int) { d.link(from, to, faint) })
	}
	for cell := 1; cell < garden.Cells; cell++ {
		if d.hasVine(cell-1, cell) {
			d.link(cell-1, cell, d.Leaf)
		}
	}
}

// eachRouteStep calls draw for each step of the way that a hint suggests for the bee.
func (d painter) eachRouteStep(draw func(from, to int)) {
	from := d.position.Bee()
	for _, to := range d.Sketch.Route {
		draw(from, to)
		from = to
	}
}

func (d painter) link(from, to int, color canvas.Color) {
	at := d.corner(from).Sub(d.pitch)
	d.canvas.Stamp(at.X, at.Y, linkStamp(link{d.layout, d.corner(to).Sub(d.corner(from))}), []canvas.Color{0, color})
}

// diagram draws the garden in lines and letters. Only the petals that are away from home have a box.
func (d painter) diagram() {
	if !d.ShowsRoute() {
		eachPath(func(from, to int) {
			color := d.Line
			if d.hasVine(from, to) {
				color = d.Leaf
			}
			d.diagramLink(from, to, canvas.In(color))
		})
	} else if d.Before == nil {
		d.eachRouteStep(func(from, to int) { d.diagramLink(from, to, canvas.In(d.Accent).Strong()) })
	}
	d.eachPiece(d.diagramPiece)
	for cell := range garden.Cells {
		d.diagramLabels(cell)
	}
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

func (d painter) diagramPiece(piece, cell int) {
	box, color := d.boxOf(piece).Middle(d.border.X, d.border.Y), d.colorOf(piece)
	text, style := d.petalText(piece, cell), canvas.On(color).Strong()
	before, after := board.Brackets(d.Look, d.Scene, cell)
	switch {
	case piece == 0:
		text, style = "bee", d.Badge(color)
	case d.atHome(cell):
		text, style = " "+petalLabel(piece)+"✓", canvas.In(color.Legible(d.Back))
	case d.InBackground(cell):
		style = canvas.In(color.Legible(d.Back))
	case box.H > 1:
		box.Inset(1, 1).Paint(color)
		line := cmp.Or(color.Legible(d.Back), color) // a line keeps its hue where text could not
		box.Box(lipgloss.RoundedBorder(), canvas.In(line))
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
	frame := d.cellBox(cell).Middle(d.border.X, d.border.Y)
	wanted := frame.Sub(frame.W-2, frame.H-1, 1, 1)
	if frame.H == 1 {
		frame = d.cellBox(cell)
		wanted = frame.Sub(frame.W-1, 1, 1, 1)
	}
	key, sketch := board.KeyBadge(puzzle{}, d.Look, d.Scene, cell), d.hintBadge(cell, d.Badge(d.Good))
	frame.Centre(0, key.Text, key.Style)
	frame.Text(1, frame.H-1, sketch.Text, sketch.Style)
	if d.showsOwner(cell) {
		wanted.Put(0, 0, rune('a'+cell), canvas.In(d.Dim))
	}
}
