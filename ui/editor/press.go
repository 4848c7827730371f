package editor

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/widget"
)

func (s *Editor) press(pressed screen.KeyMsg) screen.Reply {
	ws := s.current
	ws.beforeDrag = nil
	switch pressed.Action {
	case keys.Back:
		s.current = s.unsaved()
		return ask(leaveTopic, "The level is not saved. Leave anyway?")
	case keys.Undo:
		return screen.Fail(ws.stepHistory(&ws.undo, &ws.redo, attempt.ErrNothingToUndo))
	case keys.Redo:
		return screen.Fail(ws.stepHistory(&ws.redo, &ws.undo, attempt.ErrNothingToRedo))
	case keys.Restart:
		ws.clear()
	case keys.Switch:
		s.current = s.currentFirst()[1]
	case keys.Copy, keys.Test, keys.Save:
		return s.usePosition(pressed.Action)
	default:
		return s.useTool(pressed)
	}
	return nil
}

// usePosition carries out an action that needs the draft to be a level.
func (s *Editor) usePosition(action keys.Action) screen.Reply {
	p, err := s.current.draft.Position()
	switch {
	case err != nil:
		return screen.Fail(err)
	case action == keys.Copy:
		return screen.Reply{screen.Copy{Text: p.Code()}}
	case action == keys.Save:
		return s.startSaving(p)
	}
	trial := attempt.Trial(s.services.Services, levels.Level{Pack: "Editor", Name: "Test play", Position: p})
	return screen.Reply{screen.Push{Screen: play.New(s.services, trial, play.Options{})}}
}

func (s *Editor) useTool(pressed screen.KeyMsg) screen.Reply {
	for _, tool := range s.current.draft.Tools() {
		switch {
		case tool.Action != pressed.Action:
		case tool.Use != nil:
			return s.apply(tool.Use())
		case tool.Search != nil:
			return screen.Reply{screen.Await{Doing: "Searching", Work: func(ctx context.Context) (tea.Msg, error) {
				draft, err := tool.Search(ctx, s.services.Solver)
				return foundMsg{draft}, err
			}}}
		}
	}
	if in, ok := widget.InputOf(pressed); ok && in.Rune == 0 {
		return s.apply(s.current.draft.Key(in))
	}
	return nil
}

func (s *Editor) apply(next board.Draft, err error) screen.Reply {
	if err == nil {
		s.current.change(next)
	}
	return screen.Fail(err)
}
