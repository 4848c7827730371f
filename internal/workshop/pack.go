// Package workshop edits the player's pack files, and keeps the editor's unsaved drafts. It draws
// nothing.
//
// A [Pack] is a file as it was read. Its methods compute an [Edit], which touches only the lines
// of one level, and is checked by parsing the result. A [Library] writes edits, if the files have not
// changed since they were read, and undoes them.
package workshop

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"budge/internal/atomicfile"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/read"
)

// maxSize bounds a pack, as it is read whole for each edit.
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
		return nil, readError(path, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", base(path))
	case info.Size() > maxSize:
		return nil, fmt.Errorf("%s is over %d MB, which is too large to edit", base(path), maxSize>>20)
	}
	data, err := atomicfile.Read(path)
	if err != nil {
		return nil, readError(path, err)
	}
	p, err := parse(path, data)
	if err == nil && !p.isBudgeFormat() {
		return nil, foreign(path)
	}
	return p, err
}

func base(path string) string { return prose.Safe(filepath.Base(path)) }

func parse(path string, data []byte) (*Pack, error) {
	if !utf8.Valid(data) { // to write into it would spoil the rest of its text
		return nil, fmt.Errorf("%s: it is not saved as UTF-8, so budge leaves it as it is", base(path))
	}
	p := &Pack{Path: path, data: append([]byte{}, data...), text: splitLines(data)}
	after := 0
	for span, err := range read.Entries(bytes.NewReader(data), path, read.Options{}) {
		switch {
		case err != nil && len(p.entries) == 0 && (p.nameLine() >= 0 || !slices.ContainsFunc(p.text.lines, mayBeBoard)):
			return p, nil
		case err != nil:
			return nil, err
		case span.Foreign && span.Problem == nil, span.Board <= after, span.Last > len(p.text.lines):
			return nil, foreign(path)
		}
		p.entries = append(p.entries, p.entryOf(span, after))
		after = span.Last
	}
	return p, nil
}

func mayBeBoard(l line) bool { return !l.blank() && !l.comment() && l.field() == "" }

// entryOf returns a level with the indexes of its lines. It looks for the level's directives above
// its board, as far up as line from.
func (p *Pack) entryOf(span read.Entry, from int) entry {
	e := entry{Level: levels.Numbered(span, len(p.entries)+1), start: span.Board - 1, board: span.Board - 1, end: span.Last}
	for i := e.board - 1; i >= from; i-- {
		field, value := p.text.lines[i].directive()
		switch {
		case field == nameField && e.named: // a second name belongs to an earlier level that has no board
			return e
		case slices.Contains(boardFields, field) && from == 0 && !p.belongsToFirstLevel(e, i):
		case slices.Contains(levelFields, field):
			e.start = i
			e.named = e.named || field == nameField && value != ""
		}
	}
	return e
}

// belongsToFirstLevel reports whether the `player:`, `size:` or `exit:` line at an index is the
// first level's own, and not a default for the whole file.
func (p *Pack) belongsToFirstLevel(e entry, at int) bool {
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

// IsAt reports whether a path leads to the pack's file, through links or not.
func (p *Pack) IsAt(path string) bool {
	own, _ := os.Stat(p.Path)
	other, _ := os.Stat(path)
	return os.SameFile(own, other) // false if either is missing
}

// Len returns the number of levels, the damaged ones included.
func (p *Pack) Len() int { return len(p.entries) }

// At returns the level with an index, counted from 0.
func (p *Pack) At(i int) levels.Level { return p.entries[i].Level }

// Levels returns all the levels.
func (p *Pack) Levels() (all []levels.Level) {
	for _, e := range p.entries {
		all = append(all, e.Level)
	}
	return all
}

// Same reports whether another reading of the file found the same bytes.
func (p *Pack) Same(other *Pack) bool { return bytes.Equal(p.data, other.data) }

// IndexOfBoard returns the index of a level with the same board as l under any lettering, or -1. It skips
// the index except.
func (p *Pack) IndexOfBoard(l levels.Level, except int) int {
	for i, e := range p.entries {
		if i != except && e.Position != nil && e.Position.Key() == l.Position.Key() {
			return i
		}
	}
	return -1
}

// foreign is the error for a file in another format, whose levels can only be saved as copies.
func foreign(path string) error {
	return fmt.Errorf("%s: it is not in budge's own pack format, so budge leaves it as it is", base(path))
}

// isBudgeFormat tells a pack from a spreadsheet or another program's grids, which writing a pack's
// boards into would corrupt. A file is a pack if it is empty, has a `pack:` or `name:` line, or
// has only boards that are written as budge writes them.
func (p *Pack) isBudgeFormat() bool {
	if p.Len() == 0 || p.nameLine() >= 0 || slices.ContainsFunc(p.entries, func(e entry) bool { return e.named }) {
		return true
	}
	readable := slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return e.Problem != nil })
	return len(readable) > 0 && !slices.ContainsFunc(readable, p.isForeignBoard)
}

// isForeignBoard reports whether a level is neither a code nor drawn as budge would draw it.
func (p *Pack) isForeignBoard(e entry) bool {
	drawn := boardText(e.Level, minimal)
	for _, l := range p.text.lines[e.board:e.end] {
		row := strings.TrimSpace(l.body())
		if l.field() == "" && !strings.HasPrefix(row, e.Position.Puzzle()+":") && !strings.Contains(drawn, row+"\n") {
			return true
		}
	}
	return false
}

// An Origin says where a level was opened from, so that [Pack.Find] can find it again after the
// file has changed.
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
	var sameBoard, sameName []int
	for i, e := range p.entries {
		if e.Position == nil || e.Position.Code() != o.Code {
			continue
		}
		sameBoard = append(sameBoard, i)
		if e.Name == o.Name {
			sameName = append(sameName, i)
		}
	}
	switch {
	case slices.Contains(sameName, o.Index):
		return o.Index
	case len(sameName) > 0:
		return sameName[0]
	case len(sameBoard) == 1 && (sameBoard[0] == o.Index || !p.entries[sameBoard[0]].named):
		return sameBoard[0]
	}
	return -1
}
