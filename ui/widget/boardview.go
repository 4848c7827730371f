package widget

import (
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/screen"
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
		s.Sketch = hint.Sketch
		s.Hint = hint.Move
		s.HintStep = board.ShowPlace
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
		} else if reminder := b.Reminder(msg.Rune()); reminder != "" {
			err = prose.Errorf("%s", reminder)
		}
	case screen.MouseMsg:
		if at, ok := layout.Pointer(msg); ok {
			m, err = b.controls.Point(b.position, at)
			b.dragged = at.Gesture == board.Release
		}
	}
	return m, err == nil && m != game.Move{}, err
}

// Reminder tells a player who typed a piece's letter without Shift which key to press.
// It is "" if no piece has that letter.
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
