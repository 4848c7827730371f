// Package workshop keeps the player's packs in shape, and their drafts safe. It has no screen.
//
// A [Pack] is a file as it was read. Its methods work out an [Edit], which
// touches only the lines of one level and is proved by reading the result. A
// [Shop] carries edits out, if the files are still as they were, and undoes them.
package workshop

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"budge/internal/atomicfile"
	"budge/internal/plain"
	"budge/levels"
)

// ErrForeign is why a file's levels can only be saved as copies.
var ErrForeign = errors.New("it is not in budge's own pack format, so budge leaves it as it is")

// maxSize bounds a pack, as it is read whole for each edit and kept for each undo.
const maxSize = 1 << 20

// A Pack is a file in budge's own format, as it was when it was read. It does not change.
type Pack struct {
	Path    string
	data    []byte // nil if the file is yet to be made
	text    text
	entries []entry
}

// An entry is a level, and the indexes of its lines.
type entry struct {
	levels.Level
	start int // its first directive, or else its board
	board int
	end   int // after its last line
	named bool
}

// Open reads a pack. It may have no levels, and some may be damaged.
func Open(path string) (*Pack, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, brief(err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", base(path))
	case info.Size() > maxSize:
		return nil, fmt.Errorf("%s is over %d MB, which is too large to edit", base(path), maxSize>>20)
	}
	data, err := atomicfile.Read(path)
	if err != nil {
		return nil, brief(err)
	}
	return parse(path, data)
}

func base(path string) string { return plain.Text(filepath.Base(path)) }

func parse(path string, data []byte) (*Pack, error) {
	p := &Pack{Path: path, data: append([]byte{}, data...), text: cut(data)}
	foreign := fmt.Errorf("%s: %w", base(path), ErrForeign)
	if !bytes.Equal(p.text.join(p.text.lines), data) {
		return nil, foreign
	}
	after := 0
	for span, err := range levels.Spans(bytes.NewReader(data), path) {
		switch {
		case err != nil && len(p.entries) == 0 && !slices.ContainsFunc(p.text.lines, mayBeBoard):
			return p, nil
		case err != nil:
			return nil, err
		case span.Foreign && span.Level.Problem == nil, span.Board <= after, span.Last > len(p.text.lines):
			return nil, foreign
		}
		p.entries = append(p.entries, p.entryOf(span, after))
		after = span.Last
	}
	return p, nil
}

func mayBeBoard(l line) bool { return !l.blank() && !l.comment() && l.field() == "" }

// entryOf finds a board's directives among the lines from an index on.
func (p *Pack) entryOf(span levels.Span, from int) entry {
	e := entry{Level: span.Level, start: span.Board - 1, board: span.Board - 1, end: span.Last}
	for i := e.board - 1; i >= from; i-- {
		field, value := p.text.lines[i].directive()
		switch {
		case field == nameField && e.named: // of a level that has lost its board
			return e
		case slices.Contains(boardFields, field) && from == 0 && !p.owns(e, i):
		case slices.Contains(levelFields, field):
			e.start = i
			e.named = e.named || field == nameField && value != ""
		}
	}
	return e
}

// owns tells the first level's `player:`, `size:` or `exit:` line from one for the whole file.
func (p *Pack) owns(e entry, at int) bool {
	isName := func(l line) bool { return l.field() == nameField }
	return slices.ContainsFunc(p.text.lines[:at], isName) || !e.named && at+1 == e.start
}

// Name returns the pack's name, or else its file's.
func (p *Pack) Name() string {
	name := ""
	if at := p.nameLine(); at >= 0 {
		_, name = p.text.lines[at].directive()
	}
	return cmp.Or(name, base(p.Path))
}

// nameLine returns the index of the `pack:` line that the first level is under, or -1.
func (p *Pack) nameLine() int {
	head := p.text.lines
	if len(p.entries) > 0 {
		head = head[:p.entries[0].board]
	}
	return lastField(head, packField)
}

func lastField(lines []line, field string) int {
	for i, l := range slices.Backward(lines) {
		if l.field() == field {
			return i
		}
	}
	return -1
}

// Len returns the number of levels, the damaged ones included.
func (p *Pack) Len() int { return len(p.entries) }

// At returns the level with an index, counted from 0.
func (p *Pack) At(i int) levels.Level { return p.entries[i].Level }

// Levels returns all the levels.
func (p *Pack) Levels() []levels.Level {
	all := make([]levels.Level, p.Len())
	for i := range all {
		all[i] = p.At(i)
	}
	return all
}

// Same reports whether another reading of the file found the same bytes.
func (p *Pack) Same(other *Pack) bool { return bytes.Equal(p.data, other.data) }

// Twin returns the index of another level with the same puzzle as l under any
// lettering, or -1. It passes over the level at except.
func (p *Pack) Twin(l levels.Level, except int) int {
	for i, e := range p.entries {
		if i != except && e.Position != nil && e.Position.Key() == l.Position.Key() {
			return i
		}
	}
	return -1
}

// An Origin is the place that a level was opened from. It finds the level again in a file that has changed.
type Origin struct {
	Path  string `json:"path"`
	Index int    `json:"index"`
	Name  string `json:"name"`
	Code  string `json:"code"`
}

// Origin returns the place of a readable level.
func (p *Pack) Origin(i int) Origin {
	return Origin{Path: p.Path, Index: i, Name: p.At(i).Name, Code: p.At(i).Position.Code()}
}

// Find returns the index of the level from an origin, or -1 if its board has
// been changed or removed, or it can no longer be told from others.
func (p *Pack) Find(o Origin) int {
	var alike, namesakes []int
	for i, e := range p.entries {
		if e.Position == nil || e.Position.Code() != o.Code {
			continue
		}
		alike = append(alike, i)
		if e.Name == o.Name {
			namesakes = append(namesakes, i)
		}
	}
	switch {
	case slices.Contains(namesakes, o.Index):
		return o.Index
	case len(namesakes) > 0:
		return namesakes[0]
	case len(alike) == 1 && (alike[0] == o.Index || !p.entries[alike[0]].named):
		return alike[0]
	}
	return -1
}
