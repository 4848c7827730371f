// Package board is everything that the screens need to know about each puzzle:
// how it is drawn, how it is handled and how it is edited.
package board

import (
	"context"
	"image"
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// All lists the puzzles, in the order that menus show them.
var All = []Puzzle{
	lotBoard{},
	knightsBoard{},
	gardenBoard{},
}

// Of returns the puzzle that a position belongs to.
func Of(p game.Position) Puzzle {
	return All[slices.IndexFunc(All, func(b Puzzle) bool { return b.About().Name == p.Puzzle() })]
}

// A Puzzle is one puzzle's face. Its methods are given only its own positions.
type Puzzle interface {
	About() About
	// Size returns the cells that Draw covers.
	Size(v View) image.Point
	Draw(c canvas.Canvas, v View, s Scene)
	// Locate says what is at a place of the drawing.
	Locate(v View, at image.Point) Pointer
	// Describe words a move for a hint: which piece, and then the whole move.
	Describe(p game.Position, m game.Move) (piece, move string)
	// Reminder answers a lower-case letter that names a piece with the key that takes it. Otherwise it is "".
	Reminder(p game.Position, letter rune) string
	// Progress says how near the goal a position looks, in at most 14 cells, or is "".
	Progress(p game.Position) string
	Controls(p game.Position) Controls
	// Draft starts editing from a position, or from scratch if that is nil.
	Draft(p game.Position) Draft
}

// About is a puzzle's words. In them, {action} stands for that action's key.
type About struct {
	Name, Title string
	Aim         string
	Editing     string        // the editor's one line of instructions
	Rules       []string      // paragraphs
	Handling    [][2]string   // keys, and what they do
	Goal        game.Position // nil if there is no one goal to show
}

// A Scale is a size of drawing.
type Scale int

// The scales. Those below Compact are for goals and previews, and have no labels.
const (
	Mini Scale = iota
	Small
	Compact
	Full
	Large
)

// A View is how a board is to be drawn.
type View struct {
	*theme.Look
	Scale Scale
}

// Fit returns the largest view of a puzzle that fits a size, or else the smallest.
func Fit(b Puzzle, look *theme.Look, width, height int) View {
	v := View{look, Large}
	for size := b.Size(v); v.Scale > Mini && (size.X > width || size.Y > height); size = b.Size(v) {
		v.Scale--
	}
	return v
}

// FitPlayable returns the largest view that can be played on and fits a size, or else the smallest such.
func FitPlayable(b Puzzle, look *theme.Look, width, height int) View {
	v := Fit(b, look, width, height)
	v.Scale = max(v.Scale, Compact)
	return v
}

// A Scene is a position, and what is going on in it.
type Scene struct {
	Position game.Position
	// While pieces move, they are Part of the way from where they were Before.
	Before game.Position
	Part   float64

	Playable bool    // the pieces that can move are marked
	Cursor   int     // a cell, or None
	Held     bool    // the piece under the cursor has been taken
	Drag     float64 // and pulled this many cells along

	Sketch   explain.Sketch
	Hint     game.Move
	HintStep HintStep
	Effects  map[game.Move]Effect // if not nil, they take the place of the ticks
}

// A HintStep is how much of a hint is shown.
type HintStep int

// The steps of a hint.
const (
	NoHint HintStep = iota
	ShowPiece
	ShowPlace
)

// fade is how far the other pieces sink into the background during a hint.
const fade = 0.4

// None is no cell.
const None = -1

// Still returns a scene of a position alone.
func Still(p game.Position) Scene { return Scene{Position: p, Cursor: None} }

// An Effect is what a move does to the distance from the goal.
type Effect int

// The effects.
const (
	Pending Effect = iota
	Closer
	Level
	Farther
)

// Sign returns the effect's symbol and colour.
func (e Effect) Sign(look *theme.Look) (string, canvas.Color) {
	return [...]string{"?", "✓", "=", "×"}[e], [...]canvas.Color{look.Dim, look.Good, look.Dim, look.Bad}[e]
}

// An Input is a key as a board sees it: a direction, the choosing key, a capital or a digit.
type Input struct {
	Step   image.Point
	Far    bool // the direction came with Shift or Ctrl
	Choose bool
	Rune   rune
}

// A Pointer is the mouse over a board.
type Pointer struct {
	Gesture Gesture
	Cell    int     // or None
	X, Y    float64 // in cells of the board, for dragging
}

// A Gesture is what the mouse button does.
type Gesture int

// The gestures.
const (
	Press Gesture = iota
	Pull
	Release
)

// Controls turn keys and the mouse into moves. A move that they return may be
// illegal: the rules say why. The zero move is none.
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
	// Position returns the level, or what makes it invalid.
	Position() (game.Position, error)
	// Puzzle returns the puzzle in the draft's present shape.
	Puzzle() Puzzle
	// Same reports whether another draft differs at most in its cursor.
	Same(other Draft) bool
	Draw(c canvas.Canvas, v View)
	Key(in Input) (Draft, error)
	Point(at Pointer) Draft
	// Tools lists the draft's own actions and what the choosing key does.
	Tools() []Tool
}

// A Tool is an action on a draft. It has either a quick Use or a slow Search, or
// neither if Key handles it.
type Tool struct {
	Action keys.Action
	Label  string
	Use    func() (Draft, error)
	Search func(ctx context.Context) (Draft, error)
}

// between returns the point that is part of the way from a to b.
func between(a, b int, part float64) float64 { return float64(a) + float64(b-a)*part }
