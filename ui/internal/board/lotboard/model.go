package lotboard

import (
	"image"
	"math"

	"budge/game/anylot"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

// A model is the shape of a vehicle at one scale.
type model struct {
	square image.Point
	length int
	faces  anylot.Exit
}

func (m model) cells() image.Point {
	if m.faces.Vertical() {
		return image.Pt(m.square.X, m.length*m.square.Y)
	}
	return image.Pt(m.length*m.square.X, m.square.Y)
}

// roof returns the cell for the middle of the label.
func (m model) roof(outline bool) image.Point {
	at := geom.Middle(image.Rectangle{Max: m.cells()})
	if outline || m.square.Y <= 2 {
		return at
	}
	w := newWorkshop(m)
	p := w.point(w.labelAt(), w.width/2-0.01)
	return image.Pt(int(p.X), int(p.Y/2))
}

// A workshop draws a vehicle from above, in lengths from its tail and from one side.
type workshop struct {
	model
	art           canvas.Drawing
	length, width float64
	gap           float64 // all round the body
	along, across float64 // the size of a cell
}

func newWorkshop(m model) workshop {
	size := m.cells()
	w := workshop{model: m, length: float64(size.X), width: float64(2 * size.Y), gap: 0.5, along: 1, across: 2}
	if m.faces.Vertical() {
		w.length, w.width, w.along, w.across = w.width, w.length, 2, 1
	}
	if m.square.Y >= 5 {
		w.gap = 1
	}
	return w
}

func (w workshop) point(along, across float64) canvas.Point {
	if w.faces.Sign() < 0 {
		along = w.length - along
	}
	if w.faces.Vertical() {
		return canvas.Pt(across, along)
	}
	return canvas.Pt(along, across)
}

// band fills the vehicle between two lengths from its tail, but for a margin on each side.
func (w workshop) band(ink canvas.Ink, from, to, margin, radius float64) {
	w.art.Box(ink, w.point(from, margin), w.point(to, w.width-margin), radius)
}

// pair fills a strip on each side, between two distances from that side.
func (w workshop) pair(ink canvas.Ink, from, to, outer, inner float64) {
	w.art.Box(ink, w.point(from, outer), w.point(to, inner), 0)
	w.art.Box(ink, w.point(from, w.width-outer), w.point(to, w.width-inner), 0)
}

// snap moves a length from the tail to the nearest edge of a cell.
func (w workshop) snap(along float64) float64 { return math.Round(along/w.along) * w.along }

// inner is the margin from which on cells hold nothing but the body.
func (w workshop) inner() float64 { return math.Ceil((w.gap+0.01)/w.across) * w.across }

// labelAt returns a length from the tail that is well inside the label's cell.
func (w workshop) labelAt() float64 {
	at := 0.42 * w.length
	if w.model.length > 2 {
		at = (w.length - 0.8*w.width) / 2
	}
	return math.Floor(at/w.along)*w.along + w.along/2
}
