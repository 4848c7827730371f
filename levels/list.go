package levels

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"budge/internal/plain"
)

// A List holds the levels of a source for browsing. A level that is one unnamed
// line is kept as text and checked when it is asked for, so a database of
// millions opens about as fast as it can be read. A List is safe for concurrent use.
type List struct {
	source string
	pages  [][]item // pages, so that growing never copies
	levels []Level
	length int
}

// An item is a line of text, or the index of a level that has been checked.
type item struct {
	text  string
	line  int32
	level int32
}

const pageSize = 4096

// ListOf returns a list of the given levels.
func ListOf(levels ...Level) *List {
	list := new(List)
	for _, l := range levels {
		list.addLevel(l)
	}
	return list
}

// Index is [Load] into a list.
func Index(ctx context.Context, source string, o Options) (*List, error) {
	in, name, err := open(source, o)
	if err != nil {
		if l, ok := builtInNamed(source); ok {
			return ListOf(l), nil
		}
		return nil, err
	}
	defer in.Close()
	return IndexReader(ctx, in, name, o)
}

// IndexReader is [Read] into a list.
func IndexReader(ctx context.Context, r io.Reader, source string, o Options) (*List, error) {
	s, list := newScanner(r, source, o), &List{source: source}
	for d, ok := s.next(); ok; d, ok = s.next() {
		if s.listing && s.header == (Level{}) && s.players == (players{}) && s.number.value == 0 {
			list.add(item{text: d.at.text, line: int32(d.at.number)})
		} else {
			list.addLevel(s.level(d))
		}
		if list.length%pageSize == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if err := s.finish(); err != nil {
		return nil, err
	}
	return list, nil
}

func (list *List) addLevel(l Level) {
	list.add(item{level: int32(len(list.levels))})
	list.levels = append(list.levels, l)
}

func (list *List) add(it item) {
	if list.length%pageSize == 0 {
		list.pages = append(list.pages, make([]item, 0, min(list.length, pageSize)))
	}
	page := &list.pages[list.length/pageSize]
	*page = append(*page, it)
	list.length++
}

// Name returns the list's first pack, or else the name of its file. It is "" for a code.
func (list *List) Name() string {
	switch {
	case list.length > 0 && list.At(0).Pack != "":
		return list.At(0).Pack
	case list.source == "" || list.source == codeSource:
		return ""
	}
	return plain.Text(filepath.Base(list.source))
}

// Len returns the number of levels, the unreadable ones included.
func (list *List) Len() int { return list.length }

// At returns the level with an index, counted from 0.
func (list *List) At(i int) Level {
	it := list.pages[i/pageSize][i%pageSize]
	if it.text == "" {
		return list.levels[it.level]
	}
	d, _ := oneLine(line{text: it.text, number: int(it.line)})
	l := Level{Name: unnamed(i + 1)}
	if l.Position, l.Problem = d.position(players{}); l.Problem != nil {
		l.Problem.Source = list.source
	}
	return l
}

// Filter returns the indexes of the levels that have all the words, which must
// be in lower case, in their name, id, puzzle or par, or on their one line.
func (list *List) Filter(ctx context.Context, words []string) []int32 {
	matches := []int32{}
	var text []byte
	for i := 0; i < list.length && (i%pageSize != 0 || ctx.Err() == nil); i++ {
		text = list.describe(text[:0], i)
		if !slices.ContainsFunc(words, func(word string) bool { return !bytes.Contains(text, []byte(word)) }) {
			matches = append(matches, int32(i))
		}
	}
	return matches
}

// describe appends the text that a level is filtered by.
func (list *List) describe(text []byte, i int) []byte {
	it := list.pages[i/pageSize][i%pageSize]
	if it.text != "" {
		text = append(append(strconv.AppendInt(append(text, "level "...), int64(i+1), 10), ' '), it.text...)
		for j, c := range text {
			if isUpper(rune(c)) {
				text[j] |= 0x20
			}
		}
		return text
	}
	l := list.levels[it.level]
	if text = append(text, strings.ToLower(l.Name+" "+l.ID+" ")...); l.Position != nil {
		text = append(text, l.Position.Puzzle()...)
	}
	if l.Par > 0 {
		text = strconv.AppendInt(append(text, " par "...), int64(l.Par), 10)
	}
	return text
}
