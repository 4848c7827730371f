package format

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// Options adjust reading.
type Options struct {
	Flags   draft.Reading
	Contest bool // a closing 0 ends the input, which may have no cases
	BuiltIn bool // the text is a built-in pack, which needs few of the formats
	Apart   bool // each level keeps its own fault, even if the file has no good one
	Warn    func(*draft.Fault)
}

// Read yields the levels of a source, each valid until the next, and then any fault of the source as a whole.
func Read(in io.Reader, o Options) iter.Seq2[*Level, *draft.Fault] {
	return func(yield func(*Level, *draft.Fault) bool) {
		table := newTable()
		if o.BuiltIn {
			table = tableOf(inPacks)
		}
		r := newReader(scan.New(in), table, &draft.Hints{Option: o.Flags}, o)
		r.yield = func(l *Level) bool { return yield(l, nil) }
		if !r.run() {
			return
		}
		if fault := r.end(); fault != nil {
			yield(nil, fault)
		}
	}
}

// A reader takes a source's levels through three steps: it finds them (here), holds
// some back to read them together (together.go), and accounts for their lines (account.go).
type reader struct {
	Options
	table  []format
	inner  []format // the table for embedded text
	source draft.Source
	yield  func(*Level) bool

	next      Level        // what is known of the next level
	inRun     Level        // the one that takeRun reuses
	badHeader *draft.Fault // a directive above it that cannot be obeyed
	count     int
	last      struct{ line, format int } // of the level before
	footnote  int                        // the last directive that stood below its board
	closed    bool                       // by a 0

	together
	ledger
}

func newReader(lines *scan.Lines, table []format, h *draft.Hints, o Options) *reader {
	r := &reader{Options: o, table: table, ledger: ledger{unused: o.Flags}}
	r.source = draft.Source{Context: draft.Context{Hints: h}, Lines: lines, Embedded: r.embedded}
	return r
}

// run reads to the end of the source. It reports false if the caller has stopped it.
func (r *reader) run() bool {
	lines := r.source.Lines
	for l := lines.At(0); l.Number != 0; l = lines.At(0) {
		if l.Number <= r.Flags.Skip {
			lines.Drop(l.Number)
			continue
		}
		if r.closed && r.Contest && !l.IsAside() {
			r.next.warn(l, "the input goes on after the closing 0, and the rest is ignored")
			break
		}
		lines.StripBullets()
		l = lines.At(0)
		if l.Number == 0 || r.obey(l) {
			continue
		}
		f := r.find(l)
		if f.match == draft.None {
			r.pass(l)
		} else if !r.take(&f, l) || !r.takeRun() {
			return false
		}
	}
	return r.release(true) && r.releaseFaults()
}

// find returns the best draft of the lines ahead.
func (r *reader) find(l scan.Line) found {
	best := find(r.table, &r.source, 0)
	if best.match == draft.None || best.match == draft.Sure {
		return best
	}
	if isLabelled(l) || len(best.Lines) > 1 && r.startsWithTitle(best, l) {
		return found{}
	}
	return best
}

// startsWithTitle reports whether a damaged board is a better one without its first line. A title
// such as "Sample" or "------" may look like one more row, and the comment "# 6 6" like a list's wall.
func (r *reader) startsWithTitle(damaged found, first scan.Line) bool {
	mayBeComment := first.IsComment() && damaged.match == draft.Possible
	if resembles(first) && !mayBeComment {
		return false
	}
	r.source.From++
	below := find(r.table, &r.source, nested)
	r.source.From--
	isBetter := below.match == draft.Sure || below.match > damaged.match && below.format != damaged.format
	return isBetter && len(below.Lines) > 0
}

// isLabelled reports whether a line is a size or an exit in so many words, such as "rows 6".
func isLabelled(l scan.Line) bool {
	numbers, ok := draft.NumbersOn(l)
	return ok && numbers.Label != draft.Unlabelled
}

// take consumes the lines of a draft, and hands on its levels.
func (r *reader) take(f *found, first scan.Line) bool {
	last := r.consume(f, first)
	r.obeyFootnotes()
	r.last.line, r.last.format, r.stray = last, f.format, scan.Line{}
	if f.Levels == nil {
		return r.add(f, first, last)
	}
	if len(f.Spare) > 0 {
		r.next.warnings, r.cause = append(r.next.warnings, f.Spare...), cmp.Or(r.cause, &f.Spare[0])
	}
	return r.addAll(f.Levels, f.format, first, last)
}

func (r *reader) addAll(levels iter.Seq[draft.Draft], format int, first scan.Line, last int) bool {
	for d := range levels {
		if !r.add(&found{d, draft.Sure, format}, first, last) {
			return false
		}
	}
	return true
}

// takeRun takes the levels that follow one on a line, while each has the next line to itself in the same
// format. A database has millions, so they skip the steps that could have nothing to do.
func (r *reader) takeRun() bool {
	f, lines := r.table[r.last.format], r.source.Lines
	isIdle := r.opened && len(r.held) == 0 && !r.closed
	if f.traits&oneLine == 0 || !isIdle {
		return true
	}
	l := &r.inRun
	*l = Level{Header: r.next.Header, Context: r.source.Context}
	for line := lines.At(0); line.Number == r.last.line+1 && len(line.Text) <= scan.MaxLine; line = lines.At(0) {
		mayBeJSON := strings.Contains(line.Text, "{") || strings.Contains(line.Text, "[")
		if mayBeJSON || draft.IsDirective(line) || draft.IsDirective(lines.At(1)) {
			break
		}
		l.Draft, l.match = f.find(&r.source)
		if l.match != draft.Sure || l.Name != "" {
			break
		}
		lines.Drop(line.Number)
		r.count++
		r.last.line = line.Number
		l.Puzzle, l.Start, l.Lone = cmp.Or(f.puzzle, l.Puzzle), line, line
		l.Number, l.First, l.Board, l.Last = r.count, line.Number, line.Number, line.Number
		l.checked, l.fault, l.warnings = false, nil, nil
		r.source.Previous = l.Puzzle
		r.account(l)
		if !r.emit(l) {
			return false
		}
	}
	return true
}

// add gives a draft the lines around it, and clears them for the next.
func (r *reader) add(f *found, first scan.Line, last int) bool {
	r.count++
	l := &r.next
	l.found, l.Context, l.Number = *f, r.source.Context, r.count
	l.First, l.Board, l.Last = min(cmp.Or(l.First, first.Number), first.Number), first.Number, max(last, r.footnote)
	if l.Start.Number == 0 {
		l.Start = first
	}
	l.warnings = append(l.warnings, f.Spare...)
	pack := l.Header.Pack
	l.Header.Name, l.Header.Pack, l.Header.Note = cmp.Or(l.Header.Name, f.Name), cmp.Or(f.Pack, pack), cmp.Or(l.Header.Note, f.Note)
	if r.badHeader != nil {
		l.refuse(r.badHeader)
		l.isHeaderBad = true
	} else if f.match == draft.Sure && r.table[f.format].traits&oneLine != 0 && len(l.Context.Above) == 0 {
		l.Lone = first
	}
	goesOn := r.hold(l)

	r.next, r.badHeader = Level{Header: Header{Pack: pack}}, nil
	s := &r.source
	s.Above, s.Title, s.Previous = nil, "", f.Puzzle
	if s.Own != (draft.Reading{}) {
		s.Hints = &draft.Hints{Option: s.Option, File: s.File}
	}
	return goesOn
}

// embedded reads text that stands inside a value. Its drafts are checked already, and count their lines from 1.
func (r *reader) embedded(texts []string, h *draft.Hints) (drafts []draft.Draft) {
	if r.inner == nil {
		r.inner = slices.DeleteFunc(newTable(), func(f format) bool { return f.traits&nested != 0 })
	}
	var warnings []draft.Fault
	inner := newReader(scan.Of(texts), r.inner, h, Options{Apart: true, Warn: func(w *draft.Fault) { warnings = append(warnings, *w) }})
	inner.yield = func(l *Level) bool {
		inner.source.Hints = h
		d := draft.Draft{Puzzle: l.Puzzle, Name: l.Header.Name, Start: l.Start, Spare: warnings}
		result, fault := l.Result()
		d.Read = func(draft.Context) (draft.Result, error) { return result, nil }
		if fault != nil {
			d.Read = draft.Refuse(fault)
		}
		if l.match > draft.Possible || fault == nil || len(fault.Choices) > 0 {
			drafts, warnings = append(drafts, d), nil
		}
		return true
	}
	inner.run()
	if n := len(drafts); n > 0 {
		drafts[n-1].Spare = append(drafts[n-1].Spare, inner.next.warnings...)
	}
	return drafts
}
