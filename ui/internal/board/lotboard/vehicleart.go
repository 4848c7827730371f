package lotboard

import (
	"math"

	"budge/game/anylot"
	"budge/ui/internal/canvas"
)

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
	case anylot.Up:
		a.drawing.Box(glass, canvas.Pt(1, 1), canvas.Pt(3, 2), 0)
	case anylot.Down:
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
	if a.faces == anylot.Down { // the next row has the glass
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
