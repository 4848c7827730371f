package training

import (
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// drillMeanings leaves out the keys that are for a whole game.
var drillMeanings = keys.Meanings{
	keys.Type: "type a move", keys.Undo: "take the move back", keys.Next: "skip it", keys.Review: "the lesson, in a fresh drill",
	keys.Redo: "", keys.Restart: "", keys.Play: "", keys.Faster: "", keys.Slower: "", keys.Count: "", keys.Analyse: "",
	keys.Method: "", keys.Jump: "",
}

// Page implements [screen.Screen].
func (s *Drills) Page(w screen.Window) screen.Page {
	p := screen.Page{
		Title: []string{drillsTitle, s.title}, Corner: s.session.Score(),
		Scope: keys.Playing, Meanings: drillMeanings, Keys: []key.Binding{w.Keys.Help(keys.Back, "back")},
	}
	if s.question == nil {
		p.Message = screen.Note{Text: "Making a drill " + w.Spinner, Tone: style.Dim}
		return p
	}
	p.Message = s.message(w)
	p.Keys = s.footer(w)
	p.Puzzle = s.board.Puzzle
	p.Position = s.board.Position()
	p.Uses = s.board.Uses
	p.Wake = s.board.Wake(w)
	return p
}

func (s *Drills) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	hint, back := help(keys.Hint, play.HintLabel(s.question.Hint())), help(keys.Back, "back")
	var bindings []key.Binding
	switch s.question.State() {
	case practice.Right:
		bindings = []key.Binding{help(keys.Choose, "next"), back}
	case practice.Wrong:
		bindings = []key.Binding{help(keys.Choose, "try again"), hint, back}
	case practice.Sliding:
		return []key.Binding{help(keys.Arrows, "slide"), help(keys.Choose, "answer"), help(keys.Undo, "take back"), back}
	default:
		bindings = []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "pick"), hint, back, help(keys.Next, "skip")}
	}
	if !s.question.IsOwn {
		bindings = append(bindings, help(keys.Review, "lesson"))
	}
	return bindings
}

func (s *Drills) message(w screen.Window) screen.Note {
	q := s.question
	switch {
	case q.State() == practice.Right:
		return screen.Note{Text: q.Feedback(), Tone: style.Good}
	case q.State() == practice.Wrong:
		return screen.Note{Text: q.Feedback(), Tone: style.Bad}
	case q.State() == practice.Checking:
		return screen.Note{Text: "Checking that move " + w.Spinner, Tone: style.Dim}
	case q.State() == practice.Sliding:
		return screen.Note{Text: "Slide it to where it should stop, and press {choose}.", Tone: style.Accent}
	case q.Hint().Given != attempt.NoHint:
		return play.HintNote(q.Hint())
	case q.IsOwn:
		return screen.Note{Text: "You once lost ground here. Find a move on a shortest line.", Tone: style.Accent}
	}
	return screen.Note{Text: strings.TrimSpace(s.handover + "\nFind a move on a shortest line. Beware of the trap."), Tone: style.Accent}
}

// View implements [screen.Screen]. While a drill is being made, the last board stays.
func (s *Drills) View(w screen.Window) string {
	switch {
	case s.board.Puzzle == nil:
		return ""
	case s.question == nil:
		return boardWithPanel(w, s.board.Puzzle, s.board.Scene(w, false), func(int) string { return "" })
	}
	state := s.question.State()
	scene := s.board.Scene(w, state == practice.Asking || state == practice.Sliding)
	return boardWithPanel(w, s.board.Puzzle, widget.WithHint(scene, s.question.Hint()), func(width int) string { return s.status(w, width) })
}

func (s *Drills) status(w screen.Window, width int) string {
	q := s.question
	left, verdict := strconv.Itoa(q.Left), w.Write(style.Dim, "Find 1 move")
	switch q.State() {
	case practice.Right:
		left, verdict = strconv.Itoa(q.LeftAfter()), w.Write(style.Good, "1 closer")
	case practice.Wrong:
		left, verdict = strconv.Itoa(q.LeftAfter()), w.Write(style.Bad, "It was "+left)
		if q.LeftAfter() == q.Left {
			verdict = w.Write(style.Bad, "No closer")
		}
	}
	card := w.Card(width, lipgloss.Left, widget.Labelled(w, "Left", left), verdict)
	switch {
	case q.State() == practice.Right:
		return card + "\n" + style.Shift(w.Paragraph(style.Normal, q.Afterword(), width-1), 1, 0)
	case q.IsOwn && q.Source != "":
		return card + "\n" + style.Shift(w.Paragraph(style.Dim, "From "+q.Source, width-1), 1, 0)
	}
	return card
}

// boardWithPanel lays out a scene between a panel and the puzzle's goal.
func boardWithPanel(w screen.Window, puzzle board.Puzzle, scene board.Scene, panel func(width int) string) string {
	layout := widget.BoardLayoutFor(w, puzzle)
	boardPane := layout.Pane(w, func(onBoard, _ canvas.Canvas) { puzzle.Draw(onBoard, layout.View, scene) })
	goal := func(size image.Point) string {
		return widget.Goal(w, puzzle, size.X, min(size.Y, max(size.Y/2, 6)))
	}
	return layout.Compose(w, puzzle.About().Aim, boardPane, panel, goal)
}
