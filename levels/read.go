package levels

import (
	"cmp"
	"io"
	"iter"
	"strconv"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/format"
	"budge/levels/internal/format/draft"
)

// Read yields the levels in r, which is called source in messages. A level that
// cannot be read is yielded in its place, with its [Problem]. An error concerns
// the source as a whole, and is the last thing yielded.
func Read(r io.Reader, source string, o Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		from := origin{source: source}
		for l, err := range from.read(r, o, format.Options{}) {
			if err != nil {
				yield(Level{}, err)
			} else if !yield(from.level(l), nil) {
				return
			}
		}
	}
}

// A Span is a level and the lines that it takes in its file, counted from 1.
type Span struct {
	Level Level
	// First is its first directive other than `pack:`, or else Board, the first
	// line of its board. Last is that board's last line, or a directive below it.
	First, Board, Last int
	// Foreign is set if the level is not written as in a pack. It may then share its lines with others.
	Foreign bool
}

// Spans is [Read] for a program that edits the file.
func Spans(r io.Reader, source string) iter.Seq2[Span, error] {
	return func(yield func(Span, error) bool) {
		from := origin{source: source}
		for l, err := range from.read(r, Options{}, format.Options{Apart: true}) {
			if err != nil {
				yield(Span{}, err)
			} else if !yield(Span{from.level(l), l.First, l.Board, l.Last, l.Foreign}, nil) {
				return
			}
		}
	}
}

// An origin is where levels come from, and how they are read.
type origin struct {
	source string
	flags  draft.Reading
}

// read yields the levels in r, each valid until the next, and then any error.
func (from *origin) read(r io.Reader, o Options, how format.Options) iter.Seq2[*format.Level, error] {
	return func(yield func(*format.Level, error) bool) {
		var err error
		from.flags, err = format.ParseFlags(o.Skip, o.Columns, o.Symbols, o.Size, o.player(), o.Exit)
		if err != nil {
			yield(nil, &Problem{Source: from.source, Reason: display.Text(err.Error())})
			return
		}
		how.Flags, how.Contest = from.flags, o.Contest
		if o.Warn != nil {
			how.Warn = func(warning *draft.Fault) { o.Warn(from.problem(warning)) }
		}
		for l, fault := range format.Read(r, how) {
			if fault != nil {
				yield(nil, from.problem(fault))
			} else if !yield(l, nil) {
				return
			}
		}
	}
}

func (from *origin) level(l *format.Level) Level {
	result, fault := l.Result()
	return newLevel(l.Header, l.Number, result, from.problem(fault))
}

func newLevel(h format.Header, number int, result draft.Result, problem *Problem) Level {
	l := Level{Name: h.Name, Pack: h.Pack, Note: h.Note, Position: result.Position, Problem: problem, Inferred: display.Text(result.Inferred)}
	if l.Name == "" {
		l.Name = "Level " + strconv.Itoa(number)
	}
	return l
}

// problem returns nil for no fault.
func (from *origin) problem(f *draft.Fault) *Problem {
	if f == nil {
		return nil
	}
	row := display.Text(display.Clip(strings.TrimSpace(f.At.Text), 80))
	p := &Problem{Source: from.source, Line: f.At.Number, Reason: display.Text(f.Error()), Row: row}
	if f.Shape != "" || len(f.Choices) > 0 {
		p.question = &question{cmp.Or(f.Shape, draft.Grid), from.flags, f.Shown(), f.Nearest}
	}
	return p
}
