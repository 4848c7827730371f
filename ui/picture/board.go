package picture

import (
	"image/color"
	"math"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/ui/canvas"
	"budge/ui/style"
)

// Unit is the side of a square, in the coordinates that boards are drawn in.
const Unit = 100

// A board says how one puzzle's position is drawn.
type board struct {
	width, height float64
	goal          game.Position // the position to reach, or nil if many positions win
	// draw puts a scene's top left corner at the pen's origin. It should draw the
	// moving piece last: a GIF then repaints the least between frames.
	draw func(pen Pen, colors *style.Theme, s Scene)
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

func boardOf(p game.Position) board {
	switch p.Puzzle() {
	case knights.Name:
		return board{knightsSide, knightsSide, knights.Goal(), drawKnights}
	case garden.Name:
		return board{gardenWidth, gardenHeight, garden.Goal(), drawGarden}
	}
	return lotBoard(lot.Of(p))
}

// A rect is a rectangular area of a drawing.
type rect struct{ x, y, width, height float64 }

// drawScene draws a scene in the middle of an area, as large as fits.
func drawScene(page *Drawing, colors *style.Theme, s Scene, area rect) {
	b := boardOf(s.Position)
	scale := min(area.width/b.width, area.height/b.height)
	left, top := area.x+(area.width-b.width*scale)/2, area.y+(area.height-b.height*scale)/2
	b.draw(page.Pen().At(left, top).Scaled(scale), colors, s)
}

// Arrow draws an arrow between two points, with a dark outline so that it shows on any background.
func Arrow(pen Pen, colors *style.Theme, from, to canvas.Point) {
	const shaft, head, rim = 6, 27, 5
	angle := from.Angle(to)
	neck := to.Polar(-head, angle)
	beside := func(p canvas.Point, distance float64) canvas.Point { return p.Polar(distance, angle+math.Pi/2) }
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
