package editor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/read"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/widget"
)

// A workspace is the level that is being edited for one puzzle, with its undo history.
type workspace struct {
	provenance
	draft, saved board.Draft
	undo, redo   []board.Draft
	beforeDrag   board.Draft // as it was when the mouse button went down
}

func (ws *workspace) unsaved() bool { return ws.draft.Text() != ws.saved.Text() }

func (ws *workspace) puzzle() string { return ws.draft.Puzzle().About().Name }

// clear empties the board. If the level was opened from a pack, saving still replaces
// it. If it was made here and saved, the empty board starts a new level.
func (ws *workspace) clear() {
	ws.change(ws.draft.Puzzle().Draft(nil))
	if !ws.opened && ws.origin.Path != "" {
		ws.provenance = provenance{}
		ws.saved = ws.draft
	}
}

// change replaces the draft. That is a step for undo, unless only the cursor moved.
func (ws *workspace) change(next board.Draft) {
	if next.Text() != ws.draft.Text() {
		ws.undo = append(ws.undo, ws.draft)
		ws.redo = nil
	}
	ws.draft = next
}

// stepHistory undoes or redoes: it pops a draft from one stack, and pushes the current one
// on the other. It returns the given error if there is none to pop.
func (ws *workspace) stepHistory(from, to *[]board.Draft, otherwise error) error {
	if len(*from) == 0 {
		return otherwise
	}
	last := len(*from) - 1
	*to = append(*to, ws.draft)
	ws.draft = (*from)[last]
	*from = (*from)[:last]
	return nil
}

// point handles the mouse. A drag must start on the board, and is one step for undo.
func (ws *workspace) point(at board.Pointer) {
	if at.Gesture == board.Press && at.Cell != board.None {
		ws.beforeDrag = ws.draft
	}
	if ws.beforeDrag == nil {
		return
	}
	if ws.draft.Text() != ws.beforeDrag.Text() {
		ws.undo = ws.undo[:len(ws.undo)-1]
	}
	next := ws.draft.Point(at)
	ws.draft = ws.beforeDrag
	ws.change(next)
	if at.Gesture == board.Release {
		ws.beforeDrag = nil
	}
}

// A provenance says where the level in a workspace came from, which decides what saving it does.
type provenance struct {
	name, note string
	origin     workshop.Origin
	pack       *workshop.Pack // as it was when last read or written, or nil if that was in another run
	opened     bool           // the level was opened from its pack, not made in this editor
	copyReason string         // why it can only be saved as a copy, or ""
}

// copyOf returns the provenance of a level that cannot be saved where it came from.
func copyOf(l levels.Level) provenance {
	from := provenance{name: l.Name, note: l.Note, origin: workshop.Origin{Name: l.Name, Code: l.Position.Code()}}
	from.copyReason = "Its file is not a budge pack in UTF-8, so it is saved as a copy."
	if l.ID != "" {
		from.copyReason = "A built-in level is saved as a copy."
	}
	if defaultName.MatchString(l.Name) {
		from.name = ""
	}
	return from
}

// defaultName matches the name that a level gets when its file gives it none.
var defaultName = regexp.MustCompile(`^Level \d+$`)

func short(name string) string { return prose.Clip(name, 30) }

func (l *provenance) packName() string {
	if l.pack == nil {
		return short(prose.Safe(filepath.Base(l.origin.Path)))
	}
	return short(l.pack.Name())
}

func (l *provenance) replacement() destination {
	return destination{name: l.packName(), path: l.origin.Path, detail: "in " + l.packName(), replaces: cmp.Or(l.name, "?")}
}

// markSaved records that the draft is stored as the level at an index of a pack.
func (ws *workspace) markSaved(pack *workshop.Pack, index int, opened bool) {
	ws.provenance = provenance{name: pack.At(index).Name, note: pack.At(index).Note, origin: pack.Origin(index), pack: pack, opened: opened}
	ws.saved = ws.draft
}

// edit returns the edit that replaces the level at an index of a pack or, for index -1, adds one.
func (l *provenance) edit(pack *workshop.Pack, index int, level levels.Level) (workshop.Edit, error) {
	if index < 0 {
		samePosition := level.Position.Code() == l.origin.Code
		sameName := level.Name == l.name && l.copyReason == ""
		if samePosition || sameName { // the note still applies
			level.Note = l.note
		}
		return pack.Add(level)
	}
	level.Note = pack.At(index).Note
	if level.Name == l.name { // it may have been renamed on disk
		level.Name = pack.At(index).Name
	}
	return pack.Replace(index, level)
}

// keepDrafts autosaves the unsaved work. It is written to disk only if it has changed.
func (s *Editor) keepDrafts(now time.Time) {
	var drafts []workshop.Unsaved
	for _, ws := range s.unsaved() {
		drafts = append(drafts, workshop.Unsaved{Puzzle: ws.puzzle(), Board: ws.draft.Text(), Name: ws.name, Note: ws.note, Origin: ws.origin})
	}
	s.draftFile.Save(drafts, now)
}

// offerDrafts looks for unsaved work on the level that has been opened, or for any if none has.
func (s *Editor) offerDrafts() screen.Reply {
	opened := s.current.origin
	draftFile := s.services.Workshop.AbandonedDraftFile(func(d workshop.Unsaved) bool {
		sameLevel := d.Origin.Code == opened.Code && d.Origin.Path == opened.Path
		return s.restore(d) != nil && (opened.Code == "" || sameLevel)
	})
	if draftFile == nil {
		return nil
	}
	for _, d := range draftFile.Drafts {
		if ws := s.restore(d); ws != nil {
			s.offered = append(s.offered, ws)
		}
	}
	if i := slices.IndexFunc(s.offered, func(ws *workspace) bool { return ws.origin.Code == opened.Code }); i > 0 && opened.Code != "" {
		s.offered[0], s.offered[i] = s.offered[i], s.offered[0]
	}
	return screen.Reply{screen.Ask{Dialog: widget.KeyDialog{
		Text:    fmt.Sprintf("Go on with this unsaved draft of %s? (y/n)", draftFile.Changed.In(s.services.Now().Location()).Format("2 Jan, 15:04")),
		Choices: []key.Binding{keys.Fixed("y", "go on"), keys.Fixed("n", "not now"), keys.Fixed("d", "discard it")},
		Answer:  func(name string) (screen.Reply, bool) { return s.answerOffer(draftFile, strings.ToLower(name)) },
	}}}
}

// restore returns a workspace that holds a stored draft, or nil if the draft cannot be read.
func (s *Editor) restore(d workshop.Unsaved) *workspace {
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

func (s *Editor) answerOffer(draftFile *workshop.DraftFile, answer string) (reply screen.Reply, done bool) {
	switch answer {
	case "enter", "y":
		for _, ws := range s.offered {
			i := s.workspaceIndex(ws.puzzle())
			if ws.origin.Path == s.workspaces[i].origin.Path {
				ws.pack = s.workspaces[i].pack
			}
			s.workspaces[i] = ws
		}
		s.current, s.draftFile = s.offered[0], draftFile
		s.lastPack = cmp.Or(s.lastPack, s.current.origin.Path)
	case "d":
		draftFile.Save(nil, s.services.Now())
		for _, ws := range s.offered {
			kept := s.workspaces[s.workspaceIndex(ws.puzzle())]
			kept.undo = append(kept.undo, ws.draft)
		}
		reply = screen.Tell("The draft is discarded.")
	case "esc", "n", "q":
		draftFile.Release()
		reply = screen.Tell("The draft is kept for next time.")
	default:
		return nil, false
	}
	s.offered = nil
	return reply, true
}
