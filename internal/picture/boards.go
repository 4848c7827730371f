package picture

import (
	"math"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/picture/internal/vector"
)

// unit is the side of a square, in the coordinates that boards are drawn in.
const unit = 100

// A board is the shapes of one puzzle. Its methods are given only its own positions.
type board interface {
	size(p game.Position) (width, height float64)
	// draw draws what moves last, so that one frame differs from the next only there.
	draw(pen vector.Pen, colors *Palette, s scene)
	// goal is nil if there is no one position to reach.
	goal() game.Position
}

var boards = map[string]board{
	lot.Name:     lotBoard{},
	knights.Name: knightsBoard{},
	garden.Name:  gardenBoard{},
}

func boardOf(p game.Position) board { return boards[p.Puzzle()] }

// A scene is a position, and perhaps a move from it.
type scene struct {
	position game.Position
	move     game.Move // the zero move is none
	part     float64   // how much of the move is done; at 0 an arrow shows it
	bare     bool      // too small for coordinates
}

func (s scene) moves() bool { return s.move != game.Move{} }

func (s scene) pointed() bool { return s.moves() && s.part == 0 }

// A frame is a rectangle of a figure.
type frame struct{ x, y, width, height float64 }

// drawIn draws the scene in the middle of a frame, as large as fits.
func (s scene) drawIn(f *vector.Figure, colors *Palette, in frame) {
	b := boardOf(s.position)
	width, height := b.size(s.position)
	scale := min(in.width/width, in.height/height)
	b.draw(f.Pen().At(in.x+(in.width-width*scale)/2, in.y+(in.height-height*scale)/2).Scaled(scale), colors, s)
}

// arrow draws an arrow through points, with a rim that sets it off from anything.
func arrow(pen vector.Pen, colors *Palette, from, to vector.Point) {
	const shaft, head, rim = 6, 27, 5
	angle := from.Angle(to)
	neck := to.Polar(-head, angle)
	beside := func(p vector.Point, distance float64) vector.Point { return p.Polar(distance, angle+math.Pi/2) }
	outline := vector.Polygon(2, beside(from, shaft), beside(neck, shaft), beside(neck, head*0.68), to,
		beside(neck, -head*0.68), beside(neck, -shaft), beside(from, -shaft))
	pen.Stroke(outline, soot, rim)
	pen.Fill(outline, colors.Gold)
}

// middle returns how far below its middle a label has its baseline.
func middle(label string, font vector.Font) float64 {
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
