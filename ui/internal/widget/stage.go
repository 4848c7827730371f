package widget

import (
	"image"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// A Stage is where a board and its panels are in a window. It follows from the
// window alone, so a view and the mouse agree on it without keeping it.
type Stage struct {
	Puzzle board.Puzzle
	View   board.View
	Floor  image.Rectangle // the board is in the middle of this
	// Left is empty in a narrow window, where both panels share the right.
	Left, Right image.Rectangle
	// Heading says that the top row is free for a line of text.
	Heading bool
}

// CoachRows is how many rows a stage leaves at the bottom, so that a message of three covers nothing.
const CoachRows = 2

// StageFor centres a board, as large as fits, between two panels.
func StageFor(w screen.Window, puzzle board.Puzzle) Stage {
	const leastPanel, mostPanel, sharedPanel = 15, 26, 18
	const tall = 30
	height := w.Height - CoachRows
	room := image.Pt(w.Width-sharedPanel, height)
	if height >= tall {
		room.Y -= 2 // for the heading, and some air
	}
	s := Stage{Puzzle: puzzle, View: board.FitPlayable(puzzle, w.Look, room.X, room.Y)}
	size := puzzle.Size(s.View)
	height = min(max(height, size.Y), w.Height)
	s.Heading = height > size.Y
	s.Floor = style.Rect(0, 0, w.Width, height)
	if s.Heading {
		s.Floor.Min.Y++
	}
	top := s.Floor.Min.Y + max(s.Floor.Dy()-size.Y, 0)/2
	side := (w.Width - size.X) / 2
	if side < leastPanel+2 {
		s.Floor.Max.X -= sharedPanel
		s.Right = image.Rect(s.Floor.Max.X, min(top, max(height-16, s.Floor.Min.Y)), w.Width-1, height)
		return s
	}
	gap := min(max((side-leastPanel)/4, 1), 5)
	width := min(side-gap-1, mostPanel)
	s.Floor.Min.X, s.Floor.Max.X = side-gap, side+size.X+gap
	top = min(top, max(height-14, s.Floor.Min.Y))
	s.Left = image.Rect(s.Floor.Min.X-width, top, s.Floor.Min.X, height)
	s.Right = image.Rect(s.Floor.Max.X, top, s.Floor.Max.X+width, height)
	return s
}

// Board returns the board's own rectangle.
func (s Stage) Board() image.Rectangle {
	size := s.Puzzle.Size(s.View)
	corner := s.Floor.Min.Add(s.Floor.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// Pane returns the floor, given what draws on the board's part of it and on the whole.
func (s Stage) Pane(w screen.Window, draw func(onBoard, onFloor canvas.Canvas)) style.Pane {
	size := s.Puzzle.Size(s.View)
	block := w.Draw(s.Floor.Dx(), s.Floor.Dy(), func(c canvas.Canvas) { draw(c.Middle(size.X, size.Y), c) })
	return style.Pane{Area: s.Floor, Block: block}
}

// Pointer says what the mouse is over. It reports false for buttons other than the left.
func (s Stage) Pointer(mouse screen.MouseMsg) (board.Pointer, bool) {
	if mouse.Button != tea.MouseButtonLeft && mouse.Action != tea.MouseActionRelease {
		return board.Pointer{}, false
	}
	p := s.Puzzle.Locate(s.View, mouse.At.Sub(s.Board().Min))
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

// Compose returns a whole view: a heading if there is room, the floor, and the
// two panels, the second of which gets what the first leaves in a narrow window.
func (s Stage) Compose(w screen.Window, heading string, floor style.Pane, first func(width int) string, second func(size image.Point) string) string {
	var view string
	if s.Left.Empty() {
		top := first(s.Right.Dx())
		below := second(s.Right.Size().Sub(image.Pt(1, lipgloss.Height(top)+1)))
		view = style.Columns(w.Width, w.Height, floor, style.Pane{Area: s.Right, Block: top + "\n" + style.Shift(below, 1, 1)})
	} else {
		right := style.Pane{Area: s.Right, Block: style.Shift(second(s.Right.Size().Sub(image.Pt(1, 1))), 1, 1)}
		view = style.Columns(w.Width, w.Height, style.Pane{Area: s.Left, Block: first(s.Left.Dx())}, floor, right)
	}
	if !s.Heading {
		return view
	}
	_, rest, _ := strings.Cut(view, "\n")
	return style.Centre(w.Write(style.Dim, w.Keys.Expand(heading)), w.Width) + "\n" + rest
}
