package lotboard

import (
	"image"
	"math"

	"budge/game/lot"
	"budge/ui/board"
	"budge/ui/canvas"
)

// A vehicleShape is all that decides a vehicle's picture, apart from its colour.
type vehicleShape struct {
	square image.Point
	length int
	faces  lot.Exit
}

func (m vehicleShape) cells() image.Point {
	if m.faces.Vertical() {
		return image.Pt(m.square.X, m.length*m.square.Y)
	}
	return image.Pt(m.length*m.square.X, m.square.Y)
}

// labelCell returns the cell for the middle of the label.
func (m vehicleShape) labelCell(outline bool) image.Point {
	at := board.Middle(image.Rectangle{Max: m.cells()})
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

// The inks of a vehicle.
const (
	tyre canvas.Ink = iota + 1
	paint
	shade
	glass
	headlamp
)

func vehiclePalette(color canvas.Color) []canvas.Color {
	return []canvas.Color{
		tyre: canvas.RGB(0x08090c), paint: color, shade: color.Darker(0.25),
		glass: canvas.RGB(0x0c1220).Mix(color, 0.08), headlamp: canvas.RGB(0xfff8c0),
	}
}

var vehicleStamp = canvas.Stamps(func(m vehicleShape) canvas.Drawing {
	a := newVehicleArt(m)
	a.drawing = canvas.NewDrawing(m.cells().X, m.cells().Y)
	switch {
	case m.square.Y == 1:
		a.oneRow()
	case m.square.Y == 2:
		a.twoRows()
	case m.length == 2:
		a.car()
	default:
		a.truck()
	}
	return a.drawing
})

// oneRow draws a vehicle where a square is one row high: a plain box, with a thin margin between it and its neighbours.
func (a vehicleArt) oneRow() {
	size, side := canvas.Pt(float64(a.cells().X), float64(2*a.cells().Y)), 0.5
	corner := canvas.Pt(0, 0.25)
	if a.square.X > 2 {
		corner.X = side
	}
	a.drawing.Box(paint, corner, canvas.Pt(size.X-side, size.Y), 0)
}

// twoRows draws a vehicle where a square is two rows high. The label needs the whole of the upper row.
func (a vehicleArt) twoRows() {
	size := canvas.Pt(float64(a.cells().X), float64(2*a.cells().Y))
	a.drawing.Box(paint, canvas.Pt(0.5, 0), canvas.Pt(size.X-0.5, size.Y-1), 0)
	switch a.faces {
	case lot.Up:
		a.drawing.Box(glass, canvas.Pt(1, 1), canvas.Pt(3, 2), 0)
	case lot.Down:
		a.drawing.Box(glass, canvas.Pt(1, size.Y-3), canvas.Pt(3, size.Y-2), 0)
	default:
		a.drawing.Box(glass, a.point(a.length-2, 0.75), a.point(a.length-1, 2), 0)
	}
	if a.vehicleShape.length == 2 {
		return
	}
	cab, outer := a.length-4, 0.0
	if a.faces.Vertical() {
		outer = 1
	}
	if a.faces == lot.Down { // the next row has the glass
		cab -= 0.5
	}
	a.drawing.Box(shade, a.point(cab, outer), a.point(cab+0.5, outer+2), 0)
}

func (a vehicleArt) wheels(at ...float64) {
	outer := 0.0 // a cell has two colours, so it cannot show body, tyre and margin
	if a.cellAcross <= a.margin {
		outer = a.margin - 0.5
	}
	for _, axle := range at {
		from := a.snap(axle - a.width/8)
		a.fillSides(tyre, from, from+max(a.snap(a.width/4), a.cellAlong), outer, a.margin)
	}
}

func (a vehicleArt) lamps() {
	nose := a.length - a.margin
	width := math.Floor(a.width / 5)
	switch {
	case !a.faces.Vertical():
		a.fillSides(headlamp, math.Ceil(nose-1), nose, a.innerMargin()-1, max(2, math.Round(a.width/4)))
	case a.margin < 1: // a cell has two colours, so it cannot show body, lamp and margin
		a.fillSides(headlamp, nose, a.length, a.innerMargin(), a.innerMargin()+width)
	default:
		a.fillSides(headlamp, nose-1, nose, a.innerMargin(), a.innerMargin()+width)
	}
}

// window draws glass between two distances from the tail. It widens away from the roof, and its far edge is curved.
func (a vehicleArt) window(labelCell, far float64) {
	narrow, wide, bow := 0.27*a.width, 0.19*a.width, 0.3*(far-labelCell)
	a.drawing.Polygon(glass,
		a.point(labelCell, narrow), a.point(far-bow, wide), a.point(far, 0.38*a.width),
		a.point(far, 0.62*a.width), a.point(far-bow, a.width-wide), a.point(labelCell, a.width-narrow))
}

// windscreen draws glass that curves forwards, starting at a distance from the tail.
func (a vehicleArt) windscreen(from, depth float64) {
	if a.margin >= 1 {
		a.window(from, from+0.85*depth)
		return
	}
	a.fillAcross(glass, from, from+depth/2, 1, 0)
	a.fillAcross(glass, from, from+depth, 1+a.width/8, a.width/8)
}

func (a vehicleArt) car() {
	tail, nose := a.margin, a.length-a.margin
	a.wheels(0.2*a.length, 0.8*a.length)
	a.fillAcross(paint, tail, nose, a.margin, a.width/5)
	a.lamps()
	screen := a.snap(0.6 * a.length)
	a.windscreen(screen, a.width/3)
	rear := a.snap(0.17 * a.length)
	if a.margin >= 1 {
		a.window(a.snap(0.24*a.length), a.snap(0.24*a.length)-0.17*a.width)
		return
	}
	a.fillAcross(glass, rear, rear+a.width/8, a.innerMargin(), 0)
	if !a.faces.Vertical() { // wing mirrors fill the margin, so that the windscreen can be wide
		a.fillSides(paint, screen, screen+1, 0, a.margin)
	}
}

func (a vehicleArt) truck() {
	tail, nose := a.margin, a.length-a.margin
	cab := a.snap(a.length - a.width)
	a.wheels(0.45*a.width, cab-0.45*a.width, a.length-0.5*a.width)
	a.fillAcross(shade, cab-2, cab+1, max(a.innerMargin(), math.Floor(a.width/3)), 0)
	a.fillAcross(paint, cab+a.margin, nose, a.margin, a.width/6)
	a.lamps()
	a.windscreen(a.snap(a.length-0.55*a.width), a.width/4)
	a.fillAcross(paint, tail, cab, a.margin, 0)
	if a.margin < 1 {
		a.fillSides(0, 0, 1, 0, 1) // a corner in quarters of a cell would stick out
	}
	for rib := a.snap(2); rib < cab-1; rib += 2 {
		if math.Abs(rib-a.labelAt()) > 2 {
			a.fillAcross(shade, rib, rib+0.25, a.innerMargin(), 0)
		}
	}
}
