package editor

import (
	"cmp"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/plain"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// Page implements [screen.Screen].
func (s *Editor) Page(w screen.Window) screen.Page {
	help, puzzle := w.Keys.Help, s.bench.draft.Puzzle()
	p := screen.Page{
		Title: []string{"Editor", cmp.Or(plain.Text(s.bench.name), puzzle.About().Title)}, Scope: keys.Editing, Puzzle: puzzle,
		Message: screen.Note{Text: widget.Building(s.services.Solver), Tone: style.Dim},
		Keys: []key.Binding{
			help(keys.Arrows, "move"), help(keys.Test, "test"), help(keys.Save, "save"), help(keys.Switch, "puzzle"),
			help(keys.Undo, "undo"), help(keys.Back, "back"), help(keys.Copy, "code"), help(keys.Restart, "clear"),
		},
	}
	if s.unsaved() != nil {
		p.OwnsBack, p.Unsaved = true, "The level is not saved."
	}
	if s.bench.unsaved() {
		p.Corner = "not saved"
	}
	if _, err := s.bench.draft.Position(); err != nil {
		p.Message = screen.Note{Text: screen.Sentence(err.Error()), Tone: style.Bad}
	}
	return p
}

// View implements [screen.Screen].
func (s *Editor) View(w screen.Window) string {
	draft := s.bench.draft
	stage := widget.StageFor(w, draft.Puzzle())
	floor := stage.Pane(w, func(c, _ canvas.Canvas) { draft.Draw(c, stage.View) })
	tools := func(width int) string { return w.Card(width, lipgloss.Left, s.verdict(w)) + "\n" + s.tools(w) }
	goal := func(size image.Point) string { return widget.Goal(w, stage.Puzzle, size.X, size.Y) }
	return stage.Compose(w, stage.Puzzle.About().Editing, floor, tools, goal)
}

func (s *Editor) verdict(w screen.Window) string {
	p, err := s.bench.draft.Position()
	if err != nil {
		return w.Strong(style.Bad, "Not a level")
	}
	answer := s.services.Solver.Known(p)
	if answer.Trapped {
		return w.Strong(style.Bad, "Trapped")
	}
	return w.Strong(style.Normal, "Par "+attempt.Bounds(answer))
}

func (s *Editor) tools(w screen.Window) string {
	var lines []string
	for _, tool := range s.bench.draft.Tools() {
		lines = append(lines, " "+w.Strong(style.Normal, w.Keys.Label(tool.Action))+" "+w.Write(style.Dim, tool.Label))
	}
	return strings.Join(lines, "\n")
}
