package ui

import (
	"cmp"

	"github.com/charmbracelet/bubbles/key"

	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

func (s *editor) page() page {
	help := s.keys.Help
	p := page{
		title: []string{"Editor", cmp.Or(s.name, s.puzzle.About().Title)}, scope: keys.Editing, puzzle: s.puzzle,
		message: line{s.building(), s.look.Dim},
		keys: []key.Binding{
			help(keys.Arrows, "move"), help(keys.Test, "test"), help(keys.Save, "save"), help(keys.Switch, "puzzle"),
			help(keys.Undo, "undo"), help(keys.Back, "back"), help(keys.Copy, "code"), help(keys.Restart, "clear"),
		},
	}
	if !s.draft.Same(s.saved) {
		p.corner = "not saved"
	}
	if _, err := s.draft.Position(); err != nil {
		p.message = line{sentence(s.keys.Expand(err.Error())), s.look.Bad}
	}
	return p
}

func (s *editor) draw(c canvas.Canvas) {
	c.Centre(0, s.keys.Expand(s.puzzle.About().Editing), theme.In(s.look.Dim))
	centre, left, right := s.stage(c.Sub(0, 1, c.W, c.H-1), s.env)
	s.draft.Draw(centre, s.view)

	verdict := line{"Not a level", s.look.Bad}
	if p, err := s.draft.Position(); err == nil {
		a := s.solver.Known(p)
		if verdict = (line{"Par " + bounds(a), s.look.Text}); a.Trapped {
			verdict = line{"Trapped", s.look.Bad}
		}
	}
	s.card(left, 1).Text(0, 0, verdict.text, theme.In(verdict.color).Strong())
	tools := left.Sub(1, 3, left.W-1, left.H-3)
	for y, tool := range s.draft.Tools() {
		x := tools.Text(0, y, s.keys.Label(tool.Action)+" ", theme.In(s.look.Text).Strong())
		tools.Text(x, y, tool.Label, theme.In(s.look.Dim))
	}
	s.drawGoal(right, s.puzzle)
}
