package editor

import (
	"cmp"
	"path/filepath"
	"regexp"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
)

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
func (ws *workspace) markSaved(pack *workshop.Pack, index int) {
	ws.pack = pack
	ws.origin = pack.Origin(index)
	ws.saved = ws.draft
	ws.name = pack.At(index).Name
	ws.note = pack.At(index).Note
	ws.copyReason = ""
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
