package lotreading

import (
	"context"
	"image"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// A Purpose is what a file is being opened for.
type Purpose struct {
	Verb string // "play" or "edit"
	// Open is given the file as the player chose to read it, while the screen is still on top.
	Open func(*File) screen.Reply
}

// A Screen shows a file's text beside the board as it would be read, and lets the player change the reading.
type Screen struct {
	services screen.Services
	purpose  Purpose
	file     *File
	index    int // of the level in view

	text      text
	firstLine int             // the index of the first line of the level's block
	problem   *levels.Problem // what made the level unclear
	guesses   []reading

	chosen reading
	// before is the reading as it was when the cursor came to its row. Each value is applied to
	// it, so that the values that are passed on the way leave the other rows as they were.
	before reading
	// keepsPlayer is set once the player's car or the exit has been asked for. Until then they are found anew for each board.
	keepsPlayer bool

	preview preview
	par     *solver.Answer // nil until the search has ended
	reading screen.Job
	solving screen.Job

	rows   []row
	list   widget.List
	scroll int // the first row of the text in view
}

// New returns the screen for a level of a file. It starts from the file's reading if that gives
// the level a board, and else from the best guess.
func New(services screen.Services, file *File, index int, purpose Purpose) *Screen {
	s := &Screen{services: services, purpose: purpose, file: file, index: index, text: textOf(file.content), chosen: file.reading}
	s.problem = file.problemOf(index)
	s.guesses = guesses(s.problem)
	s.firstLine, _ = s.text.block(max(s.problem.Line-1, 0), 0)
	if file.Level(index).Problem != nil && len(s.guesses) > 0 {
		s.chosen = s.guesses[0]
	}
	s.before = s.chosen
	s.keepsPlayer = file.given.Player != "" || file.given.Exit != ""
	s.preview = preview{file: file}
	return s
}

// Update implements [screen.Screen].
func (s *Screen) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		reply = s.show(w, s.readNow())
	case preview:
		reply = s.show(w, msg)
	case solver.Answer:
		s.par = &msg
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.MouseMsg:
		reply = s.point(w, msg)
	}
	s.list.SetLayout(s.layout(w).rows, len(s.rows))
	s.scrollBy(w, 0)
	return reply
}

func (s *Screen) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	switch pressed.Action {
	case keys.Choose:
		return s.accept(w)
	case keys.Left:
		return s.change(-1)
	case keys.Right:
		return s.change(1)
	case keys.PageUp:
		s.scrollBy(w, 1-s.layout(w).text.Dy())
	case keys.PageDown:
		s.scrollBy(w, s.layout(w).text.Dy()-1)
	default:
		s.moveCursor(pressed)
	}
	return nil
}

func (s *Screen) point(w screen.Window, mouse screen.MouseMsg) screen.Reply {
	l, row := s.layout(w), s.list.Cursor
	switch {
	case mouse.At.In(l.text):
		s.scrollBy(w, 2*mouse.Wheel())
	case mouse.Clicked() && mouse.At.In(l.button):
		return s.accept(w)
	case s.moveCursor(mouse) && s.list.Cursor == row:
		return s.change(s.sideOf(mouse.At, l))
	}
	return nil
}

// sideOf returns -1 for a click on the selected row's ‹ or to the left of it, and else 1.
func (s *Screen) sideOf(at image.Point, l layout) int {
	if at.X <= l.valueStart(s.rows[s.list.Cursor])+1 {
		return -1
	}
	return 1
}

// moveCursor gives a key or the mouse to the list of rows, and reports whether a row was clicked.
func (s *Screen) moveCursor(msg tea.Msg) (clicked bool) {
	from := s.list.Cursor
	clicked = s.list.Update(msg)
	if s.list.Cursor != from {
		s.before = s.chosen
	}
	return clicked
}

// change steps the selected row to another value, and reads the file again in the background.
func (s *Screen) change(by int) screen.Reply {
	r := s.rows[s.list.Cursor]
	s.chosen = r.with(s.before, r.neighbour(by))
	switch {
	case r.label == guessLabel:
	case r.label == playerLabel, r.label == exitLabel:
		s.keepsPlayer = true
	case !s.keepsPlayer:
		s.chosen.Player, s.chosen.Exit = "", ""
	}
	s.refreshRows()
	file, chosen, index := s.file, s.chosen, s.index
	return s.reading.Start(func(ctx context.Context) tea.Msg { return previewOf(ctx, file, chosen, index) })
}

// readNow reads the file without a job, where the next key must find it read.
func (s *Screen) readNow() preview {
	s.reading.Stop()
	return previewOf(context.Background(), s.file, s.chosen, s.index)
}

// show puts a preview on the screen, and starts the search for its par.
func (s *Screen) show(w screen.Window, p preview) screen.Reply {
	const timeLimit = time.Second // bounds are shown if it runs out
	isFirst := s.rows == nil
	if p.remark == "" && slices.Contains(s.guesses, s.chosen) { // a guess that fits must not hide that the file may be damaged
		p.remark, _, _ = strings.Cut(withoutAdvice(s.problem.Reason), ": ")
		p.line, p.isGuess = s.problem.Line, true
	}
	s.preview, s.par = p, nil
	s.solving.Stop()
	s.refreshRows()
	if isFirst {
		s.scroll = s.rowOfLine(w, s.firstLine)
	}
	if p.line > 0 {
		s.reveal(w, p.line-1)
	}
	if p.board == nil {
		return nil
	}
	prover := s.services.Solver
	return s.solving.Start(func(ctx context.Context) tea.Msg {
		answer, _ := prover.Solve(ctx, p.board, solver.Limits{Time: timeLimit})
		return answer
	})
}

// refreshRows makes the rows again, and keeps the cursor on its own if others have come or gone.
func (s *Screen) refreshRows() {
	old := s.rows
	s.rows = s.makeRows()
	if old == nil {
		return
	}
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.label == old[s.list.Cursor].label }); i >= 0 {
		s.list.Cursor = i
		return
	}
	s.list.Cursor = min(s.list.Cursor, len(s.rows)-1)
	s.before = s.chosen
}

// accept remembers the reading and opens the file, if the reading gives a board.
func (s *Screen) accept(w screen.Window) (reply screen.Reply) {
	if s.reading.Busy() {
		reply = s.show(w, s.readNow())
	}
	if s.preview.board == nil {
		return append(reply, screen.Tell("There is no board yet. Change a row, or mend the file.")...)
	}
	s.services.Store.SetReading(s.file.content, store.Reading(s.preview.file.reading))
	return append(reply, s.purpose.Open(s.preview.file)...)
}
