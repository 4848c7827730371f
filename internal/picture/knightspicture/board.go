package picture

import (
	"math"

	"budge/game"
	"budge/game/knights"
	"budge/internal/picture/internal/vector"
)

type knightsBoard struct{}

// rim is the frame round the squares, which bears the coordinates.
const rim = 30

func (knightsBoard) goal() game.Position { return knights.Goal() }

func (knightsBoard) size(game.Position) (width, height float64) {
	return knights.Side*unit + 2*rim, knights.Side*unit + 2*rim
}

// square returns the middle of a cell.
func square(cell int) vector.Point {
	return vector.Point{X: float64(cell%knights.Side*unit + unit/2), Y: float64(cell/knights.Side*unit + unit/2)}
}

func (knightsBoard) draw(pen vector.Pen, colors *Palette, s scene) {
	p := s.position.(knights.Position)
	pen = pen.At(rim, rim)
	chessboard(pen, colors, !s.bare)
	if s.moves() {
		for _, cell := range []int{s.move.From, s.move.To} {
			at := square(cell)
			pen.Fill(vector.Box(at.X-unit/2, at.Y-unit/2, unit, unit, 0), mix(colors.Squares[0], colors.Gold, 0.6))
		}
	} else {
		gap := square(p.Gap())
		pen.Fill(vector.Circle(gap.X, gap.Y, 15), shadow)
	}
	for cell := range knights.Cells {
		if cell != p.Gap() && (!s.moves() || cell != s.move.From) {
			knight(pen.At(square(cell).X, square(cell).Y), colors, p.At(cell))
		}
	}
	if !s.moves() {
		return
	}
	from, to := square(s.move.From), square(s.move.To)
	at, height := from.Towards(to, s.part), math.Sin(math.Pi*s.part)
	knight(pen.At(at.X, at.Y-14*height).Scaled(1+0.2*height), colors, p.At(s.move.From))
	if s.pointed() {
		arrow(pen, colors, from.Towards(to, 0.16), to)
	}
}

func chessboard(pen vector.Pen, colors *Palette, labelled bool) {
	const width = knights.Side * unit
	wood := mix(colors.Squares[1], soot, 0.55)
	pen.Fill(vector.Box(-rim, -rim, width+2*rim, width+2*rim, 20), wood)
	pen.Fill(vector.Box(0, 0, width, width, 0), colors.Squares[1]) // a1 is dark, as in chess
	var light vector.Path
	for cell := 1; cell < knights.Cells; cell += 2 {
		light = append(light, vector.Box(square(cell).X-unit/2, square(cell).Y-unit/2, unit, unit, 0)...)
	}
	pen.Fill(light, colors.Squares[0])
	if !labelled {
		return
	}
	font, ink := vector.Font{Size: 20, Bold: true}, mix(wood, white, 0.85)
	for i := range knights.Side {
		along := square(i).X
		pen.At(-rim/2, along+7).Text(string(rune('5'-i)), font, vector.Centre, ink)
		pen.At(along, width+rim/2+6).Text(string(rune('a'+i)), font, vector.Centre, ink)
	}
}

// The knight faces left, in a square of one unit.
var (
	horse = vector.From(31, 76).
		Curve(31, 63, 45, 58, 48, 45). // the chest
		Curve(45, 48, 40, 49, 36, 50). // the jaw
		Curve(32, 51, 31, 57, 26, 57).
		Curve(21, 57, 14, 53, 15, 47). // the muzzle
		Curve(16, 42, 25, 34, 27, 28).
		Curve(29, 23, 33, 20, 37, 19). // the brow
		Curve(36, 15, 36, 12, 37, 8).  // the ear
		Curve(42, 9, 46, 13, 48, 17).
		Curve(71, 17, 81, 42, 75, 76).Close() // the neck
	plinth  = vector.Box(24, 76, 58, 12, 4.5)
	mane    = vector.From(52, 24.5).Curve(66, 28, 71.5, 46, 68.5, 69)
	eye     = vector.Ellipse(vector.Point{X: 35, Y: 31}, 3.6, 2.3, -0.9)
	nostril = vector.Ellipse(vector.Point{X: 21.5, Y: 47.5}, 2.2, 1.4, -0.9)
)

// knight draws a piece round the pen's origin.
func knight(pen vector.Pen, colors *Palette, piece knights.Piece) {
	coat, detail := colors.White, soot
	if piece == knights.Black {
		coat, detail = mix(colors.Black, white, 0.07), mix(colors.Black, white, 0.8)
	}
	pen = pen.At(-unit/2+2, -unit/2+1)
	pen.Fill(vector.Ellipse(vector.Point{X: 54, Y: 88}, 35, 5, 0), shadow)
	for _, part := range []vector.Path{horse, plinth} {
		pen.Fill(part, coat)
		pen.Stroke(part, soot, 3)
	}
	pen.Stroke(mane, detail, 2.2)
	pen.Fill(eye, detail)
	pen.Fill(nostril, detail)
	if piece == knights.Black {
		pen.Stroke(vector.From(33, 76).Line(73, 76), detail, 1.8)
	}
}
