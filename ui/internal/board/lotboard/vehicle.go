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

var vehicleStamp = canvas.Stamps(func(m model) canvas.Drawing {
	w := newWorkshop(m)
	w.art = canvas.NewDrawing(m.cells().X, m.cells().Y)
	switch {
	case m.square.Y == 1:
		w.counter()
	case m.square.Y == 2:
		w.toy()
	case m.length == 2:
		w.car()
	default:
		w.truck()
	}
	return w.art
})

// counter draws a vehicle in squares of one row, where there is room only for a gap on two sides.
func (w workshop) counter() {
	size, side := canvas.Pt(float64(w.cells().X), float64(2*w.cells().Y)), 0.5
	corner := canvas.Pt(0, 0.25)
	if w.square.X > 2 {
		corner.X = side
	}
	w.art.Box(paint, corner, canvas.Pt(size.X-side, size.Y), 0)
}

// toy draws a vehicle in squares of two rows. The label needs the whole of the upper one.
func (w workshop) toy() {
	size := canvas.Pt(float64(w.cells().X), float64(2*w.cells().Y))
	w.art.Box(paint, canvas.Pt(0.5, 0), canvas.Pt(size.X-0.5, size.Y-1), 0)
	switch w.faces {
	case anylot.Up:
		w.art.Box(glass, canvas.Pt(1, 1), canvas.Pt(3, 2), 0)
	case anylot.Down:
		w.art.Box(glass, canvas.Pt(1, size.Y-3), canvas.Pt(3, size.Y-2), 0)
	default:
		w.art.Box(glass, w.point(w.length-2, 0.75), w.point(w.length-1, 2), 0)
	}
	if w.model.length == 2 {
		return
	}
	cab, outer := w.length-4, 0.0
	if w.faces.Vertical() {
		outer = 1
	}
	if w.faces == anylot.Down { // the next row has the glass
		cab -= 0.5
	}
	w.art.Box(shade, w.point(cab, outer), w.point(cab+0.5, outer+2), 0)
}

func (w workshop) wheels(at ...float64) {
	outer := 0.0 // a cell cannot show the body, a tyre and the gap
	if w.across <= w.gap {
		outer = w.gap - 0.5
	}
	for _, axle := range at {
		from := w.snap(axle - w.width/8)
		w.pair(tyre, from, from+max(w.snap(w.width/4), w.along), outer, w.gap)
	}
}

func (w workshop) lamps() {
	nose := w.length - w.gap
	width := math.Floor(w.width / 5)
	switch {
	case !w.faces.Vertical():
		w.pair(headlamp, math.Ceil(nose-1), nose, w.inner()-1, max(2, math.Round(w.width/4)))
	case w.gap < 1: // a cell cannot show the body, a lamp and the gap
		w.pair(headlamp, nose, w.length, w.inner(), w.inner()+width)
	default:
		w.pair(headlamp, nose-1, nose, w.inner(), w.inner()+width)
	}
}

// window draws glass between two lengths. It widens away from the roof, and its far edge bows.
func (w workshop) window(roof, far float64) {
	narrow, wide, bow := 0.27*w.width, 0.19*w.width, 0.3*(far-roof)
	w.art.Polygon(glass,
		w.point(roof, narrow), w.point(far-bow, wide), w.point(far, 0.38*w.width),
		w.point(far, 0.62*w.width), w.point(far-bow, w.width-wide), w.point(roof, w.width-narrow))
}

// windscreen draws glass that curves forwards from a length.
func (w workshop) windscreen(from, depth float64) {
	if w.gap >= 1 {
		w.window(from, from+0.85*depth)
		return
	}
	w.band(glass, from, from+depth/2, 1, 0)
	w.band(glass, from, from+depth, 1+w.width/8, w.width/8)
}

func (w workshop) car() {
	tail, nose := w.gap, w.length-w.gap
	w.wheels(0.2*w.length, 0.8*w.length)
	w.band(paint, tail, nose, w.gap, w.width/5)
	w.lamps()
	screen := w.snap(0.6 * w.length)
	w.windscreen(screen, w.width/3)
	rear := w.snap(0.17 * w.length)
	if w.gap >= 1 {
		w.window(w.snap(0.24*w.length), w.snap(0.24*w.length)-0.17*w.width)
		return
	}
	w.band(glass, rear, rear+w.width/8, w.inner(), 0)
	if !w.faces.Vertical() { // the gap gives way to mirrors, so that the windscreen can be wide
		w.pair(paint, screen, screen+1, 0, w.gap)
	}
}

func (w workshop) truck() {
	tail, nose := w.gap, w.length-w.gap
	cab := w.snap(w.length - w.width)
	w.wheels(0.45*w.width, cab-0.45*w.width, w.length-0.5*w.width)
	w.band(shade, cab-2, cab+1, max(w.inner(), math.Floor(w.width/3)), 0)
	w.band(paint, cab+w.gap, nose, w.gap, w.width/6)
	w.lamps()
	w.windscreen(w.snap(w.length-0.55*w.width), w.width/4)
	w.band(paint, tail, cab, w.gap, 0)
	if w.gap < 1 {
		w.pair(0, 0, 1, 0, 1) // a corner in quarters of a cell would stick out
	}
	for rib := w.snap(2); rib < cab-1; rib += 2 {
		if math.Abs(rib-w.labelAt()) > 2 {
			w.band(shade, rib, rib+0.25, w.inner(), 0)
		}
	}
}
