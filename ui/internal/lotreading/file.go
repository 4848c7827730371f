// Package lotreading lets the player say how to read a file of lots that budge is not sure of.
//
// [Index] finds that a file is unclear. The [Screen] shows its text beside the board as it would
// be read, with a row for each thing that can be changed. A reading holds what the command
// line's flags could say, and the store remembers it for the file's content.
package lotreading

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"budge/internal/store"
	"budge/levels"
)

// maxSize is the size of the largest file that is asked about, since every change reads all of it again.
const maxSize = 1 << 20

// A reading says how to read a file. A field that is left empty is for the reader to find.
type reading store.Reading

func readingOf(o levels.Options) reading {
	return reading{Skip: o.Skip, Columns: o.Columns, Symbols: o.Symbols, Size: o.Size, Player: o.PlayerName, Exit: o.Exit}
}

func (r reading) options() levels.Options {
	return levels.Options{Skip: r.Skip, Columns: r.Columns, Symbols: r.Symbols, Size: r.Size, PlayerName: r.Player, Exit: r.Exit}
}

// A File is a text that holds an unclear lot, and what one reading makes of it. It is never changed.
type File struct {
	Levels   *levels.List // never empty: a fault of the whole file is listed as its one level
	Warnings []*levels.Problem

	name    string
	content []byte
	reading reading
	given   reading      // the flags on the command line
	asGiven *levels.List // the levels under those flags alone
}

// Index is [levels.Index]. It also returns a file if a level is unclear, and otherwise nil.
func Index(ctx context.Context, source string, o levels.Options) (*levels.List, *File, error) {
	if source == "-" && o.Stdin != nil {
		return IndexReader(ctx, o.Stdin, "stdin", o)
	}
	info, statErr := os.Stat(source)
	if statErr == nil && mayBeAskedAbout(info) {
		if in, err := os.Open(source); err == nil { // otherwise levels.Index says why not
			defer in.Close()
			return IndexReader(ctx, in, source, o)
		}
	}
	list, err := levels.Index(ctx, source, o)
	if statErr != nil { // the source may be the board itself, such as one line of JSON
		return withFile(list, err, "", []byte(source), o)
	}
	return list, nil, err
}

func mayBeAskedAbout(info fs.FileInfo) bool { return !info.IsDir() && info.Size() <= maxSize }

// IndexReader is [Index] for a text that is called name in messages.
func IndexReader(ctx context.Context, r io.Reader, name string, o levels.Options) (*levels.List, *File, error) {
	content := &limitedCopy{}
	r = io.TeeReader(r, content)
	list, err := levels.IndexReader(ctx, r, name, o)
	if problem, _ := errors.AsType[*levels.Problem](err); IsUnclear(problem) { // reading stopped there
		_, _ = io.CopyN(io.Discard, r, maxSize+1) // a text that ends early is shown as far as it goes
	}
	if len(content.bytes) > maxSize {
		return list, nil, err
	}
	return withFile(list, err, name, content.bytes, o)
}

// A limitedCopy keeps what is written to it, until it has more than [maxSize].
type limitedCopy struct{ bytes []byte }

func (c *limitedCopy) Write(p []byte) (int, error) {
	if len(c.bytes) <= maxSize {
		c.bytes = append(c.bytes, p...)
	}
	return len(p), nil
}

// withFile adds a file to the result of reading a text, if the text is unclear.
func withFile(list *levels.List, err error, name string, content []byte, o levels.Options) (*levels.List, *File, error) {
	if problem, _ := errors.AsType[*levels.Problem](err); IsUnclear(problem) {
		list, err = levels.ListOf(levels.Level{Problem: problem}), nil
	}
	if err != nil {
		return nil, nil, err
	}
	if first := firstUnclear(list); first < 0 || isOtherTable(list.At(first).Problem, textOf(content)) {
		return list, nil, nil
	}
	given := readingOf(o)
	return list, &File{Levels: list, name: name, content: content, reading: given, given: given, asGiven: list}, nil
}

// firstUnclear returns the index of the first unclear level, or -1.
func firstUnclear(list *levels.List) int {
	for i := range list.Len() {
		if IsUnclear(list.At(i).Problem) {
			return i
		}
	}
	return -1
}

// Flags returns the flags that read the file in the same way.
func (f *File) Flags() string { return f.reading.options().Flags() }

// FirstUnclear returns the index of the first level that made the file unclear.
func (f *File) FirstUnclear() int { return firstUnclear(f.asGiven) }

// Level returns the level with an index, or the last one if the reading gives too few.
func (f *File) Level(index int) levels.Level { return f.Levels.At(min(index, f.Levels.Len()-1)) }

// problemOf returns what makes a level unclear, or made it so before a reading was chosen.
func (f *File) problemOf(index int) *levels.Problem {
	for _, list := range []*levels.List{f.Levels, f.asGiven} {
		if problem := list.At(min(index, list.Len()-1)).Problem; IsUnclear(problem) {
			return problem
		}
	}
	return f.asGiven.At(f.FirstUnclear()).Problem
}

// readAs returns the file under another reading.
func (f *File) readAs(ctx context.Context, r reading) *File {
	next := &File{name: f.name, content: f.content, reading: r, given: f.given, asGiven: f.asGiven}
	options := r.options()
	options.Warn = func(p *levels.Problem) { next.Warnings = append(next.Warnings, p) }
	list, err := levels.IndexReader(ctx, bytes.NewReader(f.content), f.name, options)
	if err != nil {
		problem, ok := errors.AsType[*levels.Problem](err)
		if !ok {
			problem = &levels.Problem{Source: f.name, Reason: err.Error()}
		}
		list = levels.ListOf(levels.Level{Problem: problem})
	}
	next.Levels = list
	return next
}

// Recall returns the file as the player last chose to read it, except in what the command line's
// flags say. It reports false if no choice is stored, or no level can be read that way.
func (f *File) Recall(s *store.Store) (*File, bool) {
	stored, found := s.Reading(f.content)
	if !found {
		return f, false
	}
	given := f.given
	recalled := f.readAs(context.Background(), reading{
		Skip: cmp.Or(given.Skip, stored.Skip), Columns: cmp.Or(given.Columns, stored.Columns),
		Symbols: cmp.Or(given.Symbols, stored.Symbols), Size: cmp.Or(given.Size, stored.Size),
		Player: cmp.Or(given.Player, stored.Player), Exit: cmp.Or(given.Exit, stored.Exit),
	})
	for i := range recalled.Levels.Len() {
		if recalled.Levels.At(i).Problem == nil {
			return recalled, true
		}
	}
	return f, false
}
