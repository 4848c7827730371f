package board

import (
	"context"
	"image"

	"budge/game"
	"budge/solver"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// An Input is a key as a board sees it: a direction, the choosing key, a capital or a digit.
type Input struct {
	Step   image.Point // the arrow key, as a step of one cell
	Far    bool        // the direction came with Shift or Ctrl
	Choose bool        // Enter or Space, by default
	Rune   rune        // a capital or a digit, or 0
}

// A Pointer is the mouse over a board.
type Pointer struct {
	Gesture Gesture
	Cell    int     // or None
	X, Y    float64 // in squares of the board, with fractions, for dragging
}

// A Gesture is what the mouse button does.
type Gesture int

// The gestures.
const (
	Press Gesture = iota
	Drag
	Release
)

// Controls turn keys and the mouse into moves. They return the zero move for input that
// makes none. A move may be illegal, so that the rules can tell the player why.
type Controls interface {
	Key(p game.Position, in Input) (game.Move, error)
	Point(p game.Position, at Pointer) (game.Move, error)
	// Moved tells the controls that the position has changed.
	Moved(p game.Position)
	// Mark puts the cursor in a scene.
	Mark(s *Scene)
	// Coach tells a newcomer what to press next, given the best move.
	Coach(p game.Position, best game.Move) string
}

// A Draft is a level in the editor, with its cursor. Drafts are immutable, so undo is a list of them.
type Draft interface {
	// Labels is [Puzzle.Labels] for the draft, which may not be a position.
	Labels(look *theme.Look) theme.Labels
	// Position returns the level, or what makes it invalid.
	Position() (game.Position, error)
	// Puzzle returns the puzzle in the draft's present shape.
	Puzzle() Puzzle
	// Text writes the draft, valid or not, in one line and without its cursor.
	// It is stored on disk, so its format must never change.
	Text() string
	// Same reports whether another draft differs at most in its cursor.
	Same(other Draft) bool
	Draw(c canvas.Canvas, v View)
	Key(in Input) (Draft, error)
	Point(at Pointer) Draft
	// Tools lists the draft's own actions and what the choosing key does.
	Tools() []Tool
}

// A Tool is an editing action. Use is set if it is instant, and Search if it must run
// in the background. With neither, it is only a line of help for what [Draft.Key] does.
type Tool struct {
	Action keys.Action
	Label  string
	Use    func() (Draft, error)
	Search func(ctx context.Context, s *solver.Solver) (Draft, error)
}
