package editor

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Page implements [screen.Screen].
func (s *Editor) Page(w screen.Window) screen.Page {
	help, puzzle := w.Keys.Help, s.shown().draft.Puzzle()
	p := screen.Page{
		Title: []string{"Editor", cmp.Or(prose.Safe(s.shown().name), puzzle.About().Title)}, Scope: keys.Editing, Puzzle: puzzle,
		Labels:  s.shown().draft.Labels(w.Look),
		Message: screen.Note{Text: widget.Building(s.services.Solver), Tone: style.Dim},
		Keys: []key.Binding{
			help(keys.Arrows, "move"), help(keys.Test, "test"), help(keys.Save, "save"), help(keys.Switch, "puzzle"),
			help(keys.Undo, "undo"), help(keys.Back, "back"), help(keys.Copy, "code"), help(keys.Restart, "clear"),
		},
	}
	if s.unsaved() != nil {
		p.OwnsBack = true
		p.Unsaved = "The level is not saved."
	}
	if s.shown().unsaved() {
		p.Corner = "not saved"
	}
	if s.shown().pack != nil {
		p.Title = slices.Insert(p.Title, 1, s.shown().packName())
	}
	if err := s.draftFile.Err(); err != nil {
		p.Message = screen.Note{Text: "No draft is being kept: " + err.Error() + ".", Tone: style.Bad}
	}
	if _, err := s.shown().draft.Position(); err != nil {
		p.Message = screen.Note{Text: prose.Sentence(prose.Message(err)), Tone: style.Bad}
	}
	return p
}

// View implements [screen.Screen].
func (s *Editor) View(w screen.Window) string {
	draft := s.shown().draft
	layout := widget.BoardLayoutFor(w, draft.Puzzle())
	boardPane := layout.Pane(w, func(c, _ canvas.Canvas) { draft.Draw(c, layout.View) })
	tools := func(width int) string { return w.Card(width, lipgloss.Left, s.parText(w)) + "\n" + s.tools(w) }
	goal := func(size image.Point) string { return widget.Goal(w, layout.Puzzle, size.X, size.Y) }
	return layout.Compose(w, layout.Puzzle.About().Editing, boardPane, tools, goal)
}

func (s *Editor) parText(w screen.Window) string {
	p, err := s.shown().draft.Position()
	if err != nil {
		return w.Strong(style.Bad, "Not a level")
	}
	answer := s.services.Solver.Known(p)
	if answer.Trapped {
		return w.Strong(style.Bad, "Trapped")
	}
	return w.Strong(style.Normal, "Par "+attempt.FormatBounds(answer))
}

func (s *Editor) tools(w screen.Window) string {
	var lines []string
	for _, tool := range s.shown().draft.Tools() {
		name, does := w.Keys.Label(tool.Action), tool.Label
		switch tool.Action { // Longer and Shorter share a row, so that the list fits the smallest window
		case keys.Shorter:
			continue
		case keys.Longer:
			name, does = name+" "+w.Keys.Label(keys.Shorter), "length"
		}
		lines = append(lines, " "+w.Strong(style.Normal, name)+" "+w.Write(style.Dim, does))
	}
	return strings.Join(lines, "\n")
}
