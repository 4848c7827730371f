package form

import (
	"cmp"
	"io"

	"budge/levels/internal/scan"
)

// Options adjust a [Reader].
type Options struct {
	Stated  Stated
	Contest bool // a closing 0 ends the input, which may have no cases
	Warn    func(at scan.Line, reason string)
}

// A Reader finds the boards in a source, and the lines that describe them.
type Reader struct {
	Options
	lines *scan.Lines
	board Board // the last one
	found int

	// What is known of the next board.
	header    Header
	hints     *Hints
	first     int    // its first directive
	badHeader *Fault // a directive that cannot be obeyed
	above     []tally
	title     scan.Line

	queue      []draft // the rest of a JSON value
	table      *header // of a CSV file that has several levels
	plainUntil int     // the last line of brackets that held no level
	cases      tally
	closed     bool // by a 0
	listing    bool // the last level was on one line
	unused     Stated
	dropped    dropped
}

// NewReader starts to read a source.
func NewReader(in io.Reader, o Options) *Reader {
	r := &Reader{Options: o, lines: scan.New(in, isComment), hints: &Hints{Option: o.Stated}, unused: o.Stated}
	r.lines.Passed = r.drop
	return r
}

// Next returns the next board, which is valid until the next call.
func (r *Reader) Next() (*Board, bool) {
	if len(r.queue) > 0 {
		d := r.queue[0]
		r.queue = r.queue[1:]
		return r.finish(d, r.board.Start, scan.Line{}), true
	}
	for {
		l, ok := r.lines.Raw(0)
		if !ok {
			return nil, false
		}
		if r.closed && r.Contest && !l.Aside {
			r.warn(l, "the input goes on after the closing 0, and the rest is ignored")
			return nil, false
		}
		if r.obey(l) {
			continue
		}
		d, lone, ok := r.find(l)
		switch {
		case ok && lone:
			return r.finish(d, l.Number, l), true
		case ok:
			return r.finish(d, l.Number, scan.Line{}), true
		case r.lines.Taken() < l.Number:
			r.lines.Take(l)
			r.pass(l)
		}
	}
}

// find offers a line to the readers. The order goes from the formats that are
// hardest to mistake to those that take any damaged board.
func (r *Reader) find(l scan.Line) (d draft, lone, ok bool) {
	if h := r.table; h != nil {
		r.table = nil
		return r.rowsUnder(h), false, true
	}
	d, ok = r.sureLine(l)
	if ok {
		r.lines.Take(l)
		return d, true, true
	}
	if isMarkup(l.Text) {
		return draft{}, false, false
	}
	families := []func(scan.Line) (draft, bool){r.sureGarden, r.nested, r.framed, r.blanked, r.grid, r.list, r.sizedLine}
	for _, read := range families {
		d, ok = read(l)
		if ok || r.lines.Taken() >= l.Number {
			return d, false, ok
		}
	}
	if l.Aside || r.isSizeLine(l) {
		return draft{}, false, false
	}
	d, ok = oneLine(l)
	if ok {
		r.lines.Take(l)
		return d, true, true
	}
	for _, f := range forms {
		if d, ok := f.block(r); ok {
			return d, false, true
		}
	}
	d, ok = strangeGrid(r)
	if !ok {
		d, ok = r.strangeNumbers(l)
	}
	return d, false, ok
}

// finish gives a draft the lines around it, and clears them for the next.
func (r *Reader) finish(d draft, start int, lone scan.Line) *Board {
	r.found++
	r.listing = lone.Number != 0
	if len(r.queue) == 0 {
		r.obeyFootnotes()
	}
	b := &r.board
	*b = Board{Header: r.header, Hints: r.hints, Number: r.found, First: r.first, Start: start, Last: max(start, r.lines.Taken()), Lone: lone, draft: d}
	if b.First == 0 || b.First > start {
		b.First = start
	}
	if d.foreign {
		b.Name, b.Pack, b.Note = cmp.Or(b.Name, d.name), cmp.Or(d.pack, b.Pack), cmp.Or(b.Note, d.note)
	}
	if r.badHeader != nil {
		b.checked, b.fault, b.Lone = true, r.badHeader, scan.Line{}
	}
	if lone.Number == 0 || len(r.above) > 0 || r.unused != (Stated{}) {
		r.review(b)
	}
	r.header, r.first, r.badHeader, r.above, r.title = Header{Pack: r.header.Pack}, 0, nil, nil, scan.Line{}
	if r.hints.Own != (Stated{}) {
		r.hints = &Hints{Option: r.hints.Option, File: r.hints.File}
	}
	return b
}

func (r *Reader) warn(at scan.Line, reason string) {
	if r.Warn != nil {
		r.Warn(at, reason)
	}
}
