// Package art holds what the pictures of all puzzles share: the interface that
// each implements, the scene that it draws, the palette and the arrow.
package art

import (
	"budge/game"
	"budge/internal/picture/internal/vector"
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
