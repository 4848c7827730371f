package lotboard

import (
	"image"
	"slices"

	"budge/game"
	"budge/game/anylot"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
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
		there.Box(dashedBorder, theme.In(car.color))
	} else {
		there.Paint(d.Gold)
		there.Stamp(0, 0, vehicleStamp(d.shapeOfVehicle(car)), []canvas.Color{paint: tint, shade: tint, glass: tint, headlamp: tint})
	}
	for step := way.Sign(); geom.Abs(step) <= geom.Abs(n); step += way.Sign() {
		at := geom.Middle(d.squareArea(leadingSquare(car.Vehicle, step)))
		d.arrowhead(at, way, theme.In(d.canvas.Back(at.X, at.Y).Contrasting()).Strong())
	}
}

// stops numbers the squares that the held vehicle can slide to.
func (d painter) stops(index int) {
	for i, n := range stopsOf(d.lot, index) {
		at := geom.Middle(d.squareArea(leadingSquare(d.cars[index].Vehicle, n)))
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
		case s.Effects[m] == board.Closer:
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
func (d painter) effect(car drawnVehicle, n int, effect board.Effect) {
	sign, color := effect.Sign(d.Look)
	style := theme.In(color.Legible(d.Ground)).Strong()
	if effect == board.Closer {
		style = d.Badge(color)
	}
	square := d.canvas.Within(d.squareArea(leadingSquare(car.Vehicle, n)))
	text := shortLabel(car.label, max(square.W-1, 1)) + sign
	right, bottom := square.W-canvas.Width(text), square.H-1
	spots := [...]image.Point{anylot.Right: {0, square.H / 2}, anylot.Left: {right, square.H / 2}, anylot.Down: {right / 2, 0}, anylot.Up: {right / 2, bottom}}
	if square.H < 3 {
		spots = [...]image.Point{anylot.Right: {0, 0}, anylot.Left: {right, bottom}, anylot.Down: {right, 0}, anylot.Up: {0, bottom}}
	}
	if square.H == 1 {
		square.Paint(0)
	}
	at := spots[directionOf(car.Vehicle, n)]
	square.Text(at.X, at.Y, text, style)
}
