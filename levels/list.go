package levels

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"

	"budge/internal/prose"
	"budge/levels/read"
)

// A List holds levels for browsing. The lines of a long database are kept as text, and read when they are
// asked for, so that millions open about as fast as the disk gives them. A List is safe for concurrent use.
type List struct {
	name   string
	pages  [][]item // pages, so that growing never copies
	length int
	levels []Level
	later  []*func(text string, number int) read.Entry
}

// An item is an unread line and the index of what reads it or, with no line, the index of a level.
type item struct {
	text  string
	line  int32
	index int32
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

func (list *List) addLevel(l Level) {
	list.add(item{index: int32(len(list.levels))})
	list.levels = append(list.levels, l)
}

func (list *List) addEntry(e read.Entry) {
	if e.Later == nil {
		list.addLevel(Numbered(e, list.length+1))
		return
	}
	if n := len(list.later); n == 0 || list.later[n-1] != e.Later {
		list.later = append(list.later, e.Later)
	}
	list.add(item{e.Unread, int32(e.Board), int32(len(list.later) - 1)})
}

func (list *List) add(it item) {
	if list.length%pageSize == 0 {
		list.pages = append(list.pages, make([]item, 0, min(list.length, pageSize)))
	}
	page := &list.pages[list.length/pageSize]
	*page = append(*page, it)
	list.length++
}

// Name returns the list's first pack, or else the name of its file, if it has one.
func (list *List) Name() string {
	if list.length > 0 {
		return cmp.Or(list.At(0).Pack, list.name)
	}
	return list.name
}

// Len returns the number of levels, the unreadable ones included.
func (list *List) Len() int { return list.length }

// At returns the level with an index, counted from 0.
func (list *List) At(i int) Level {
	it := list.pages[i/pageSize][i%pageSize]
	if it.line == 0 {
		return list.levels[it.index]
	}
	return Numbered((*list.later[it.index])(it.text, int(it.line)), i+1)
}

// Unread returns the line of a level that is kept as text, or "".
func (list *List) Unread(i int) string { return list.pages[i/pageSize][i%pageSize].text }

// A File is a source that has been opened to play or to edit. It does not change.
type File struct {
	Levels   *List // a problem of the whole source is listed as its last level
	Warnings []*read.Problem
	Reading  read.Reading // that it was opened with
	// Content is all its bytes, by which the answer to a question is remembered. It is nil for a large file.
	Content []byte

	source string
}

// Open is [Load] into a list. Its error is that of a source that cannot be opened at all.
func Open(ctx context.Context, source string, o read.Options) (*File, error) {
	in, name, err := openSource(source, o.Stdin)
	if err != nil {
		if l, err := builtInOr(source, err); err == nil {
			return &File{Levels: ListOf(l)}, nil
		}
		return nil, err
	}
	defer in.Close()
	return OpenText(ctx, in, name, o.Reading)
}

// OpenText is [Open] for a text that is called source in messages.
func OpenText(ctx context.Context, in io.Reader, source string, r read.Reading) (*File, error) {
	const mostKept, mostWarnings = 1 << 20, 10
	f := &File{Levels: new(List), Reading: r, source: source}
	if source != codeSource {
		f.Levels.name = prose.Safe(filepath.Base(source))
	}
	start, err := io.ReadAll(io.LimitReader(in, mostKept+1))
	if err != nil {
		return nil, &read.Problem{Source: source, Reason: prose.Cause(err).Error()}
	}
	in = io.MultiReader(bytes.NewReader(start), in)
	if len(start) <= mostKept {
		f.Content, in = start, bytes.NewReader(start)
	}
	warn := func(p *read.Problem) {
		if len(f.Warnings) < mostWarnings {
			f.Warnings = append(f.Warnings, p)
		}
	}
	for e, err := range read.Entries(in, source, read.Options{Reading: r, Warn: warn, Lazy: true}) {
		if err != nil {
			e.Problem, _ = errors.AsType[*read.Problem](err)
		}
		f.Levels.addEntry(e)
		if f.Levels.length%pageSize == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return f, nil
}

// ReadAs returns a file that has its content, under another reading.
func (f *File) ReadAs(ctx context.Context, r read.Reading) (*File, error) {
	return OpenText(ctx, bytes.NewReader(f.Content), f.source, r)
}

// Unclear returns the first unclear level's problem, if the file could be read again another way, or else nil.
func (f *File) Unclear() *read.Problem {
	for i := 0; i < len(f.Levels.levels) && f.Content != nil; i++ {
		if problem := f.Levels.levels[i].Problem; problem.IsUnclear() {
			return problem
		}
	}
	return nil
}
