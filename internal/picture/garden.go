package picture

import (
	"image/color"
	"math"

	"budge/game"
	"budge/game/garden"
	"budge/internal/picture/vector"
)

// gardenBoard is the [art.Board] of the garden.
type gardenBoard struct{}

const (
	hexBorder  = 14                   // the margin round the cells
	rowPitch   = Unit * 0.86602540378 // of a honeycomb whose cells are a unit apart
	cellRadius = rowPitch * 2 / 3     // from the middle of a cell to a corner
)

// Goal returns the one position that wins.
func (gardenBoard) Goal() game.Position { return garden.Goal() }

// Size returns the size of the board with its border.
func (gardenBoard) Size(game.Position) (width, height float64) {
	return 5*Unit + 2*hexBorder, 4*rowPitch + 2*cellRadius + 2*hexBorder
}

// hexCentre returns the middle of a cell, from the middle of the garden.
func hexCentre(cell int) vector.Point {
	h := garden.Spiral(cell)
	return vector.Point{X: (float64(h.Q) + float64(h.R)/2) * Unit, Y: -float64(h.R) * rowPitch}
}

func hexagon(centre vector.Point, radius, rounding float64) vector.Path {
	var corners [6]vector.Point
	for i := range corners {
		corners[i] = centre.Polar(radius, (float64(i)+0.5)*math.Pi/3)
	}
	return vector.Polygon(rounding, corners[:]...)
}

// Draw draws the board, the pieces, and last the move.
func (b gardenBoard) Draw(pen vector.Pen, colors *Palette, s Scene) {
	p := s.Position.(garden.Position)
	width, height := b.Size(p)
	pen = pen.At(width/2, height/2)
	var border, soil vector.Path
	for cell := range garden.Cells {
		border = append(border, hexagon(hexCentre(cell), cellRadius+hexBorder, 14)...)
		soil = append(soil, hexagon(hexCentre(cell), cellRadius+4, 9)...)
	}
	pen.Fill(border, colors.Kerb)
	pen.Fill(soil, colors.Ground)
	for cell := range garden.Cells {
		if cell == p.Bee() || s.HasMove() && cell == s.Move.From {
			pen.Fill(hexagon(hexCentre(cell), cellRadius-3.5, 9), Mix(colors.Gold, White, 0.8))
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

func petal(pen vector.Pen, colors *Palette, piece int, at vector.Point, small bool) {
	paint, name, font := colors.Petals[piece-1], string(rune('a'+piece)), vector.Font{Size: 44, Bold: true}
	if small {
		font.Size = 58
	}
	pen = pen.At(at.X, at.Y)
	pen.Fill(hexagon(vector.Point{}, cellRadius-3.5, 9), Mix(paint, NearBlack, 0.28))
	pen.Fill(hexagon(vector.Point{Y: -1.5}, cellRadius-7, 8), paint)
	pen.At(0, BaselineOffset(name, font)-1.5).Text(name, font, vector.Centre, LabelColor(paint))
}

var wing = color.NRGBA{0xd6, 0xee, 0xff, 0xff}

// bee draws the bee round the pen's origin, facing right, at a height of flight from 0 to 1.
func bee(pen vector.Pen, colors *Palette, height float64) {
	const long, wide = 34, 23
	pen = pen.At(3, 7-16*height).Scaled(0.92 + 0.25*height)
	for _, w := range []vector.Path{
		vector.Ellipse(vector.Point{X: -15, Y: -29}, 17, 10.5, 0.95),
		vector.Ellipse(vector.Point{X: 1, Y: -31}, 17, 10.5, -1.3),
	} {
		pen.Fill(w, wing)
		pen.Stroke(w, Mix(wing, NearBlack, 0.6), 2.2)
	}
	feeler := vector.From(19, -18).Curve(20, -25, 23, -29, 28, -31)
	pen.Stroke(feeler, NearBlack, 2.4)
	pen.Fill(vector.Circle(28, -31, 3), NearBlack)
	pen.Fill(vector.Polygon(1, vector.Point{X: -31, Y: -6}, vector.Point{X: -45}, vector.Point{X: -31, Y: 6}), NearBlack)
	body := vector.Ellipse(vector.Point{}, long, wide, 0)
	pen.Fill(body, colors.Gold)
	edge := func(x float64) float64 { return wide * math.Sqrt(1-x*x/long/long) }
	for _, left := range []float64{-21, -4} {
		right := left + 9
		pen.Fill(vector.From(left, -edge(left)).Line(right, -edge(right)).
			Curve(right-5, -8, right-5, 8, right, edge(right)).Line(left, edge(left)).
			Curve(left-5, 8, left-5, -8, left, -edge(left)).Close(), NearBlack)
	}
	pen.Stroke(body, NearBlack, 2.6)
	pen.Fill(vector.Circle(20, -5, 3.8), NearBlack)
	pen.Stroke(vector.From(16, 6).Curve(18, 11, 24, 11, 27, 6), NearBlack, 2.2)
}
