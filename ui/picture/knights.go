package picture

import (
	"math"

	"budge/game/knights"
	"budge/ui/canvas"
	"budge/ui/style"
)

// borderWidth is the frame round the squares, which bears the coordinates.
const borderWidth = 30

const knightsSide = knights.Side*Unit + 2*borderWidth

// centreOf returns the middle of a cell.
func centreOf(cell int) canvas.Point {
	return canvas.Pt(float64(cell%knights.Side*Unit+Unit/2), float64(cell/knights.Side*Unit+Unit/2))
}

func drawKnights(pen Pen, colors *style.Theme, s Scene) {
	p := s.Position.(knights.Position)
	pen = pen.At(borderWidth, borderWidth)
	chessboard(pen, colors, !s.Thumbnail)
	if s.HasMove() {
		for _, cell := range []int{s.Move.From, s.Move.To} {
			at := centreOf(cell)
			pen.Fill(Box(at.X-Unit/2, at.Y-Unit/2, Unit, Unit, 0), colors.Squares[0].Mix(colors.Gold, 0.6))
		}
	} else {
		gap := centreOf(p.Gap())
		pen.Fill(Circle(gap.X, gap.Y, 15), shadow)
	}
	for cell := range knights.Cells {
		if cell != p.Gap() && (!s.HasMove() || cell != s.Move.From) {
			knight(pen.At(centreOf(cell).X, centreOf(cell).Y), colors, p.At(cell))
		}
	}
	if !s.HasMove() {
		return
	}
	from, to := centreOf(s.Move.From), centreOf(s.Move.To)
	at, height := from.Towards(to, s.Progress), math.Sin(math.Pi*s.Progress)
	knight(pen.At(at.X, at.Y-14*height).Scaled(1+0.2*height), colors, p.At(s.Move.From))
	if s.HasArrow() {
		Arrow(pen, colors, from.Towards(to, 0.16), to)
	}
}

func chessboard(pen Pen, colors *style.Theme, labelled bool) {
	const width = knights.Side * Unit
	wood := colors.Squares[1].Mix(nearBlack, 0.55)
	pen.Fill(Box(-borderWidth, -borderWidth, knightsSide, knightsSide, 20), wood)
	pen.Fill(Box(0, 0, width, width, 0), colors.Squares[1]) // a1 is dark, as in chess
	var light Path
	for cell := 1; cell < knights.Cells; cell += 2 {
		light = append(light, Box(centreOf(cell).X-Unit/2, centreOf(cell).Y-Unit/2, Unit, Unit, 0)...)
	}
	pen.Fill(light, colors.Squares[0])
	if !labelled {
		return
	}
	font, ink := Font{Size: 20, Bold: true}, wood.Mix(white, 0.85)
	for i := range knights.Side {
		along := centreOf(i).X
		pen.At(-borderWidth/2, along+7).Text(string(rune('5'-i)), font, Centre, ink)
		pen.At(along, width+borderWidth/2+6).Text(string(rune('a'+i)), font, Centre, ink)
	}
}

// The knight faces left, in a square of one unit.
var (
	horse = From(31, 76).
		Curve(31, 63, 45, 58, 48, 45). // the chest
		Curve(45, 48, 40, 49, 36, 50). // the jaw
		Curve(32, 51, 31, 57, 26, 57).
		Curve(21, 57, 14, 53, 15, 47). // the muzzle
		Curve(16, 42, 25, 34, 27, 28).
		Curve(29, 23, 33, 20, 37, 19). // the brow
		Curve(36, 15, 36, 12, 37, 8).  // the ear
		Curve(42, 9, 46, 13, 48, 17).
		Curve(71, 17, 81, 42, 75, 76).Close() // the neck
	plinth  = Box(24, 76, 58, 12, 4.5)
	mane    = From(52, 24.5).Curve(66, 28, 71.5, 46, 68.5, 69)
	eye     = Ellipse(canvas.Pt(35, 31), 3.6, 2.3, -0.9)
	nostril = Ellipse(canvas.Pt(21.5, 47.5), 2.2, 1.4, -0.9)
)

// knight draws a piece round the pen's origin.
func knight(pen Pen, colors *style.Theme, piece knights.Piece) {
	coat, detail := colors.White, nearBlack
	if piece == knights.Black {
		coat, detail = colors.Black.Mix(white, 0.07), colors.Black.Mix(white, 0.8)
	}
	pen = pen.At(-Unit/2+2, -Unit/2+1)
	pen.Fill(Ellipse(canvas.Pt(54, 88), 35, 5, 0), shadow)
	for _, part := range []Path{horse, plinth} {
		pen.Fill(part, coat)
		pen.Stroke(part, nearBlack, 3)
	}
	pen.Stroke(mane, detail, 2.2)
	pen.Fill(eye, detail)
	pen.Fill(nostril, detail)
	if piece == knights.Black {
		pen.Stroke(From(33, 76).Line(73, 76), detail, 1.8)
	}
}
