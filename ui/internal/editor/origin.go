package editor

import (
	"cmp"
	"path/filepath"
	"regexp"

	"budge/internal/support/display"
	"budge/internal/workshop"
	"budge/levels"
)

// A lineage is where a bench's level came from, and so what saving it does.
type lineage struct {
	name, note string
	origin     workshop.Origin
	pack       *workshop.Pack // as it was when last read or written, or nil if that was in another run
	opened     bool           // it was in the pack before this editor
	whyCopy    string         // a sentence, if it came from somewhere that cannot be saved to
}

// copyOf returns the lineage of a level that cannot be saved where it came from.
func copyOf(l levels.Level) lineage {
	from := lineage{name: l.Name, note: l.Note, origin: workshop.Origin{Name: l.Name, Code: l.Position.Code()}}
	from.whyCopy = "It is not from a pack that budge can change, so it is saved as a copy."
	if l.ID != "" {
		from.whyCopy = "A built-in level is saved as a copy."
	}
	if byNumber.MatchString(l.Name) {
		from.name = ""
	}
	return from
}

// byNumber matches what a level is called for want of a name.
var byNumber = regexp.MustCompile(`^Level \d+$`)

func short(name string) string { return display.Clip(name, 30) }

func (l *lineage) packName() string {
	if l.pack == nil {
		return short(display.Text(filepath.Base(l.origin.Path)))
	}
	return short(l.pack.Name())
}

func (l *lineage) replacement() destination {
	return destination{name: l.packName(), path: l.origin.Path, detail: "in " + l.packName(), replaces: cmp.Or(l.name, "?")}
}

// settle notes that the draft is the level at an index of a pack.
func (b *bench) settle(pack *workshop.Pack, index int) {
	b.pack, b.origin, b.saved = pack, pack.Origin(index), b.draft
	b.name, b.note, b.whyCopy = pack.At(index).Name, pack.At(index).Note, ""
}

// edit puts a level at an index of a pack, or adds it for -1.
func (l *lineage) edit(pack *workshop.Pack, index int, level levels.Level) (workshop.Edit, error) {
	if index < 0 {
		if level.Position.Code() == l.origin.Code || level.Name == l.name && l.whyCopy == "" { // the note is about this level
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
