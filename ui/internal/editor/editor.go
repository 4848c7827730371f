// Package editor holds the screens on which levels are built and kept.
package editor

import (
	"context"
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/levels"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// An Editor builds levels. It keeps a bench for each puzzle, so switching loses nothing.
type Editor struct {
	services screen.Services
	benches  []*bench
	bench    *bench
	pack     string
	newName  string // while the pack is asked for
	solving  screen.Study
}

// foundMsg brings the draft that a tool has searched for.
type foundMsg struct{ draft board.Draft }

const leaveTopic widget.Topic = "leave"

// New returns the editor, on a level or, if that has no position, on an empty lot.
func New(services screen.Services, l levels.Level) *Editor {
	s := &Editor{services: services, pack: "My levels"}
	for _, puzzle := range board.All {
		s.benches = append(s.benches, &bench{draft: puzzle.Draft(nil), saved: puzzle.Draft(nil)})
	}
	s.bench = s.benches[0]
	if l.Position != nil {
		s.receive(l)
		s.bench.saved, s.bench.undo = s.bench.draft, nil
	}
	return s
}

// TakesLevels implements [screen.LevelTaker].
func (*Editor) TakesLevels() {}

// receive puts a level on its puzzle's bench, as a step that can be undone.
func (s *Editor) receive(l levels.Level) {
	s.bench = s.benches[slices.IndexFunc(board.All, func(b board.Puzzle) bool { return b.About().Name == l.Position.Puzzle() })]
	s.bench.change(board.Of(l.Position).Draft(l.Position))
}

// unsaved returns a bench with work on it, the one in use before any other, or nil.
func (s *Editor) unsaved() *bench {
	for _, b := range append([]*bench{s.bench}, s.benches...) {
		if b.unsaved() {
			return b
		}
	}
	return nil
}

// Update implements [screen.Screen].
func (s *Editor) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.LeaveMsg:
		s.solving.Reset()
		return nil
	case screen.KeyMsg:
		reply = s.press(msg)
	case screen.MouseMsg:
		if at, ok := widget.StageFor(w, s.bench.draft.Puzzle()).Pointer(msg); ok {
			s.bench.point(at)
		}
	case screen.LevelMsg:
		s.receive(msg.Level)
	case foundMsg:
		s.bench.change(msg.draft)
	case widget.Entered:
		reply = s.entered(msg)
	case widget.Answered:
		if msg.Yes {
			return screen.Reply{screen.Pop{}}
		}
	}
	var positions []game.Position
	if p, err := s.bench.draft.Position(); err == nil {
		positions = append(positions, p)
	}
	return append(reply, s.solving.Of(s.services.Solver, positions...)...)
}

func (s *Editor) press(pressed screen.KeyMsg) screen.Reply {
	b := s.bench
	b.grabbed = nil
	switch pressed.Action {
	case keys.Back:
		s.bench = s.unsaved()
		return screen.Reply{screen.Ask{Dialog: widget.Question{Topic: leaveTopic, Text: "The level is not saved. Leave anyway?"}}}
	case keys.Undo:
		return screen.Fail(b.travel(&b.undo, &b.redo, attempt.ErrNothingToUndo))
	case keys.Redo:
		return screen.Fail(b.travel(&b.redo, &b.undo, attempt.ErrNothingToRedo))
	case keys.Restart:
		b.change(b.draft.Puzzle().Draft(nil))
	case keys.Switch:
		s.bench = s.benches[(slices.Index(s.benches, b)+1)%len(s.benches)]
	case keys.Copy, keys.Test, keys.Save:
		return s.usePosition(pressed.Action)
	default:
		return s.useTool(pressed)
	}
	return nil
}

// usePosition carries out an action that needs the draft to be a level.
func (s *Editor) usePosition(action keys.Action) screen.Reply {
	p, err := s.bench.draft.Position()
	switch {
	case err != nil:
		return screen.Fail(err)
	case action == keys.Copy:
		return screen.Reply{screen.Copy{Text: p.Code()}}
	case action == keys.Save:
		return widget.AskFor(nameTopic, nameLabel, s.bench.name)
	}
	trial := attempt.Trial(s.services.Services, levels.Level{Pack: "Editor", Name: "Test play", Position: p})
	return screen.Reply{screen.Push{Screen: play.New(s.services, trial, play.Options{})}}
}

func (s *Editor) useTool(pressed screen.KeyMsg) screen.Reply {
	for _, tool := range s.bench.draft.Tools() {
		switch {
		case tool.Action != pressed.Action:
		case tool.Use != nil:
			return s.try(tool.Use())
		case tool.Search != nil:
			return screen.Reply{screen.Await{Doing: "Searching", Work: func(ctx context.Context) (tea.Msg, error) {
				draft, err := tool.Search(ctx, s.services.Solver)
				return foundMsg{draft}, err
			}}}
		}
	}
	if in, ok := widget.InputOf(pressed); ok && in.Rune == 0 {
		return s.try(s.bench.draft.Key(in))
	}
	return nil
}

func (s *Editor) try(next board.Draft, err error) screen.Reply {
	if err == nil {
		s.bench.change(next)
	}
	return screen.Fail(err)
}

var errNoName = errors.New("the level needs a name")
