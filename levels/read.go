package levels

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/form"
	"budge/levels/internal/scan"
)

// Read yields the levels in r, which is called source in messages. A level that
// cannot be read is yielded in its place, with its [Problem]. An error concerns
// the source as a whole, and is the last thing yielded.
func Read(r io.Reader, source string, o Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		for b, err := range boards(r, source, o) {
			if err != nil {
				yield(Level{}, err)
			} else if !yield(levelOf(b, source), nil) {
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
		for b, err := range boards(r, source, Options{}) {
			if err != nil {
				yield(Span{}, err)
			} else if !yield(Span{levelOf(b, source), b.First, b.Start, b.Last, b.Foreign()}, nil) {
				return
			}
		}
	}
}

// boards yields the boards in r, each valid until the next, and then any error.
func boards(r io.Reader, source string, o Options) iter.Seq2[*form.Board, error] {
	return func(yield func(*form.Board, error) bool) {
		options, err := o.forReader(source)
		if err != nil {
			yield(nil, &Problem{Source: source, Reason: display.Text(err.Error())})
			return
		}
		reader := form.NewReader(r, options)
		for b, ok := reader.Next(); ok; b, ok = reader.Next() {
			if !yield(b, nil) {
				return
			}
		}
		if fault := reader.End(); fault != nil {
			yield(nil, problemOf(fault, source))
		}
	}
}

func (o Options) forReader(source string) (form.Options, error) {
	player := o.PlayerName
	if player == "" && o.Player != 0 {
		player = string(rune(o.Player))
	}
	stated, err := form.State(player, o.Size, o.Exit, o.Columns)
	options := form.Options{Stated: stated, Contest: o.Contest}
	if o.Warn != nil {
		options.Warn = func(at scan.Line, reason string) { o.Warn(problemOf(&form.Fault{At: at, Reason: reason}, source)) }
	}
	return options, err
}

func levelOf(b *form.Board, source string) Level {
	reading, fault := b.Read()
	return newLevel(b.Header, b.Number, reading, problemOf(fault, source))
}

func newLevel(h form.Header, number int, reading form.Reading, problem *Problem) Level {
	l := Level{Name: h.Name, Pack: h.Pack, Note: h.Note, Position: reading.Position, Problem: problem, Inferred: display.Text(reading.How)}
	if l.Name == "" {
		l.Name = "Level " + strconv.Itoa(number)
	}
	return l
}

// problemOf returns nil for no fault.
func problemOf(f *form.Fault, source string) *Problem {
	if f == nil {
		return nil
	}
	row := display.Text(display.Clip(strings.TrimSpace(f.At.Text), 80))
	p := &Problem{Source: source, Line: f.At.Number, Reason: display.Text(f.Reason), Row: row}
	if len(f.Choices) > 0 {
		p.choices = &f.Choices
	}
	return p
}
