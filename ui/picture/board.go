package picture

import (
	"image/color"
	"math"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/ui/canvas"
	"budge/ui/style"
)

// Unit is the side of a square, in the coordinates that boards are drawn in.
const Unit = 100

// A Board draws one puzzle. Its methods are given only that puzzle's positions.
type Board interface {
	// Size returns the size of what Draw draws.
	Size(p game.Position) (width, height float64)
	// Draw draws a scene, with its top left corner at the pen's origin. It should
	// draw the moving piece last: a GIF then repaints the least between frames.
	Draw(pen Pen, colors *style.Theme, s Scene)
	// Goal returns the position to reach, or nil if many positions win.
	Goal() game.Position
}

// A Scene is a position, and perhaps a move from it.
type Scene struct {
	Position  game.Position
	Move      game.Move // the zero value means no move
	Progress  float64   // how much of the move is done, from 0 to 1
	Thumbnail bool      // it is drawn too small for fine print, such as coordinates
}

// HasMove reports whether the scene shows a move.
func (s Scene) HasMove() bool { return s.Move != game.Move{} }

// HasArrow reports whether the move has yet to start, and so is shown by an arrow.
func (s Scene) HasArrow() bool { return s.HasMove() && s.Progress == 0 }

func boardOf(p game.Position) Board {
	switch p.Puzzle() {
	case knights.Name:
		return knightsBoard{}
	case garden.Name:
		return gardenBoard{}
	}
	return lotBoard{}
}

// A rect is a rectangular area of a drawing.
type rect struct{ x, y, width, height float64 }

// drawScene draws a scene in the middle of an area, as large as fits.
func drawScene(page *Drawing, colors *style.Theme, s Scene, area rect) {
	b := boardOf(s.Position)
	width, height := b.Size(s.Position)
	scale := min(area.width/width, area.height/height)
	left, top := area.x+(area.width-width*scale)/2, area.y+(area.height-height*scale)/2
	b.Draw(page.Pen().At(left, top).Scaled(scale), colors, s)
}

// Arrow draws an arrow between two points, with a dark outline so that it shows on any background.
func Arrow(pen Pen, colors *style.Theme, from, to Point) {
	const shaft, head, rim = 6, 27, 5
	angle := from.Angle(to)
	neck := to.Polar(-head, angle)
	beside := func(p Point, distance float64) Point { return p.Polar(distance, angle+math.Pi/2) }
	outline := Polygon(2, beside(from, shaft), beside(neck, shaft), beside(neck, head*0.68), to,
		beside(neck, -head*0.68), beside(neck, -shaft), beside(from, -shaft))
	pen.Stroke(outline, nearBlack, rim)
	pen.Fill(outline, colors.Gold)
}

// BaselineOffset returns how far below a point a label's baseline must be, for the
// label to look centred on it. That depends on its ascenders and descenders.
func BaselineOffset(label string, font Font) float64 {
	switch {
	case strings.Trim(label, "acemnorsuvwxz") == "":
		return 0.27 * font.Size
	case strings.Trim(label, "gpqy") == "":
		return 0.18 * font.Size
	case label == "j":
		return 0.26 * font.Size
	}
	return 0.36 * font.Size
}

// These colours are the same in every theme.
var (
	white     = canvas.RGB(0xffffff)
	nearBlack = canvas.RGB(0x161820)
	shadow    canvas.Color // that a piece casts. It alone is not opaque.
)

// withAlpha returns a colour for an image.
func withAlpha(c canvas.Color) color.NRGBA {
	if c == shadow {
		return color.NRGBA{A: 0x38}
	}
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// forPaper returns a theme, unless that leaves colours to the terminal and so has none to give. The light one then stands in.
func forPaper(t style.Theme) *style.Theme {
	if t.Back == 0 {
		t = style.ThemeNamed(style.Auto, true)
	}
	return &t
}

type knightsBoard struct{}

// borderWidth is the frame round the squares, which bears the coordinates.
const borderWidth = 30

func (knightsBoard) Goal() game.Position { return knights.Goal() }

func (knightsBoard) Size(game.Position) (width, height float64) {
	return knights.Side*Unit + 2*borderWidth, knights.Side*Unit + 2*borderWidth
}

// centreOf returns the middle of a cell.
func centreOf(cell int) Point {
	return Point{X: float64(cell%knights.Side*Unit + Unit/2), Y: float64(cell/knights.Side*Unit + Unit/2)}
}

func (knightsBoard) Draw(pen Pen, colors *style.Theme, s Scene) {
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
	pen.Fill(Box(-borderWidth, -borderWidth, width+2*borderWidth, width+2*borderWidth, 20), wood)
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
	eye     = Ellipse(Point{X: 35, Y: 31}, 3.6, 2.3, -0.9)
	nostril = Ellipse(Point{X: 21.5, Y: 47.5}, 2.2, 1.4, -0.9)
)

// knight draws a piece round the pen's origin.
func knight(pen Pen, colors *style.Theme, piece knights.Piece) {
	coat, detail := colors.White, nearBlack
	if piece == knights.Black {
		coat, detail = colors.Black.Mix(white, 0.07), colors.Black.Mix(white, 0.8)
	}
	pen = pen.At(-Unit/2+2, -Unit/2+1)
	pen.Fill(Ellipse(Point{X: 54, Y: 88}, 35, 5, 0), shadow)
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

type gardenBoard struct{}

const (
	hexBorder  = 14                   // the margin round the cells
	rowPitch   = Unit * 0.86602540378 // of a honeycomb whose cells are a unit apart
	cellRadius = rowPitch * 2 / 3     // from the middle of a cell to a corner
)

func (gardenBoard) Goal() game.Position { return garden.Goal() }

func (gardenBoard) Size(game.Position) (width, height float64) {
	return 5*Unit + 2*hexBorder, 4*rowPitch + 2*cellRadius + 2*hexBorder
}

// hexCentre returns the middle of a cell, from the middle of the garden.
func hexCentre(cell int) Point {
	h := garden.Spiral(cell)
	return Point{X: (float64(h.Q) + float64(h.R)/2) * Unit, Y: -float64(h.R) * rowPitch}
}

func hexagon(centre Point, radius, rounding float64) Path {
	var corners [6]Point
	for i := range corners {
		corners[i] = centre.Polar(radius, (float64(i)+0.5)*math.Pi/3)
	}
	return Polygon(rounding, corners[:]...)
}

func (b gardenBoard) Draw(pen Pen, colors *style.Theme, s Scene) {
	p := s.Position.(garden.Position)
	width, height := b.Size(p)
	pen = pen.At(width/2, height/2)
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

func petal(pen Pen, colors *style.Theme, piece int, at Point, small bool) {
	paint, name, font := colors.Along(piece-1, garden.Cells-1), string(rune('a'+piece)), Font{Size: 44, Bold: true}
	if small {
		font.Size = 58
	}
	pen = pen.At(at.X, at.Y)
	pen.Fill(hexagon(Point{}, cellRadius-3.5, 9), paint.Mix(nearBlack, 0.28))
	pen.Fill(hexagon(Point{Y: -1.5}, cellRadius-7, 8), paint)
	pen.At(0, BaselineOffset(name, font)-1.5).Text(name, font, Centre, paint.Contrasting())
}

var wing = canvas.RGB(0xd6eeff)

// bee draws the bee round the pen's origin, facing right, at a height of flight from 0 to 1.
func bee(pen Pen, colors *style.Theme, height float64) {
	const long, wide = 34, 23
	pen = pen.At(3, 7-16*height).Scaled(0.92 + 0.25*height)
	for _, w := range []Path{
		Ellipse(Point{X: -15, Y: -29}, 17, 10.5, 0.95),
		Ellipse(Point{X: 1, Y: -31}, 17, 10.5, -1.3),
	} {
		pen.Fill(w, wing)
		pen.Stroke(w, wing.Mix(nearBlack, 0.6), 2.2)
	}
	feeler := From(19, -18).Curve(20, -25, 23, -29, 28, -31)
	pen.Stroke(feeler, nearBlack, 2.4)
	pen.Fill(Circle(28, -31, 3), nearBlack)
	pen.Fill(Polygon(1, Point{X: -31, Y: -6}, Point{X: -45}, Point{X: -31, Y: 6}), nearBlack)
	body := Ellipse(Point{}, long, wide, 0)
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
