package gardenboard

import (
	"budge/game/garden"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
)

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
		eachPath(func(from, to int) { d.link(from, to, d.pathColor()) })
	}
	for cell := 1; cell < garden.Cells; cell++ {
		if d.hasVine(cell-1, cell) {
			d.link(cell-1, cell, d.Leaf)
		}
	}
}

// pathColor is faint, so that the paths stay behind the petals.
func (d painter) pathColor() canvas.Color {
	if d.Back == 0 {
		return d.Line
	}
	return d.Back.Mix(d.Line, 0.5)
}

// route draws the way that a hint suggests for the bee.
func (d painter) route() {
	if d.Before != nil || d.Scale == board.Compact { // the smallest has room only for the numbers
		return
	}
	d.eachRouteStep(func(from, to int) { d.link(from, to, d.routeColor()) })
}

func (d painter) eachRouteStep(draw func(from, to int)) {
	from := d.position.Bee()
	for _, to := range d.Sketch.Route {
		draw(from, to)
		from = to
	}
}

// routeColor returns a colour that stands out from any background.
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
