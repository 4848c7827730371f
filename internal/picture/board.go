package picture

import (
	"image/color"
	"math"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/picture/vector"
)

// Unit is the side of a square, in the coordinates that boards are drawn in.
const Unit = 100

// A Board draws one puzzle. Its methods are given only that puzzle's positions.
type Board interface {
	// Size returns the size of what Draw draws.
	Size(p game.Position) (width, height float64)
	// Draw draws a scene, with its top left corner at the pen's origin. It should
	// draw the moving piece last: a GIF then repaints the least between frames.
	Draw(pen vector.Pen, colors *Palette, s Scene)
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

// boards is the one list of puzzles in this package and those below it.
var boards = map[string]Board{
	lot.Name:     lotBoard{},
	knights.Name: knightsBoard{},
	garden.Name:  gardenBoard{},
}

func boardOf(p game.Position) Board { return boards[p.Puzzle()] }

// A rect is a rectangular area of a drawing.
type rect struct{ x, y, width, height float64 }

// drawScene draws a scene in the middle of an area, as large as fits.
func drawScene(page *vector.Drawing, colors *Palette, s Scene, area rect) {
	b := boardOf(s.Position)
	width, height := b.Size(s.Position)
	scale := min(area.width/width, area.height/height)
	left, top := area.x+(area.width-width*scale)/2, area.y+(area.height-height*scale)/2
	b.Draw(page.Pen().At(left, top).Scaled(scale), colors, s)
}

// Arrow draws an arrow between two points, with a dark outline so that it shows on any background.
func Arrow(pen vector.Pen, colors *Palette, from, to vector.Point) {
	const shaft, head, rim = 6, 27, 5
	angle := from.Angle(to)
	neck := to.Polar(-head, angle)
	beside := func(p vector.Point, distance float64) vector.Point { return p.Polar(distance, angle+math.Pi/2) }
	outline := vector.Polygon(2, beside(from, shaft), beside(neck, shaft), beside(neck, head*0.68), to,
		beside(neck, -head*0.68), beside(neck, -shaft), beside(from, -shaft))
	pen.Stroke(outline, NearBlack, rim)
	pen.Fill(outline, colors.Gold)
}

// BaselineOffset returns how far below a point a label's baseline must be, for the
// label to look centred on it. That depends on its ascenders and descenders.
func BaselineOffset(label string, font vector.Font) float64 {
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

// A Palette is the colours of a picture.
type Palette struct {
	Back, Line              color.NRGBA // the page, and rules on it
	Text, Dim, Accent, Good color.NRGBA // readable on Back

	Ground, Kerb color.NRGBA // of a board, and around it
	Hero         color.NRGBA // the player's car
	Vehicles     []color.NRGBA
	Squares      [2]color.NRGBA // light and dark
	Black, White color.NRGBA    // the knights
	Gold         color.NRGBA    // the bee, and arrows
	Petals       []color.NRGBA  // from b to s
}

// The colours of outlines and highlights, which are the same in every palette.
var (
	White     = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	NearBlack = color.NRGBA{0x16, 0x18, 0x20, 0xff}
)

// Mix returns a colour moved part of the way to another.
func Mix(from, to color.NRGBA, part float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// Shadow is the colour that a piece casts on the board.
var Shadow = color.NRGBA{A: 0x38}

// LabelColor returns NearBlack or White, whichever is easier to read on a colour of that luminance.
func LabelColor(c color.NRGBA) color.NRGBA {
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/0xff, 2.2) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > 0.2 {
		return NearBlack
	}
	return White
}
