package widget

import (
	"fmt"
	"image"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// A BoardView is a board that can be played on. Its position changes at once and only
// the drawing is animated, so an animation never delays input.
type BoardView struct {
	Puzzle   board.Puzzle
	controls board.Controls
	position game.Position
	before   game.Position
	since    time.Time
	dragged  bool // the next position is where the mouse has put the piece already
	warned   rune // the key that the player has just been warned of, or 0
}

// NewBoardView returns a board at rest.
func NewBoardView(p game.Position) BoardView {
	puzzle := PuzzleOf(p)
	return BoardView{Puzzle: puzzle, controls: puzzle.Controls(p), position: p}
}

// Position returns the position on the board.
func (b *BoardView) Position() game.Position { return b.position }

// Show moves on to a position, unless that is on the board already.
func (b *BoardView) Show(w screen.Window, p game.Position) {
	dragged := b.dragged
	b.dragged = false
	if p == b.position {
		return
	}
	b.before = b.position
	if dragged {
		b.before = p
	}
	b.position = p
	b.since = w.Now
	b.controls.Moved(p)
}

// Elapsed returns how much of an animation has passed since the last move, from 0 to 1.
func (b *BoardView) Elapsed(w screen.Window, lasts time.Duration) float64 {
	if !w.Settings.Animation || b.since.IsZero() {
		return 1
	}
	return min(max(float64(w.Now.Sub(b.since))/float64(lasts), 0), 1)
}

func (b *BoardView) moveProgress(w screen.Window) float64 {
	const glide, exit = 150 * time.Millisecond, 450 * time.Millisecond
	if b.position.Solved() {
		return b.Elapsed(w, exit)
	}
	return b.Elapsed(w, glide)
}

// Wake returns how soon the board needs drawing again, or 0 if it is at rest.
func (b *BoardView) Wake(w screen.Window) time.Duration {
	if b.moveProgress(w) < 1 {
		return screen.MotionFrame
	}
	return 0
}

// Scene returns the position as it looks at this moment, with the cursor if it is playable.
func (b *BoardView) Scene(w screen.Window, playable bool) board.Scene {
	s := board.Still(b.position)
	if part := b.moveProgress(w); part < 1 {
		s.Before, s.Part = b.before, part*part*(3-2*part) // smoothstep, so that it starts and stops gently
	}
	s.Playable = playable && !b.position.Solved()
	if s.Playable {
		b.controls.Mark(&s)
	}
	return s
}

// WithHint returns a scene with as much of a hint in it as has been given.
func WithHint(s board.Scene, hint attempt.Hint) board.Scene {
	switch hint.Given {
	case attempt.IdeaShown:
		s.Sketch = hint.IdeaSketch
	case attempt.MoveShown:
		s.Sketch, s.Hint = hint.Sketch, hint.Move
	}
	return s
}

// Update gives a key or the mouse to the controls, and returns the move that they
// make of it, if any. The move may be illegal: the rules say why.
func (b *BoardView) Update(layout BoardLayout, msg tea.Msg) (m game.Move, moved bool, err error) {
	if b.position.Solved() {
		return game.Move{}, false, nil
	}
	switch msg := msg.(type) {
	case screen.KeyMsg:
		if in, ok := InputOf(msg); ok {
			m, err = b.controls.Key(b.position, in)
		}
	case screen.MouseMsg:
		if at, ok := layout.Pointer(msg); ok {
			m, err = b.controls.Point(b.position, at)
			b.dragged = at.Gesture == board.Release
		}
	}
	return m, err == nil && m != game.Move{}, err
}

// Warn is called for every key, with what it does if that would spoil the game. If the key is also a piece's
// letter, it may have been meant for the piece. Warn then returns what to say in place of doing it, unless it has just done so.
func (b *BoardView) Warn(pressed screen.KeyMsg, does string) screen.Reply {
	letter, warned := pressed.Letter(), b.warned
	b.warned = 0
	if does == "" || pressed.Meant || letter == warned || b.Reminder(letter) == "" {
		return nil
	}
	b.warned = letter
	return screen.Reply{screen.Say{Text: fmt.Sprintf("%c %s: press it again for that. %s", letter, does, b.Reminder(letter)), Tone: style.Accent}}
}

// Keys returns the footer's keys for the arrows and the choosing key.
func (b *BoardView) Keys(w screen.Window) []key.Binding {
	return []key.Binding{w.Keys.Help(keys.Arrows, "move"), w.Keys.Help(keys.Choose, b.controls.Choice(b.position))}
}

// IsLaneClear reports whether the choosing key would drive out of a lot.
func (b *BoardView) IsLaneClear() bool { return b.controls.Choice(b.position) == board.DriveOut }

// Reminder says how to take the piece with a small letter that is a command. It is "" if there is no such piece.
func (b *BoardView) Reminder(letter rune) string {
	if letter < 'a' || letter > 'z' {
		return ""
	}
	return b.Puzzle.Reminder(b.position, letter)
}

// Uses reports whether a capital names a piece.
func (b *BoardView) Uses(r rune) bool {
	return !b.position.Solved() && b.Reminder(unicode.ToLower(r)) != ""
}

// Coach tells a newcomer what to press next, given the best move.
func (b *BoardView) Coach(best game.Move) string { return b.controls.Coach(b.position, best) }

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
	corner := l.Area.Min.Add(l.Area.Size().Sub(l.Puzzle.Size(l.View)).Div(2))
	p := l.Puzzle.Locate(l.View, mouse.At.Sub(corner))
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
	r := unicode.ToUpper(pressed.Rune())
	return board.Input{Rune: r}, r >= 'A' && r <= 'Z' || r >= '1' && r <= '9'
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
