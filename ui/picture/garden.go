package picture

import (
	"math"

	"budge/game/garden"
	"budge/ui/canvas"
	"budge/ui/style"
)

const (
	hexBorder  = 14                   // the margin round the cells
	rowPitch   = Unit * 0.86602540378 // of a honeycomb whose cells are a unit apart
	cellRadius = rowPitch * 2 / 3     // from the middle of a cell to a corner

	gardenWidth, gardenHeight = 5*Unit + 2*hexBorder, 4*rowPitch + 2*cellRadius + 2*hexBorder
)

// hexCentre returns the middle of a cell, from the middle of the garden.
func hexCentre(cell int) canvas.Point {
	h := garden.Spiral(cell)
	return canvas.Pt((float64(h.Q)+float64(h.R)/2)*Unit, -float64(h.R)*rowPitch)
}

func hexagon(centre canvas.Point, radius, rounding float64) Path {
	var corners [6]canvas.Point
	for i := range corners {
		corners[i] = centre.Polar(radius, (float64(i)+0.5)*math.Pi/3)
	}
	return Polygon(rounding, corners[:]...)
}

func drawGarden(pen Pen, colors *style.Theme, s Scene) {
	p := s.Position.(garden.Position)
	pen = pen.At(gardenWidth/2, gardenHeight/2)
	var border, soil Path
	for cell := range garden.Cells {
		border = append(border, hexagon(hexCentre(cell), cellRadius+hexBorder, 14)...)
		soil = append(soil, hexagon(hexCentre(cell), cellRadius+4, 9)...)
	}
	pen.Fill(border, colors.Kerb)
	pen.Fill(soil, colors.Ground)
	for cell := range garden.Cells {
		if cell == p.Bee() || s.HasMove() && cell == s.Move.From {
			pen.Fill(hexagon(hexCentre(cell), cellRadius-3.5, 9), colors.Gold.Mix(white, 0.8))
		} else {
			petal(pen, colors, p.At(cell), hexCentre(cell), s.Thumbnail)
		}
	}
	at := hexCentre(p.Bee())
	if s.HasMove() {
		from := hexCentre(s.Move.From)
		petal(pen, colors, p.At(s.Move.From), from.Towards(at, s.Progress), s.Thumbnail)
		at = at.Towards(from, s.Progress)
	}
	bee(pen.At(at.X, at.Y), colors, math.Sin(math.Pi*s.Progress))
	if s.HasArrow() {
		from := hexCentre(s.Move.From)
		Arrow(pen, colors, from.Towards(at, 0.25), from.Towards(at, 0.74))
	}
}

func petal(pen Pen, colors *style.Theme, piece int, at canvas.Point, small bool) {
	paint, name, font := colors.Along(piece-1, garden.Cells-1), string(rune('a'+piece)), Font{Size: 44, Bold: true}
	if small {
		font.Size = 58
	}
	pen = pen.At(at.X, at.Y)
	pen.Fill(hexagon(canvas.Pt(0, 0), cellRadius-3.5, 9), paint.Mix(nearBlack, 0.28))
	pen.Fill(hexagon(canvas.Pt(0, -1.5), cellRadius-7, 8), paint)
	pen.At(0, BaselineOffset(name, font)-1.5).Text(name, font, Centre, paint.Contrasting())
}

var wing = canvas.RGB(0xd6eeff)

// bee draws the bee round the pen's origin, facing right, at a height of flight from 0 to 1.
func bee(pen Pen, colors *style.Theme, height float64) {
	const long, wide = 34, 23
	pen = pen.At(3, 7-16*height).Scaled(0.92 + 0.25*height)
	for _, w := range []Path{
		Ellipse(canvas.Pt(-15, -29), 17, 10.5, 0.95),
		Ellipse(canvas.Pt(1, -31), 17, 10.5, -1.3),
	} {
		pen.Fill(w, wing)
		pen.Stroke(w, wing.Mix(nearBlack, 0.6), 2.2)
	}
	feeler := From(19, -18).Curve(20, -25, 23, -29, 28, -31)
	pen.Stroke(feeler, nearBlack, 2.4)
	pen.Fill(Circle(28, -31, 3), nearBlack)
	pen.Fill(Polygon(1, canvas.Pt(-31, -6), canvas.Pt(-45, 0), canvas.Pt(-31, 6)), nearBlack)
	body := Ellipse(canvas.Pt(0, 0), long, wide, 0)
	pen.Fill(body, colors.Gold)
	edge := func(x float64) float64 { return wide * math.Sqrt(1-x*x/long/long) }
	for _, left := range []float64{-21, -4} {
		right := left + 9
		pen.Fill(From(left, -edge(left)).Line(right, -edge(right)).
			Curve(right-5, -8, right-5, 8, right, edge(right)).Line(left, edge(left)).
			Curve(left-5, 8, left-5, -8, left, -edge(left)).Close(), nearBlack)
	}
	pen.Stroke(body, nearBlack, 2.6)
	pen.Fill(Circle(20, -5, 3.8), nearBlack)
	pen.Stroke(From(16, 6).Curve(18, 11, 24, 11, 27, 6), nearBlack, 2.2)
}
