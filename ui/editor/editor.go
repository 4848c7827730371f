// Package editor holds the screens on which levels are built, saved and arranged in packs.
package editor

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/game/lot"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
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
	offered   []*workspace // the drafts that an earlier run left, while the player is asked about them
	forHint   bool         // the player only wants a hint, so nothing is kept or asked about
	entered   bool
}

// New returns the editor on a copy of a level or, if the level has no position, on an empty lot.
func New(services screen.Services, l levels.Level) *Editor {
	s := &Editor{services: services, draftFile: services.Workshop.NewDraftFile()}
	for _, puzzle := range widget.Puzzles {
		s.workspaces = append(s.workspaces, &workspace{draft: puzzle.Draft(nil), saved: puzzle.Draft(nil)})
	}
	s.current = s.workspaces[0]
	if l.Position != nil {
		s.current = s.workspaces[s.workspaceIndex(l.Position.Puzzle())]
		draft := widget.PuzzleOf(l.Position).Draft(l.Position)
		*s.current = workspace{provenance: copyOf(l), draft: draft, saved: draft}
	}
	return s
}

// Open returns the editor on a readable level of a pack, which saving replaces.
func Open(services screen.Services, pack *workshop.Pack, index int) *Editor {
	s := New(services, pack.At(index))
	s.current.markSaved(pack, index, true)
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

// ForHint returns the editor for copying a position from a real puzzle, to get a hint on it.
func ForHint(services screen.Services, puzzle board.Puzzle) *Editor {
	s := New(services, levels.Level{})
	s.current, s.forHint, s.entered = s.workspaces[s.workspaceIndex(puzzle.About().Name)], true, true
	return s
}

func (s *Editor) workspaceIndex(puzzle string) int {
	return slices.IndexFunc(s.workspaces, func(ws *workspace) bool { return ws.puzzle() == puzzle })
}

// currentFirst returns the workspaces, rotated so that the current one is first.
func (s *Editor) currentFirst() []*workspace {
	i := slices.Index(s.workspaces, s.current)
	return slices.Concat(s.workspaces[i:], s.workspaces[:i])
}

// unsaved returns the workspaces with unsaved changes, the current one first.
func (s *Editor) unsaved() []*workspace {
	return slices.DeleteFunc(s.currentFirst(), func(ws *workspace) bool { return !ws.unsaved() || s.forHint })
}

// shown returns the workspace to draw: the current one, or a draft that is being offered.
func (s *Editor) shown() *workspace {
	if s.offered != nil {
		return s.offered[0]
	}
	return s.current
}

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
		reply = s.point(w, msg)
	case screen.LevelMsg:
		p := msg.Level.Position
		s.current = s.workspaces[s.workspaceIndex(p.Puzzle())]
		s.current.change(widget.PuzzleOf(p).Draft(p))
	case board.Draft: // a tool has searched for it
		s.current.change(msg)
	case searchedMsg:
		reply = s.continueSaving()
	}
	s.keepDrafts(w.Now)
	var positions []game.Position
	if p, err := s.shown().draft.Position(); err == nil {
		positions = append(positions, p)
	}
	return append(reply, s.solving.Of(s.services.Solver, positions...)...)
}

func (s *Editor) press(pressed screen.KeyMsg) screen.Reply {
	ws := s.current
	ws.beforeDrag = nil
	switch pressed.Action {
	case keys.Back:
		if s.hasTool(keys.Back) {
			return s.useTool(pressed)
		}
		s.current = s.unsaved()[0]
		return widget.Confirm("The level is not saved. Leave anyway?", func() screen.Reply {
			s.draftFile.Save(nil, s.services.Now())
			return screen.Reply{screen.Pop{}}
		}, nil)
	case keys.Undo:
		return screen.Fail(ws.stepHistory(&ws.undo, &ws.redo, attempt.ErrNothingToUndo))
	case keys.Redo:
		return screen.Fail(ws.stepHistory(&ws.redo, &ws.undo, attempt.ErrNothingToRedo))
	case keys.Restart:
		ws.clear()
	case keys.Switch:
		s.current = s.currentFirst()[1]
	case keys.Copy, keys.Test, keys.Save, keys.Hint:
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
		s.saving = pendingSave{Level: levels.Level{Position: p}}
		return s.continueSaving()
	case action == keys.Hint:
		return screen.Open(play.Nudge(s.services, p))
	}
	return screen.Open(play.Trial(s.services, levels.Level{Pack: "Editor", Name: "Test play", Position: p}))
}

func (s *Editor) hasTool(action keys.Action) bool {
	return slices.ContainsFunc(s.current.draft.Tools(), func(tool board.Tool) bool { return tool.Action == action })
}

func (s *Editor) useTool(pressed screen.KeyMsg) screen.Reply {
	for _, tool := range s.current.draft.Tools() {
		switch {
		case tool.Action != pressed.Action:
		case tool.Use != nil:
			return s.apply(tool.Use())
		case tool.Search != nil:
			return screen.Reply{screen.Await{Doing: "Searching", Work: func(ctx context.Context) (tea.Msg, error) {
				return tool.Search(ctx, s.services.Solver)
			}}}
		}
	}
	if in, ok := widget.InputOf(pressed); ok {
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

func (s *Editor) Page(w screen.Window) screen.Page {
	help, puzzle := w.Keys.Help, s.shown().draft.Puzzle()
	p := screen.Page{
		Title: []string{"Editor", cmp.Or(prose.Safe(s.shown().name), puzzle.About().Title)}, Scope: keys.Editing, Puzzle: puzzle,
		Labels:   s.shown().draft.Labels(w.Look),
		Message:  screen.Note{Text: widget.Building(s.services.Solver), Tone: style.Dim},
		Meanings: s.meanings(), OwnsBack: s.hasTool(keys.Back), TakesLevels: true,
		Keys: []key.Binding{
			help(keys.Test, "test"), help(keys.Save, "save"), help(keys.Switch, "puzzle"), help(keys.Undo, "undo"),
			help(keys.Hint, "hint"), help(keys.Copy, "code"), help(keys.Restart, "clear"),
		},
	}
	if s.forHint {
		p.Title[0], p.Keys = "Your position", []key.Binding{help(keys.Hint, "get a hint"), help(keys.Undo, "undo"), help(keys.Restart, "clear")}
		p.Message = screen.Note{Text: puzzle.About().Editing + " Then press {hint}.", Tone: style.Accent}
	}
	if len(s.unsaved()) > 0 {
		p.OwnsBack = true
		p.Unsaved = "The level is not saved."
	}
	if s.shown().unsaved() && !s.forHint {
		p.Corner = "not saved"
	}
	if s.shown().pack != nil {
		p.Title = slices.Insert(p.Title, 1, s.shown().packName())
	}
	if err := s.draftFile.Err(); err != nil {
		p.Message = screen.Note{Text: "No draft is being kept: " + err.Error() + ".", Tone: style.Bad}
	}
	if _, err := s.shown().draft.Position(); err != nil {
		p.Message = screen.Note{Text: prose.Sentence(prose.Message(err)), Tone: style.Accent} // it is unfinished, which is no error
	}
	return p
}

// meanings leaves the lot's tools out of the other puzzles' help, and puts in their own.
func (s *Editor) meanings() keys.Meanings {
	m := keys.Meanings{keys.Hint: "a hint on this position", keys.Restart: "clear the board"}
	if s.current.puzzle() == lot.Name {
		return m
	}
	m = m.Without(keys.Car, keys.Truck, keys.Wall, keys.Turn, keys.Remove, keys.MakePlayer, keys.Hardest, keys.Resize, keys.Exit, keys.Longer, keys.Shorter)
	for _, tool := range s.current.draft.Tools() {
		m[tool.Action] = tool.Label
	}
	return m
}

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
		return w.Write(style.Dim, "Not ready")
	}
	answer := s.services.Solver.Known(p)
	if answer.Trapped {
		return w.Strong(style.Bad, "Trapped")
	}
	return w.Strong(style.Normal, "Par "+attempt.BoundsOf(answer).String())
}

// listedTools returns the tools of the side panel. Longer and Shorter share a row, so that they fit the smallest window.
func (s *Editor) listedTools() []board.Tool {
	return slices.DeleteFunc(s.shown().draft.Tools(), func(tool board.Tool) bool {
		return tool.Label == "" || tool.Action == keys.Shorter || s.forHint && tool.Search != nil
	})
}

func (s *Editor) tools(w screen.Window) string {
	var lines []string
	for _, tool := range s.listedTools() {
		name, does := w.Keys.Label(tool.Action), tool.Label
		if tool.Action == keys.Longer {
			name, does = name+" "+w.Keys.Label(keys.Shorter), "length"
		}
		lines = append(lines, " "+w.Strong(style.Normal, name)+" "+w.Write(style.Dim, does))
	}
	return strings.Join(lines, "\n")
}

// point gives the mouse to the board, or uses the tool that was clicked.
func (s *Editor) point(w screen.Window, mouse screen.MouseMsg) screen.Reply {
	const parRows = 3
	layout, tools := widget.BoardLayoutFor(w, s.current.draft.Puzzle()), s.listedTools()
	panel := cmp.Or(layout.Left, layout.Right)
	if row := mouse.At.Y - panel.Min.Y - parRows; mouse.Clicked() && mouse.At.In(panel) && row >= 0 && row < len(tools) {
		return s.useTool(screen.KeyMsg{Action: tools[row].Action})
	}
	if at, ok := layout.Pointer(mouse); ok {
		s.current.point(at)
	}
	return nil
}
