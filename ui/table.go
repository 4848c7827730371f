package ui

import (
	"image"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
)

// A surface is a board on the screen, which knows what the mouse points at.
type surface struct {
	puzzle board.Puzzle
	view   board.View
	area   image.Rectangle
}

// place returns the middle of c, at the size of a view.
func (s *surface) place(c canvas.Canvas, v board.View) canvas.Canvas {
	size := s.puzzle.Size(v)
	c = c.Middle(size.X, size.Y)
	s.view, s.area = v, c.Area()
	return c
}

// stage centres the board between two panels. In a narrow window the panels share one side.
func (s *surface) stage(c canvas.Canvas, e *env) (centre, left, right canvas.Canvas) {
	const leastPanel, mostPanel, sharedPanel, leftRows = 15, 24, 18, 8
	v := board.Fit(s.puzzle, e.look, c.W-2*leastPanel, c.H)
	v.Scale = max(v.Scale, board.Compact)
	size := s.puzzle.Size(v)
	side, top := (c.W-size.X)/2, max(c.H-size.Y, 0)/2
	if side < leastPanel+2 && v.Scale == board.Compact {
		panel := c.Sub(c.W-sharedPanel, top, sharedPanel-1, c.H-top)
		return s.place(c.Sub(0, 0, c.W-sharedPanel, c.H), v), panel, panel.Sub(0, leftRows+1, panel.W, panel.H-leftRows-1)
	}
	gap := min(max((side-leastPanel)/4, 1), 4)
	width := min(side-gap-1, mostPanel)
	return s.place(c, v), c.Sub(side-gap-width, top+1, width, size.Y-2), c.Sub(side+size.X+gap, top+1, width, size.Y-2)
}

// pointer reports false for events that are not of the left button, or that come before the first frame.
func (s *surface) pointer(mouse tea.MouseMsg) (board.Pointer, bool) {
	if s.area.Empty() || mouse.Button != tea.MouseButtonLeft && mouse.Action != tea.MouseActionRelease {
		return board.Pointer{}, false
	}
	p := s.puzzle.Locate(s.view, image.Pt(mouse.X, mouse.Y).Sub(s.area.Min))
	p.Gesture = map[tea.MouseAction]board.Gesture{tea.MouseActionMotion: board.Pull, tea.MouseActionRelease: board.Release}[mouse.Action]
	return p, true
}

// inputOf reports false for keys that are not a board's.
func inputOf(action keys.Action, key tea.KeyMsg) (board.Input, bool) {
	steps := map[keys.Action]image.Point{keys.Left: {-1, 0}, keys.Right: {1, 0}, keys.Up: {0, -1}, keys.Down: {0, 1}}
	if step, ok := steps[action]; ok || action == keys.Choose {
		return board.Input{Step: step, Choose: !ok}, true
	}
	if action != "" || key.Type != tea.KeyRunes {
		return board.Input{}, false
	}
	r := key.Runes[0]
	return board.Input{Rune: r}, r <= unicode.MaxASCII && (unicode.IsUpper(r) || r >= '1' && r <= '9')
}

// A table is a board that can be played on. It shows a position at once, and
// then animates the way there, so animation never holds up input.
type table struct {
	surface
	e        *env
	controls board.Controls
	position game.Position
	before   game.Position
	since    time.Time
	lasts    time.Duration
}

func newTable(e *env, p game.Position) table {
	b := board.Of(p)
	return table{surface: surface{puzzle: b}, e: e, controls: b.Controls(p), position: p}
}

// show moves on to a position. Pieces that were dragged there do not travel again.
func (t *table) show(p game.Position, dragged bool) {
	const glide, exit = 150 * time.Millisecond, 450 * time.Millisecond
	if t.before = t.position; dragged {
		t.before = p
	}
	t.position, t.since, t.lasts = p, t.e.now(), glide
	if p.Solved() {
		t.lasts = exit
	}
	t.controls.Moved(p)
}

// part returns how much of an animation has passed, from 0 to 1.
func (t *table) part(lasts time.Duration) float64 {
	if !t.e.settings.Animation || t.since.IsZero() {
		return 1
	}
	return min(max(float64(t.e.now().Sub(t.since))/float64(lasts), 0), 1)
}

func (t *table) wait() time.Duration {
	if t.part(t.lasts) < 1 {
		return motionFrame
	}
	return 0
}

// scene returns the position as it looks at this moment, with the cursor if it is playable.
func (t *table) scene(playable bool) board.Scene {
	s := board.Still(t.position)
	if part := t.part(t.lasts); part < 1 {
		s.Before, s.Part = t.before, part*part*(3-2*part) // it starts and stops gently
	}
	if s.Playable = playable && !t.position.Solved(); s.Playable {
		t.controls.Mark(&s)
	}
	return s
}

// key gives a key to the controls, and their move to play. It reports false for other keys.
func (t *table) key(action keys.Action, key tea.KeyMsg, play func(m game.Move, dragged bool)) bool {
	in, ok := inputOf(action, key)
	if ok {
		m, err := t.controls.Key(t.position, in)
		t.hand(m, err, false, play)
	}
	return ok
}

// mouse gives the mouse to the controls, and their move to play.
func (t *table) mouse(mouse tea.MouseMsg, play func(m game.Move, dragged bool)) {
	if at, ok := t.pointer(mouse); ok && !t.position.Solved() {
		m, err := t.controls.Point(t.position, at)
		t.hand(m, err, at.Gesture == board.Release, play)
	}
}

func (t *table) hand(m game.Move, err error, dragged bool, play func(game.Move, bool)) {
	if err != nil {
		t.e.complain(err)
	} else if m != (game.Move{}) {
		play(m, dragged)
	}
}
