package lotboard

import (
	"image"
	"math"

	"budge/game/anylot"
	"budge/internal/explain"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// waitArrows draws an arrow from each vehicle to the one that it waits for.
func (d painter) waitArrows(waits []explain.Wait) {
	type head struct {
		at  image.Point
		way anylot.Exit
	}
	var heads []head
	for _, wait := range waits {
		who, blocker := vehicleAt(d.lot, wait.Who), vehicleAt(d.lot, wait.For)
		if who == board.None || blocker == board.None || who == blocker {
			continue
		}
		at, way := d.connect(d.cars[who], d.cars[blocker])
		heads = append(heads, head{at, way})
	}
	for _, h := range heads { // the heads are drawn last, so that no shaft crosses one
		if h.way.Vertical() && d.square.X > 4 && !d.boldArrows() {
			d.canvas.Text(h.at.X-1, h.at.Y, "   ", d.Badge(d.Marker))
		}
		d.arrowhead(h.at, h.way, d.Badge(d.Marker))
	}
}

// connect draws the shaft of an arrow, along a vehicle's lane and then, if need be,
// across to the other vehicle. It returns the place and the direction of the head.
//
//	A A ━━━┓
//	       ▼
//	       B
func (d painter) connect(from, to drawnVehicle) (image.Point, anylot.Exit) {
	last := geom.NearestIn(squaresOf(to.Vehicle), squaresOf(from.Vehicle).Min)
	first := geom.NearestIn(squaresOf(from.Vehicle), last)
	at, end := geom.Middle(d.squareArea(first)), geom.Middle(d.squareArea(last))
	source, target := d.bodyOf(from), d.bodyOf(to)
	way := anylot.Right
	for !at.In(target) {
		step := image.Pt(geom.Clamp(end.X-at.X, -1, 1), 0)
		if step.X == 0 || from.Down && at.Y != end.Y {
			step = image.Pt(0, geom.Clamp(end.Y-at.Y, -1, 1))
		}
		way = directionOf(anylot.Vehicle{Down: step.Y != 0}, step.X+step.Y)
		if !at.In(source) {
			d.shaft(at, way)
		}
		at = at.Add(step)
	}
	return at, way
}

func (d painter) shaft(at image.Point, way anylot.Exit) {
	style := theme.In(d.Marker.Legible(d.canvas.Back(at.X, at.Y))).Strong()
	switch top := float64(at.Y); {
	case d.boldArrows() && way.Vertical():
		d.canvas.Column(at.X, top, top+1, d.Marker)
	case d.boldArrows():
		d.canvas.Column(at.X, top+0.5, top+1, d.Marker)
	case way.Vertical():
		d.canvas.Put(at.X, at.Y, '┃', style)
	default:
		d.canvas.Put(at.X, at.Y, '━', style)
	}
}

// boldArrows reports whether squares are so large that an arrow of glyphs would be lost in them.
func (d painter) boldArrows() bool { return !d.Outline && d.square.Y >= 5 }

// arrowhead draws the head of an arrow: a glyph in one cell or, for bold arrows, a triangle round that cell.
func (d painter) arrowhead(at image.Point, way anylot.Exit, style canvas.Style) {
	if d.boldArrows() {
		d.canvas.Stamp(at.X-3, at.Y-1, headStamp(way), []canvas.Color{0, d.Marker})
		return
	}
	d.canvas.Put(at.X, at.Y, arrowheads[way], style)
}

// headStamp draws a triangle round the lower half of cell 3 in row 1, where a bold shaft runs.
var headStamp = canvas.Stamps(func(way anylot.Exit) canvas.Drawing {
	art, centre := canvas.NewDrawing(7, 4), canvas.Pt(3.5, 3.5)
	angle := [...]float64{anylot.Right: 0, anylot.Down: 0.5, anylot.Left: 1, anylot.Up: 1.5}[way] * math.Pi
	base := centre.Toward(angle, -1.5)
	art.Polygon(1, centre.Toward(angle, 2), base.Toward(angle+math.Pi/2, 2.5), base.Toward(angle-math.Pi/2, 2.5))
	return art
})
