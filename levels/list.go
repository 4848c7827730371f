package levels

import (
	"context"
	"io"
	"path/filepath"

	"budge/internal/support/display"
	"budge/levels/internal/format"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A List holds the levels of a source for browsing. A level that is one unnamed
// line is kept as text and checked when it is asked for, so a database of
// millions opens about as fast as it can be read. A List is safe for concurrent use.
type List struct {
	origin
	pages    [][]item // pages, so that growing never copies
	levels   []checked
	settings []setting
	length   int
}

// An item is a line of text and the index of its setting or, with no line, the index of a checked level.
type item struct {
	text  string
	line  int32
	index int32
}

// A setting is what the lines around a board say of it. Millions share one.
type setting struct {
	hints        draft.Hints
	pack, puzzle string
}

type checked struct {
	Level
	puzzle string // even if it is damaged
}

const pageSize = 4096

// ListOf returns a list of the given levels.
func ListOf(levels ...Level) *List {
	list := new(List)
	for _, l := range levels {
		puzzle := ""
		if l.Position != nil {
			puzzle = l.Position.Puzzle()
		}
		list.addLevel(checked{l, puzzle}, "")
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
	list := &List{origin: origin{source: source}}
	index := settingIndex{list: list, known: map[setting]int32{}}
	for b, err := range list.read(r, o, format.Options{}) {
		switch {
		case err != nil:
			return nil, err
		case b.Lone.Number != 0 && b.Header.Name == "" && b.Header.Note == "":
			list.add(item{text: b.Lone.Text, line: int32(b.Lone.Number), index: index.of(b)})
		default:
			list.addLevel(checked{list.level(b), b.PuzzleName()}, b.Lone.Text)
		}
		if list.length%pageSize == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return list, nil
}

// A settingIndex finds a board's setting, which is nearly always that of the last.
type settingIndex struct {
	list  *List
	known map[setting]int32
	hints *draft.Hints
	last  int32
}

func (x *settingIndex) of(b *format.Level) int32 {
	if b.Context.Hints == x.hints && b.Header.Pack == x.list.settings[x.last].pack && b.PuzzleName() == x.list.settings[x.last].puzzle {
		return x.last
	}
	s := setting{*b.Context.Hints, b.Header.Pack, b.PuzzleName()}
	if _, ok := x.known[s]; !ok {
		x.known[s] = int32(len(x.list.settings))
		x.list.settings = append(x.list.settings, s)
	}
	x.hints, x.last = b.Context.Hints, x.known[s]
	return x.last
}

func (list *List) addLevel(l checked, text string) {
	list.add(item{text: text, index: int32(len(list.levels))})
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
	return display.Text(filepath.Base(list.source))
}

// Len returns the number of levels, the unreadable ones included.
func (list *List) Len() int { return list.length }

// At returns the level with an index, counted from 0.
func (list *List) At(i int) Level {
	it := list.pages[i/pageSize][i%pageSize]
	if it.line == 0 {
		return list.levels[it.index].Level
	}
	s := &list.settings[it.index]
	result, fault := format.ReadLine(scan.Line{Text: it.text, Number: int(it.line)}, &s.hints)
	return newLevel(format.Header{Pack: s.pack}, i+1, result, list.problem(fault))
}
