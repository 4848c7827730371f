// Package editor holds the screens on which levels are built, saved and arranged in packs.
package editor

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/screen"
	"budge/ui/widget"
)

// An Editor builds levels. It keeps a workspace for each puzzle, so switching puzzles loses nothing.
type Editor struct {
	services   screen.Services
	workspaces []*workspace
	current    *workspace
	solving    screen.Study

	saving   pendingSave
	lastPack string // the path of the pack that is offered first

	draftFile *workshop.DraftFile
	offer     *draftOffer // while it waits for an answer
	entered   bool
}

// foundMsg brings the draft that a tool has searched for.
type foundMsg struct{ draft board.Draft }

const leaveTopic widget.Topic = "leave"

// New returns the editor on a copy of a level or, if the level has no position, on an empty lot.
func New(services screen.Services, l levels.Level) *Editor {
	s := &Editor{services: services, draftFile: services.Workshop.NewDraftFile()}
	for _, puzzle := range widget.Puzzles {
		s.workspaces = append(s.workspaces, &workspace{draft: puzzle.Draft(nil), saved: puzzle.Draft(nil)})
	}
	s.current = s.workspaces[0]
	if l.Position != nil {
		s.load(l)
		s.current.saved = s.current.draft
		s.current.undo = nil
		s.current.provenance = copyOf(l)
	}
	return s
}

// Open returns the editor on a readable level of a pack, which saving replaces.
func Open(services screen.Services, pack *workshop.Pack, index int) *Editor {
	s := New(services, pack.At(index))
	s.current.markSaved(pack, index)
	s.current.opened = true
	s.lastPack = pack.Path
	return s
}

// NewFor returns the editor for a new level of a pack, on the puzzle that the pack ends with.
func NewFor(services screen.Services, pack *workshop.Pack) *Editor {
	s := New(services, levels.Level{})
	s.lastPack = pack.Path
	for _, l := range pack.Levels() {
		if l.Position != nil {
			s.current = s.workspaces[s.workspaceIndex(l.Position.Puzzle())]
		}
	}
	return s
}

// TakesLevels implements [screen.LevelTaker].
func (*Editor) TakesLevels() {}

func (s *Editor) workspaceIndex(puzzle string) int {
	return slices.IndexFunc(s.workspaces, func(ws *workspace) bool { return ws.puzzle() == puzzle })
}

// load puts a level in its puzzle's workspace, as a step that can be undone.
func (s *Editor) load(l levels.Level) {
	s.current = s.workspaces[s.workspaceIndex(l.Position.Puzzle())]
	s.current.change(widget.PuzzleOf(l.Position).Draft(l.Position))
}

// currentFirst returns the workspaces, rotated so that the current one is first.
func (s *Editor) currentFirst() []*workspace {
	i := slices.Index(s.workspaces, s.current)
	return slices.Concat(s.workspaces[i:], s.workspaces[:i])
}

// unsaved returns a workspace with unsaved changes, the current one if possible, or nil.
func (s *Editor) unsaved() *workspace {
	for _, ws := range s.currentFirst() {
		if ws.unsaved() {
			return ws
		}
	}
	return nil
}

// shown returns the workspace to draw: the current one, or a draft that is being offered.
func (s *Editor) shown() *workspace {
	if s.offer != nil {
		return s.offer.restored[0]
	}
	return s.current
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
		if at, ok := widget.BoardLayoutFor(w, s.current.draft.Puzzle()).Pointer(msg); ok {
			s.current.point(at)
		}
	case screen.LevelMsg:
		s.load(msg.Level)
	case foundMsg:
		s.current.change(msg.draft)
	case offerChoice:
		reply = s.answerOffer(msg, w.Now)
	case widget.Entered, destination, searchedMsg:
		reply = s.handleSaveAnswer(msg)
	case widget.Answered:
		if msg.Topic != leaveTopic {
			reply = s.handleSaveAnswer(msg)
		} else if msg.Yes {
			s.draftFile.Save(nil, w.Now)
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
