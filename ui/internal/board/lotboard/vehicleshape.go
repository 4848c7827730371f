package lotboard

import (
	"image"
	"math"

	"budge/game/anylot"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

// A vehicleShape is all that decides a vehicle's picture, apart from its colour.
type vehicleShape struct {
	square image.Point
	length int
	faces  anylot.Exit
}

func (m vehicleShape) cells() image.Point {
	if m.faces.Vertical() {
		return image.Pt(m.square.X, m.length*m.square.Y)
	}
	return image.Pt(m.length*m.square.X, m.square.Y)
}

// labelCell returns the cell for the middle of the label.
func (m vehicleShape) labelCell(outline bool) image.Point {
	at := geom.Middle(image.Rectangle{Max: m.cells()})
	if outline || m.square.Y <= 2 {
		return at
	}
	a := newVehicleArt(m)
	p := a.point(a.labelAt(), a.width/2-0.01)
	return image.Pt(int(p.X), int(p.Y/2))
}

// A vehicleArt draws a vehicle as seen from above. Its coordinates are the
// vehicle's own, so that one routine draws all four directions:
//
//	        0 ─── along ───► length
//	     0  ┌──────────────┐
//	across  │ tail    nose │
//	 width  └──────────────┘
type vehicleArt struct {
	vehicleShape
	drawing               canvas.Drawing
	length, width         float64
	margin                float64 // the empty space all round the body
	cellAlong, cellAcross float64 // the size of a terminal cell, along the vehicle and across it
}

func newVehicleArt(m vehicleShape) vehicleArt {
	size := m.cells()
	a := vehicleArt{vehicleShape: m, length: float64(size.X), width: float64(2 * size.Y), margin: 0.5, cellAlong: 1, cellAcross: 2}
	if m.faces.Vertical() {
		a.length, a.width = a.width, a.length
		a.cellAlong, a.cellAcross = 2, 1
	}
	if m.square.Y >= 5 {
		a.margin = 1
	}
	return a
}

// point converts the vehicle's own coordinates to those of the drawing.
func (a vehicleArt) point(along, across float64) canvas.Point {
	if a.faces.Sign() < 0 {
		along = a.length - along
	}
	if a.faces.Vertical() {
		return canvas.Pt(across, along)
	}
	return canvas.Pt(along, across)
}

// fillAcross fills the width of the vehicle between two distances from its tail, less an inset on each side.
func (a vehicleArt) fillAcross(ink canvas.Ink, from, to, inset, radius float64) {
	a.drawing.Box(ink, a.point(from, inset), a.point(to, a.width-inset), radius)
}

// fillSides fills two mirrored strips, such as a pair of wheels. Outer and inner are distances from the nearer side.
func (a vehicleArt) fillSides(ink canvas.Ink, from, to, outer, inner float64) {
	a.drawing.Box(ink, a.point(from, outer), a.point(to, inner), 0)
	a.drawing.Box(ink, a.point(from, a.width-outer), a.point(to, a.width-inner), 0)
}

// snap rounds a distance from the tail to the nearest edge of a terminal cell.
func (a vehicleArt) snap(along float64) float64 { return math.Round(along/a.cellAlong) * a.cellAlong }

// innerMargin returns the distance from a side to the first terminal cell that lies wholly on the body.
func (a vehicleArt) innerMargin() float64 {
	return math.Ceil((a.margin+0.01)/a.cellAcross) * a.cellAcross
}

// labelAt returns the distance from the tail to the middle of the label's cell.
func (a vehicleArt) labelAt() float64 {
	at := 0.42 * a.length
	if a.vehicleShape.length > 2 {
		at = (a.length - 0.8*a.width) / 2
	}
	return math.Floor(at/a.cellAlong)*a.cellAlong + a.cellAlong/2
}
