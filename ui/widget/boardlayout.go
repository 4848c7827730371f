package widget

import (
	"image"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// A BoardLayout says where a board and its side panels are in a window. It depends only
// on the window and the puzzle, so drawing and mouse handling each compute it and agree.
//
//	          heading
//	┌──────┬───────────┬───────┐
//	│ Left │   Area    │ Right │
//	│      │  [board]  │       │
//	└──────┴───────────┴───────┘
type BoardLayout struct {
	Puzzle board.Puzzle
	View   board.View
	Area   image.Rectangle // the board is in the middle of this
	// Left is empty in a narrow window, where both panels share the right.
	Left, Right image.Rectangle
	// Heading says that the top row is free for a line of text.
	Heading bool
}

// CoachRows is how many rows are left free under a board, so that a message of three rows covers nothing.
const CoachRows = 2

// FitsUnderBoard reports whether a message would cover none of a board.
func FitsUnderBoard(w screen.Window, text string) bool {
	return lipgloss.Height(style.Wrap(prose.Unmarked(text), w.Width-2)) <= CoachRows+1
}

// BoardLayoutFor centres a board, as large as fits, between two panels.
func BoardLayoutFor(w screen.Window, puzzle board.Puzzle) BoardLayout {
	const leastPanel, mostPanel, sharedPanel = 15, 26, 18
	const tall = 30
	height := w.Height - CoachRows
	room := image.Pt(w.Width-sharedPanel, height)
	if height >= tall {
		room.Y -= 2 // for the heading, and a margin
	}
	l := BoardLayout{Puzzle: puzzle, View: board.FitPlayable(puzzle, w.Look, room.X, room.Y)}
	size := puzzle.Size(l.View)
	height = min(max(height, size.Y), w.Height)
	l.Heading = height > size.Y
	l.Area = style.Rect(0, 0, w.Width, height)
	if l.Heading {
		l.Area.Min.Y++
	}
	top := l.Area.Min.Y + max(l.Area.Dy()-size.Y, 0)/2
	side := (w.Width - size.X) / 2
	if side < leastPanel+2 {
		l.Area.Max.X -= sharedPanel
		l.Right = image.Rect(l.Area.Max.X, min(top, max(height-16, l.Area.Min.Y)), w.Width-1, height)
		return l
	}
	gap := min(max((side-leastPanel)/4, 1), 5)
	width := min(side-gap-1, mostPanel)
	l.Area.Min.X, l.Area.Max.X = side-gap, side+size.X+gap
	top = min(top, max(height-14, l.Area.Min.Y))
	l.Left = image.Rect(l.Area.Min.X-width, top, l.Area.Min.X, height)
	l.Right = image.Rect(l.Area.Max.X, top, l.Area.Max.X+width, height)
	return l
}

// Board returns the board's own rectangle.
func (l BoardLayout) Board() image.Rectangle {
	size := l.Puzzle.Size(l.View)
	corner := l.Area.Min.Add(l.Area.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// Pane returns the drawn Area. The function is given a canvas for the board, and one for the whole Area.
func (l BoardLayout) Pane(w screen.Window, draw func(onBoard, onArea canvas.Canvas)) style.Pane {
	size := l.Puzzle.Size(l.View)
	block := w.Draw(l.Area.Dx(), l.Area.Dy(), func(c canvas.Canvas) { draw(c.Middle(size.X, size.Y), c) })
	return style.Pane{Area: l.Area, Block: block}
}

// Pointer says what the mouse is over. It reports false for buttons other than the left.
func (l BoardLayout) Pointer(mouse screen.MouseMsg) (board.Pointer, bool) {
	if mouse.Button != tea.MouseButtonLeft && mouse.Action != tea.MouseActionRelease {
		return board.Pointer{}, false
	}
	p := l.Puzzle.Locate(l.View, mouse.At.Sub(l.Board().Min))
	switch mouse.Action {
	case tea.MouseActionMotion:
		p.Gesture = board.Drag
	case tea.MouseActionRelease:
		p.Gesture = board.Release
	}
	return p, true
}

var steps = map[keys.Action]image.Point{keys.Left: {-1, 0}, keys.Right: {1, 0}, keys.Up: {0, -1}, keys.Down: {0, 1}}

// InputOf returns a key as a board sees it. It reports false for keys that are not a board's.
func InputOf(pressed screen.KeyMsg) (board.Input, bool) {
	if step, ok := steps[pressed.Action]; ok {
		return board.Input{Step: step, Far: pressed.Far}, true
	}
	if pressed.Action == keys.Choose {
		return board.Input{Choose: true}, true
	}
	r := pressed.Rune()
	return board.Input{Rune: r}, r <= unicode.MaxASCII && (unicode.IsUpper(r) || r >= '1' && r <= '9')
}

// Compose returns a whole view: a heading if there is room, the board and two panels.
// In a narrow window both panels are on the right, the second under the first.
func (l BoardLayout) Compose(w screen.Window, heading string, middle style.Pane, first func(width int) string, second func(size image.Point) string) string {
	var view string
	if l.Left.Empty() {
		top := first(l.Right.Dx())
		below := second(l.Right.Size().Sub(image.Pt(1, lipgloss.Height(top)+1)))
		view = style.Columns(w.Width, w.Height, middle, style.Pane{Area: l.Right, Block: top + "\n" + style.Shift(below, 1, 1)})
	} else {
		right := style.Pane{Area: l.Right, Block: style.Shift(second(l.Right.Size().Sub(image.Pt(1, 1))), 1, 1)}
		view = style.Columns(w.Width, w.Height, style.Pane{Area: l.Left, Block: first(l.Left.Dx())}, middle, right)
	}
	if !l.Heading {
		return view
	}
	_, rest, _ := strings.Cut(view, "\n")
	return style.Centre(w.Write(style.Dim, w.Keys.Expand(heading)), w.Width) + "\n" + rest
}

// BoardWithPanel lays out a scene between a panel and the puzzle's goal.
func BoardWithPanel(w screen.Window, puzzle board.Puzzle, scene board.Scene, panel func(width int) string) string {
	layout := BoardLayoutFor(w, puzzle)
	boardPane := layout.Pane(w, func(onBoard, _ canvas.Canvas) { puzzle.Draw(onBoard, layout.View, scene) })
	goal := func(size image.Point) string {
		return Goal(w, puzzle, size.X, min(size.Y, max(size.Y/2, 6)))
	}
	return layout.Compose(w, puzzle.About().Aim, boardPane, panel, goal)
}
