package ui

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/levels"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
)

// An editor builds levels. It keeps a bench for each puzzle, so switching loses nothing.
type editor struct {
	*env
	benches []*bench
	*bench
	pack    string
	solving lane
	studied game.Position
}

// A bench is one puzzle's level in the making.
type bench struct {
	surface
	name         string
	draft, saved board.Draft
	undo, redo   []board.Draft
	grabbed      board.Draft // as it was when the mouse button went down
}

func newEditor(e *env, l levels.Level) *editor {
	s := &editor{env: e, pack: "My levels"}
	for _, b := range board.All {
		s.benches = append(s.benches, &bench{surface: surface{puzzle: b}, draft: b.Draft(nil), saved: b.Draft(nil)})
	}
	if s.bench = s.benches[0]; l.Position != nil {
		s.receive(l)
		s.saved, s.undo = s.draft, nil
	}
	return s
}

// receive puts a level on its puzzle's bench, as a step that can be undone.
func (s *editor) receive(l levels.Level) {
	s.bench = s.benches[slices.Index(board.All, board.Of(l.Position))]
	s.change(s.puzzle.Draft(l.Position), nil)
}

// unsaved also turns to the bench with the work on it, for the question that follows.
func (s *editor) unsaved() bool {
	for _, b := range append([]*bench{s.bench}, s.benches...) {
		if !b.draft.Same(b.saved) {
			s.bench = b
			return true
		}
	}
	return false
}

func (s *editor) change(next board.Draft, err error) {
	if err != nil {
		s.complain(err)
		return
	}
	if !next.Same(s.draft) {
		s.undo, s.redo = append(s.undo, s.draft), nil
	}
	s.draft = next
}

// travel moves one draft from one end of the history to the other.
func (s *editor) travel(from, to *[]board.Draft, otherwise string) {
	if len(*from) == 0 {
		s.complain(errors.New(otherwise))
		return
	}
	last := len(*from) - 1
	*to, s.draft, *from = append(*to, s.draft), (*from)[last], (*from)[:last]
}

func (s *editor) enter() { s.studied = nil }
func (s *editor) leave() { s.solving.stop() }

func (s *editor) advance() time.Duration {
	if p, err := s.draft.Position(); err != nil {
		s.solving.stop()
		s.studied = nil
	} else if p != s.studied {
		s.studied = p
		s.study(&s.solving, p)
	}
	return 0
}

func (s *editor) press(action keys.Action, key tea.KeyMsg) bool {
	s.grabbed = nil
	switch action {
	case keys.Back:
		if !s.unsaved() {
			return false
		}
		s.ask("The level is not saved. Leave anyway?", s.pop)
	case keys.Undo:
		s.travel(&s.undo, &s.redo, "there is nothing to undo")
	case keys.Redo:
		s.travel(&s.redo, &s.undo, "there is nothing to redo")
	case keys.Restart:
		s.change(s.puzzle.Draft(nil), nil)
	case keys.Switch:
		s.bench = s.benches[(slices.Index(s.benches, s.bench)+1)%len(s.benches)]
	case keys.Copy:
		s.withPosition(s.copyCode)
	case keys.Test:
		s.withPosition(func(p game.Position) {
			s.push(newTrial(s.env, levels.Level{Pack: "Editor", Name: "Test play", Position: p}))
		})
	case keys.Save:
		s.withPosition(s.askName)
	default:
		return s.useTool(action, key)
	}
	return true
}

func (s *editor) withPosition(use func(game.Position)) {
	if p, err := s.draft.Position(); err != nil {
		s.complain(err)
	} else {
		use(p)
	}
}

func (s *editor) useTool(action keys.Action, key tea.KeyMsg) bool {
	for _, tool := range s.draft.Tools() {
		switch {
		case tool.Action != action:
		case tool.Use != nil:
			s.change(tool.Use())
			return true
		case tool.Search != nil:
			s.await("Searching", func(ctx context.Context) (func(), error) {
				next, err := tool.Search(ctx)
				return func() { s.change(next, nil) }, err
			})
			return true
		}
	}
	in, ok := inputOf(action, key)
	if ok && in.Rune == 0 {
		s.change(s.draft.Key(in))
	}
	return ok
}

// point makes a whole drag one step of the history.
func (s *editor) point(mouse tea.MouseMsg) {
	at, ok := s.pointer(mouse)
	if ok && at.Gesture == board.Press {
		s.grabbed = s.draft
	}
	if !ok || s.grabbed == nil {
		return
	}
	if !s.draft.Same(s.grabbed) {
		s.undo = s.undo[:len(s.undo)-1]
	}
	s.draft = s.draft.Point(at)
	if !s.draft.Same(s.grabbed) {
		s.undo, s.redo = append(s.undo, s.grabbed), nil
	}
	if at.Gesture == board.Release {
		s.grabbed = nil
	}
}

func (s *editor) askName(p game.Position) {
	s.prompt("Name:", s.name, func(name string) error {
		if name = strings.TrimSpace(name); name == "" {
			return errors.New("the level needs a name")
		}
		s.prompt("Add it to the pack:", s.pack, func(pack string) error {
			path, err := s.dirs.AddLevel(pack, levels.Format(levels.Level{Name: name, Position: p}), func(file []byte) bool {
				list, err := levels.IndexReader(s.ctx, bytes.NewReader(file), pack, levels.Options{})
				return err == nil && list.At(list.Len()-1).Position != nil && list.At(list.Len()-1).Position.Key() == p.Key()
			})
			if err == nil {
				s.pack, s.name, s.saved = pack, name, s.draft
				s.flash = line{"Saved in " + path, s.look.Good}
			}
			return err
		})
		return nil
	})
}
