package editor

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// keepDrafts hands the unsaved work to the desk, which writes it if it has changed.
func (s *Editor) keepDrafts(now time.Time) {
	var drafts []workshop.Draft
	for _, b := range s.inTurn() {
		if b.unsaved() {
			drafts = append(drafts, workshop.Draft{Puzzle: b.puzzle(), Board: b.draft.Text(), Name: b.name, Note: b.note, Origin: b.origin})
		}
	}
	s.desk.Keep(drafts, now)
}

// An offer shows drafts that an earlier run left, and asks what to do with them.
type offer struct {
	desk     *workshop.Desk
	restored []*bench // the first is on show
}

// What can be done with an offer.
type verdict int

const (
	later verdict = iota
	resume
	discard
)

// offerDrafts looks for unsaved work on the level that has been opened, or for any if none has.
func (s *Editor) offerDrafts() screen.Reply {
	opened := s.bench.origin
	desk := s.services.Workshop.LeftDesk(func(d workshop.Draft) bool {
		return s.restore(d) != nil && (opened.Code == "" || d.Origin.Code == opened.Code && d.Origin.Path == opened.Path)
	})
	if desk == nil {
		return nil
	}
	s.offer = &offer{desk: desk}
	for _, d := range desk.Drafts() {
		if b := s.restore(d); b != nil {
			s.offer.restored = append(s.offer.restored, b)
		}
	}
	if i := slices.IndexFunc(s.offer.restored, func(b *bench) bool { return b.origin.Code == opened.Code }); i > 0 && opened.Code != "" {
		s.offer.restored[0], s.offer.restored[i] = s.offer.restored[i], s.offer.restored[0]
	}
	return screen.Reply{screen.Ask{Dialog: s.offer}}
}

// restore returns a bench with a stored draft on it, or nil if that cannot be read.
func (s *Editor) restore(d workshop.Draft) *bench {
	i := s.benchIndex(d.Puzzle)
	if i < 0 {
		return nil
	}
	puzzle := s.benches[i].draft.Puzzle()
	draft, err := puzzle.ParseDraft(d.Board)
	if err != nil {
		return nil
	}
	b := &bench{draft: draft, saved: puzzle.Draft(nil)}
	b.lineage = lineage{name: d.Name, note: d.Note, origin: d.Origin, opened: d.Origin.Path != ""}
	if start, err := levels.ParseCode(d.Origin.Code); err == nil && start.Puzzle() == d.Puzzle {
		b.saved = puzzle.Draft(start)
	}
	b.undo = append(b.undo, b.saved)
	return b
}

func (s *Editor) settleOffer(v verdict, now time.Time) screen.Reply {
	o := s.offer
	s.offer = nil
	switch v {
	case resume:
		for _, b := range o.restored {
			i := s.benchIndex(b.puzzle())
			if b.origin.Path == s.benches[i].origin.Path {
				b.pack = s.benches[i].pack
			}
			s.benches[i] = b
		}
		s.bench, s.desk = o.restored[0], o.desk
		s.lastPack = cmp.Or(s.lastPack, s.bench.origin.Path)
		return nil
	case discard:
		o.desk.Keep(nil, now)
		for _, b := range o.restored {
			kept := s.benches[s.benchIndex(b.puzzle())]
			kept.undo = append(kept.undo, b.draft)
		}
		return screen.Tell("The draft is discarded.")
	}
	o.desk.Leave()
	return screen.Tell("The draft is kept for next time.")
}

func (o *offer) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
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

func (o *offer) View(w screen.Window) string {
	text := fmt.Sprintf("Go on with this unsaved draft of %s? (y/n)", o.desk.Changed().In(w.Now.Location()).Format("2 Jan, 15:04"))
	return style.Centre(w.Strong(style.Accent, style.Wrap(text, w.Width-2)), w.Width)
}

func (*offer) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("y", "go on"), keys.Fixed("n", "not now"), keys.Fixed("d", "discard it")}
}
