package lotboard

import (
	"image"
	"math"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/canvas"
)

// stripeGround draws diagonal stripes on the squares that a hint says must be freed.
func (d painter) stripeGround(cells []int) {
	for _, cell := range cells {
		square := d.canvas.Within(d.cellArea(cell))
		if d.lot.At(cell) != board.None {
			square.Paint(d.Gold)
		} else {
			square.Fill('╱', canvas.Style{Fore: d.Gold.Legible(d.Ground), Back: d.Ground.Mix(d.Gold, 0.12)})
		}
	}
}

// stripeVehicles carries the stripes on over the vehicles that stand on those squares.
func (d painter) stripeVehicles(cells []int) {
	for _, cell := range cells {
		i := d.lot.At(cell)
		if i == board.None {
			continue
		}
		area, body := d.cellArea(cell), d.bodyOf(d.cars[i])
		if d.square.Y > 2 {
			body = body.Inset(1)
		}
		d.canvas.Within(area.Intersect(body)).Fill('╱', canvas.On(d.cars[i].color))
	}
}

// hintTarget draws a faint copy of the hinted vehicle where it is to go, and arrowheads on the way there.
func (d painter) hintTarget(m game.Move) {
	i, n := d.lot.SlideOf(m)
	if i == board.None {
		return
	}
	car, way := d.cars[i], directionOf(d.cars[i].Vehicle, n)
	there := d.canvas.Within(d.area(squaresOf(car.Moved(n))).Intersect(d.grid))
	tint := car.color.Mix(d.Ground.Contrasting().Contrasting(), 0.45) // towards black or white, which keeps its hue in 256 colours
	if d.Outline {
		there.Box(dashedBorder, canvas.In(car.color))
	} else {
		there.Paint(d.Gold)
		there.Stamp(0, 0, vehicleStamp(d.shapeOfVehicle(car)), []canvas.Color{paint: tint, shade: tint, glass: tint, headlamp: tint})
	}
	for step := way.Sign(); board.Abs(step) <= board.Abs(n); step += way.Sign() {
		at := board.Middle(d.squareArea(leadingSquare(car.Vehicle, step)))
		d.arrowhead(at, way, canvas.In(d.canvas.Back(at.X, at.Y).Contrasting()).Strong())
	}
}

// stops numbers the squares that the held vehicle can slide to.
func (d painter) stops(index int) {
	for i, n := range stopsOf(d.lot, index) {
		at := board.Middle(d.squareArea(leadingSquare(d.cars[index].Vehicle, n)))
		d.canvas.Put(at.X, at.Y, rune('1'+i), d.Badge(d.Gold))
	}
}

// effects labels each slide on the square that its leading end would reach.
// Where labels lie on each other, those that matter most come last: the slides
// that lead closer, and then those of the vehicle under the cursor.
func (d painter) effects(s board.Scene, under int) {
	weight := func(m game.Move) int {
		switch {
		case d.lot.At(m.From) == under:
			return 2
		case s.Effects[m] == solver.Closer:
			return 1
		}
		return 0
	}
	moves := s.Position.Moves()
	slices.SortStableFunc(moves, func(a, b game.Move) int { return weight(a) - weight(b) })
	for _, m := range moves {
		if effect, known := s.Effects[m]; known {
			i, n := d.lot.SlideOf(m)
			d.effect(d.cars[i], n, effect)
		}
	}
}

// effect labels one slide on the square that it reaches. Four slides can reach one
// square, so each label is at the side that its vehicle comes from:
//
//	+--------+
//	|   B=   |
//	|A✓    C×|
//	|   D=   |
//	+--------+
func (d painter) effect(car drawnVehicle, n int, effect solver.Effect) {
	sign, color := board.SignOf(effect, d.Look)
	style := canvas.In(color.Legible(d.Ground)).Strong()
	if effect == solver.Closer {
		style = d.Badge(color)
	}
	square := d.canvas.Within(d.squareArea(leadingSquare(car.Vehicle, n)))
	text := shortLabel(car.label, max(square.W-1, 1)) + sign
	right, bottom := square.W-canvas.Width(text), square.H-1
	spots := [...]image.Point{lot.Right: {0, square.H / 2}, lot.Left: {right, square.H / 2}, lot.Down: {right / 2, 0}, lot.Up: {right / 2, bottom}}
	if square.H < 3 {
		spots = [...]image.Point{lot.Right: {0, 0}, lot.Left: {right, bottom}, lot.Down: {right, 0}, lot.Up: {0, bottom}}
	}
	if square.H == 1 {
		square.Paint(0)
	}
	at := spots[directionOf(car.Vehicle, n)]
	square.Text(at.X, at.Y, text, style)
}

// waitArrows draws an arrow from each vehicle to the one that it waits for.
func (d painter) waitArrows(waits []coach.Wait) {
	type head struct {
		at  image.Point
		way lot.Exit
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
func (d painter) connect(from, to drawnVehicle) (image.Point, lot.Exit) {
	last := board.NearestIn(squaresOf(to.Vehicle), squaresOf(from.Vehicle).Min)
	first := board.NearestIn(squaresOf(from.Vehicle), last)
	at, end := board.Middle(d.squareArea(first)), board.Middle(d.squareArea(last))
	source, target := d.bodyOf(from), d.bodyOf(to)
	way := lot.Right
	for !at.In(target) {
		step := image.Pt(board.Clamp(end.X-at.X, -1, 1), 0)
		if step.X == 0 || from.Down && at.Y != end.Y {
			step = image.Pt(0, board.Clamp(end.Y-at.Y, -1, 1))
		}
		way = directionOf(lot.Vehicle{Down: step.Y != 0}, step.X+step.Y)
		if !at.In(source) {
			d.shaft(at, way)
		}
		at = at.Add(step)
	}
	return at, way
}

func (d painter) shaft(at image.Point, way lot.Exit) {
	style := canvas.In(d.Marker.Legible(d.canvas.Back(at.X, at.Y))).Strong()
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
func (d painter) arrowhead(at image.Point, way lot.Exit, style canvas.Style) {
	if d.boldArrows() {
		d.canvas.Stamp(at.X-3, at.Y-1, headStamp(way), []canvas.Color{0, d.Marker})
		return
	}
	d.canvas.Put(at.X, at.Y, arrowheads[way], style)
}

// headStamp draws a triangle round the lower half of cell 3 in row 1, where a bold shaft runs.
var headStamp = canvas.Stamps(func(way lot.Exit) canvas.Drawing {
	art, centre := canvas.NewDrawing(7, 4), canvas.Pt(3.5, 3.5)
	angle := [...]float64{lot.Right: 0, lot.Down: 0.5, lot.Left: 1, lot.Up: 1.5}[way] * math.Pi
	base := centre.Toward(angle, -1.5)
	art.Polygon(1, centre.Toward(angle, 2), base.Toward(angle+math.Pi/2, 2.5), base.Toward(angle-math.Pi/2, 2.5))
	return art
})
