// Package editor holds the screens on which levels are built and kept.
package editor

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/internal/board"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// An Editor builds levels. It keeps a bench for each puzzle, so switching loses nothing.
type Editor struct {
	services screen.Services
	benches  []*bench
	bench    *bench
	solving  screen.Study

	saving   saving
	lastPack string // the path of the pack that is offered first

	desk    *workshop.Desk
	offer   *offer // while it waits for an answer
	entered bool
}

// foundMsg brings the draft that a tool has searched for.
type foundMsg struct{ draft board.Draft }

const leaveTopic widget.Topic = "leave"

// New returns the editor, on a level that will be saved as a copy or, if that has no position, on an empty lot.
func New(services screen.Services, l levels.Level) *Editor {
	s := &Editor{services: services, desk: services.Workshop.NewDesk()}
	for _, puzzle := range puzzles.All {
		s.benches = append(s.benches, &bench{draft: puzzle.Draft(nil), saved: puzzle.Draft(nil)})
	}
	s.bench = s.benches[0]
	if l.Position != nil {
		s.receive(l)
		s.bench.saved, s.bench.undo, s.bench.lineage = s.bench.draft, nil, copyOf(l)
	}
	return s
}

// Open returns the editor on a readable level of a pack, which saving replaces.
func Open(services screen.Services, pack *workshop.Pack, index int) *Editor {
	s := New(services, pack.At(index))
	s.bench.settle(pack, index)
	s.bench.opened, s.lastPack = true, pack.Path
	return s
}

// NewFor returns the editor for a new level of a pack, on the puzzle that the pack ends with.
func NewFor(services screen.Services, pack *workshop.Pack) *Editor {
	s := New(services, levels.Level{})
	s.lastPack = pack.Path
	for _, l := range pack.Levels() {
		if l.Position != nil {
			s.bench = s.benches[s.benchIndex(l.Position.Puzzle())]
		}
	}
	return s
}

// TakesLevels implements [screen.LevelTaker].
func (*Editor) TakesLevels() {}

func (s *Editor) benchIndex(puzzle string) int {
	return slices.IndexFunc(s.benches, func(b *bench) bool { return b.puzzle() == puzzle })
}

// receive puts a level on its puzzle's bench, as a step that can be undone.
func (s *Editor) receive(l levels.Level) {
	s.bench = s.benches[s.benchIndex(l.Position.Puzzle())]
	s.bench.change(puzzles.Of(l.Position).Draft(l.Position))
}

// inTurn returns the benches, beginning with the one in use.
func (s *Editor) inTurn() []*bench {
	i := slices.Index(s.benches, s.bench)
	return slices.Concat(s.benches[i:], s.benches[:i])
}

// unsaved returns a bench with work on it, the one in use before any other, or nil.
func (s *Editor) unsaved() *bench {
	for _, b := range s.inTurn() {
		if b.unsaved() {
			return b
		}
	}
	return nil
}

// shown returns the bench on the screen.
func (s *Editor) shown() *bench {
	if s.offer != nil {
		return s.offer.restored[0]
	}
	return s.bench
}

// Update implements [screen.Screen].
func (s *Editor) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		if !s.entered {
			s.entered = true
			reply = s.offerDrafts()
		}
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
	case verdict:
		reply = s.settleOffer(msg, w.Now)
	case widget.Entered, destination, searchedMsg:
		reply = s.hearSaving(msg)
	case widget.Answered:
		if msg.Topic != leaveTopic {
			reply = s.hearSaving(msg)
		} else if msg.Yes {
			s.desk.Keep(nil, w.Now)
			return screen.Reply{screen.Pop{}}
		}
	}
	s.keepDrafts(w.Now)
	var positions []game.Position
	if p, err := s.shown().draft.Position(); err == nil {
		positions = append(positions, p)
	}
	return append(reply, s.solving.Of(s.services.Solver, positions...)...)
}
