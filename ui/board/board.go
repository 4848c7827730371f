// Package board is everything that the screens need to know about each puzzle:
// how it is drawn, how it is handled and how it is edited. Each puzzle implements
// [Puzzle] in a package below this one.
package board

import (
	"context"
	"image"
	"math"
	"slices"

	"budge/game"
	"budge/internal/coach"
	"budge/solver"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/style"
)

// A Puzzle is how one puzzle is drawn, played and edited. Its methods are given only that puzzle's positions.
type Puzzle interface {
	// About returns the puzzle's name, rules and help.
	About() About
	// MaxScale returns the largest scale that the puzzle can be drawn at.
	MaxScale() Scale
	// Size returns the width and height that Draw covers, in terminal cells.
	Size(v View) image.Point
	// Draw draws a scene on a canvas of that size.
	Draw(c canvas.Canvas, v View, s Scene)
	// Locate returns the cell of the board that is at a place of the drawing.
	Locate(v View, at image.Point) Pointer
	// Reminder says how to take the piece with a small letter that is a command. It is "" if there is no such piece.
	Reminder(p game.Position, letter rune) string
	// Progress says how near the goal a position looks, such as "3 wrong", in at most 14 columns. It may be "".
	Progress(p game.Position) string
	// Controls returns new controls for playing from a position.
	Controls(p game.Position) Controls
	// Draft starts editing from a position, or from scratch if that is nil.
	Draft(p game.Position) Draft
	// ParseDraft reads what [Draft.Text] wrote.
	ParseDraft(text string) (Draft, error)
}

// About is the text that describes a puzzle. In it, {action} stands for that action's key.
type About struct {
	Name, Title string
	Aim         string        // what the player must do, in a sentence
	Editing     string        // the editor's one line of instructions
	Nouns       []string      // the words that come before a piece's name in a level's note, such as "car"
	Rules       []string      // paragraphs
	Keys        [][2]string   // keys, and what they do
	Goal        game.Position // nil if there is no one goal to show
}

// A Scale is one of a puzzle's sizes of drawing, counted from the smallest up to [Puzzle.MaxScale].
type Scale int

// Mini and Small are for goals and previews. Compact is the first that can be played on.
const (
	Mini Scale = iota
	Small
	Compact
)

// A View is how a board is to be drawn.
type View struct {
	*style.Look
	Scale Scale
}

// Fit returns the largest view of a puzzle that fits a size, or else the smallest.
func Fit(b Puzzle, look *style.Look, width, height int) View {
	v := View{look, b.MaxScale()}
	for ; v.Scale > Mini; v.Scale-- {
		if size := b.Size(v); size.X <= width && size.Y <= height {
			break
		}
	}
	return v
}

// FitPlayable is like [Fit], but never returns a view that is too small to play on.
func FitPlayable(b Puzzle, look *style.Look, width, height int) View {
	v := Fit(b, look, width, height)
	v.Scale = max(v.Scale, Compact)
	return v
}

// An Input is a key as a board sees it: a direction, the choosing key, a letter or a digit.
type Input struct {
	Step   image.Point // the arrow key, as a step of one cell
	Far    bool        // the direction came with Shift or Ctrl
	Choose bool        // Enter or Space, by default
	Rune   rune        // a letter, as a capital, or a digit, or 0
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
	// Choice says in a word or two what the choosing key would do.
	Choice(p game.Position) string
	// Moved tells the controls that the position has changed.
	Moved(p game.Position)
	// Mark puts the cursor in a scene.
	Mark(s *Scene)
	// Coach tells a newcomer what to press next, given the best move.
	Coach(p game.Position, best game.Move) string
}

// DriveOut is the [Controls.Choice] in a lot whose lane is clear.
const DriveOut = "drive out"

// A Draft is a level in the editor, with its cursor. Drafts are immutable, so undo is a list of them.
type Draft interface {
	// Labels returns how the pieces that have names are drawn, so that a sentence can name them alike.
	Labels(look *style.Look) style.Labels
	// Position returns the level, or what makes it invalid.
	Position() (game.Position, error)
	// Puzzle returns the puzzle in the draft's present shape.
	Puzzle() Puzzle
	// Text writes the draft, valid or not, in one line and without its cursor, so it tells whether two are the same.
	// It is stored on disk, so its format must never change.
	Text() string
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
	Label  string // "" if it is not listed
	Use    func() (Draft, error)
	Search func(ctx context.Context, s *solver.Solver) (Draft, error)
}

// ColRow returns the column and row of a cell, in a grid whose cells are numbered row by row.
func ColRow(cell, columns int) image.Point { return image.Pt(cell%columns, cell/columns) }

// Lerp interpolates linearly: it returns a when part is 0, and b when part is 1.
func Lerp(a, b int, part float64) float64 { return float64(a) + float64(b-a)*part }

// Round returns the nearest integer.
func Round(x float64) int { return int(math.Round(x)) }

// Abs returns the absolute value.
func Abs(n int) int { return max(n, -n) }

// Clamp limits n to the range from least to most.
func Clamp[T int | float64](n, least, most T) T { return min(max(n, least), most) }

// Middle returns the cell at the centre of a rectangle, or just above and left of it.
func Middle(r image.Rectangle) image.Point {
	return r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2))
}

// NearestIn returns the point of a rectangle that is nearest to another point.
func NearestIn(r image.Rectangle, to image.Point) image.Point {
	return image.Pt(Clamp(to.X, r.Min.X, r.Max.X-1), Clamp(to.Y, r.Min.Y, r.Max.Y-1))
}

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

	Sketch  coach.Sketch                // the idea of a hint, or the next move of playback
	Hint    game.Move                   // the move that a hint names, or the zero move
	Effects map[game.Move]solver.Effect // of each legal move, or nil
	Editing bool                        // the position is being entered, so no piece is marked as wrong
}

// None stands for no cell, or no vehicle.
const None = -1

// Still returns a scene that shows only a position.
func Still(p game.Position) Scene { return Scene{Position: p, Cursor: None} }

// SignOf returns the symbol and the colour of what a move does.
func SignOf(e solver.Effect, look *style.Look) (string, canvas.Color) {
	return [...]string{"?", "✓", "=", "×"}[e], [...]canvas.Color{look.Dim, look.Good, look.Dim, look.Bad}[e]
}

// Hints reports whether a hint points at the piece on a cell.
func (s Scene) Hints(cell int) bool { return s.ShowsHint() && s.Hint.From == cell }

// ShowsHint reports whether a hint names a move. The board shows one thing at a time, so the sketch gives way to it, unless that is the method's.
func (s Scene) ShowsHint() bool { return s.Hint != game.Move{} }

// ShowsRoute reports whether a hint or playback numbers the moves to come. The board
// then leaves out its other labels.
func (s Scene) ShowsRoute() bool { return len(s.Sketch.Route) > 0 && !s.ShowsHint() }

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

// Steps are those of the four arrows.
var Steps = []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// Reachable returns the places that the arrows lead to from one, given what one press does.
func Reachable(from int, press func(from int, step image.Point) int) map[int]bool {
	seen := map[int]bool{from: true}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range Steps {
			if to := press(queue[0], step); !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return seen
}
