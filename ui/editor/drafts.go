package editor

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/workshop"
	"budge/levels/read"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// keepDrafts autosaves the unsaved work. It is written to disk only if it has changed.
func (s *Editor) keepDrafts(now time.Time) {
	var drafts []workshop.Draft
	for _, ws := range s.currentFirst() {
		if ws.unsaved() {
			drafts = append(drafts, workshop.Draft{Puzzle: ws.puzzle(), Board: ws.draft.Text(), Name: ws.name, Note: ws.note, Origin: ws.origin})
		}
	}
	s.draftFile.Save(drafts, now)
}

// A draftOffer is the dialog that asks what to do with the drafts that an earlier run left.
type draftOffer struct {
	draftFile *workshop.DraftFile
	restored  []*workspace // the first is drawn behind the question
}

// An offerChoice is the answer to a [draftOffer].
type offerChoice int

const (
	later offerChoice = iota
	resume
	discard
)

// offerDrafts looks for unsaved work on the level that has been opened, or for any if none has.
func (s *Editor) offerDrafts() screen.Reply {
	opened := s.current.origin
	draftFile := s.services.Workshop.AbandonedDraftFile(func(d workshop.Draft) bool {
		sameLevel := d.Origin.Code == opened.Code && d.Origin.Path == opened.Path
		return s.restore(d) != nil && (opened.Code == "" || sameLevel)
	})
	if draftFile == nil {
		return nil
	}
	s.offer = &draftOffer{draftFile: draftFile}
	for _, d := range draftFile.Drafts() {
		if ws := s.restore(d); ws != nil {
			s.offer.restored = append(s.offer.restored, ws)
		}
	}
	if i := slices.IndexFunc(s.offer.restored, func(ws *workspace) bool { return ws.origin.Code == opened.Code }); i > 0 && opened.Code != "" {
		s.offer.restored[0], s.offer.restored[i] = s.offer.restored[i], s.offer.restored[0]
	}
	return screen.Reply{screen.Ask{Dialog: s.offer}}
}

// restore returns a workspace that holds a stored draft, or nil if the draft cannot be read.
func (s *Editor) restore(d workshop.Draft) *workspace {
	i := s.workspaceIndex(d.Puzzle)
	if i < 0 {
		return nil
	}
	puzzle := s.workspaces[i].draft.Puzzle()
	draft, err := puzzle.ParseDraft(d.Board)
	if err != nil {
		return nil
	}
	ws := &workspace{draft: draft, saved: puzzle.Draft(nil)}
	ws.provenance = provenance{name: d.Name, note: d.Note, origin: d.Origin, opened: d.Origin.Path != ""}
	if start, err := read.Code(d.Origin.Code); err == nil && start.Puzzle() == d.Puzzle {
		ws.saved = puzzle.Draft(start)
	}
	ws.undo = append(ws.undo, ws.saved)
	return ws
}

func (s *Editor) answerOffer(v offerChoice, now time.Time) screen.Reply {
	o := s.offer
	s.offer = nil
	switch v {
	case resume:
		for _, ws := range o.restored {
			i := s.workspaceIndex(ws.puzzle())
			if ws.origin.Path == s.workspaces[i].origin.Path {
				ws.pack = s.workspaces[i].pack
			}
			s.workspaces[i] = ws
		}
		s.current = o.restored[0]
		s.draftFile = o.draftFile
		s.lastPack = cmp.Or(s.lastPack, s.current.origin.Path)
		return nil
	case discard:
		o.draftFile.Save(nil, now)
		for _, ws := range o.restored {
			kept := s.workspaces[s.workspaceIndex(ws.puzzle())]
			kept.undo = append(kept.undo, ws.draft)
		}
		return screen.Tell("The draft is discarded.")
	}
	o.draftFile.Release()
	return screen.Tell("The draft is kept for next time.")
}

func (o *draftOffer) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	switch keys.Name(pressed.Key) {
	case "enter", "y", "Y":
		return resume, true
	case "d", "D":
		return discard, true
	case "esc", "n", "N", "q":
		return later, true
	}
	return nil, false
}

func (o *draftOffer) View(w screen.Window) string {
	text := fmt.Sprintf("Go on with this unsaved draft of %s? (y/n)", o.draftFile.Changed().In(w.Now.Location()).Format("2 Jan, 15:04"))
	return style.Centre(w.Strong(style.Accent, style.Wrap(text, w.Width-2)), w.Width)
}

func (*draftOffer) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("y", "go on"), keys.Fixed("n", "not now"), keys.Fixed("d", "discard it")}
}
