package board

import (
	"slices"

	"budge/game"
	"budge/internal/coach"
	"budge/solver"
	"budge/ui/canvas"
	"budge/ui/style"
)

// A Scene is all that is drawn in one frame: a position, the cursor, a move under way, and any hint.
type Scene struct {
	Position game.Position
	// While a move is animated, Before is the position that it started from, and
	// Part is how much of it is done, from 0 to 1. At rest, Before is nil.
	Before game.Position
	Part   float64

	Playable bool    // whether to mark the pieces that can move
	Cursor   int     // a cell, or None
	Held     bool    // the piece under the cursor has been taken
	Drag     float64 // how far the mouse has dragged that piece, in squares

	Sketch   coach.Sketch // the arrows and stripes that explain a hint, or the next move of playback
	Hint     game.Move
	HintStep HintStep
	Effects  map[game.Move]solver.Effect // of each legal move, or nil
}

// A HintStep is how much of a hint is shown.
type HintStep int

// The steps of a hint.
const (
	NoHint HintStep = iota
	ShowPiece
	ShowPlace
)

// None stands for no cell, or no vehicle.
const None = -1

// Still returns a scene that shows only a position.
func Still(p game.Position) Scene { return Scene{Position: p, Cursor: None} }

// SignOf returns the symbol and the colour of what a move does.
func SignOf(e solver.Effect, look *style.Look) (string, canvas.Color) {
	return [...]string{"?", "✓", "=", "×"}[e], [...]canvas.Color{look.Dim, look.Good, look.Dim, look.Bad}[e]
}

// Hints reports whether a hint points at the piece on a cell.
func (s Scene) Hints(cell int) bool { return s.HintStep != NoHint && s.Hint.From == cell }

// ShowsRoute reports whether a hint or playback numbers the moves to come. The board
// then leaves out its other labels.
func (s Scene) ShowsRoute() bool { return len(s.Sketch.Route) > 0 }

// InBackground reports whether a route or the method is shown, and the piece on a cell has nothing to do with it.
func (s Scene) InBackground(cell int) bool {
	if s.ShowsMethod() {
		return !s.InHand(cell) && !s.Locked(cell) && !s.Hints(cell) && cell != s.Cursor
	}
	takesPart := slices.Contains(s.Sketch.Route, cell) || slices.Contains(s.Sketch.Placed, cell)
	return s.ShowsRoute() && !takesPart && cell != s.Cursor
}

// ShowsMethod reports whether a hint follows the method. The board then marks the
// finished cells, the pieces in hand and their homes, and nothing else.
func (s Scene) ShowsMethod() bool { return len(s.Sketch.Homes) > 0 }

// Locked reports whether the method has finished a cell.
func (s Scene) Locked(cell int) bool { return slices.Contains(s.Sketch.Locked, cell) }

// InHand reports whether the method is carrying the piece on a cell.
func (s Scene) InHand(cell int) bool { return slices.Contains(s.Sketch.InHand, cell) }

// Awaits reports whether the method is carrying a piece to a cell.
func (s Scene) Awaits(cell int) bool { return slices.Contains(s.Sketch.Homes, cell) }
