package form

import (
	"slices"
	"strings"
	"unicode"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// A grid reads boards that are drawn as a fixed number of rows. Boards may
// follow each other with nothing between them, and rows may have blank lines
// between them, so its main work is to tell where a board ends: one that has
// lost or gained a row must neither borrow from the next nor spoil it.
type grid struct {
	form   form
	noun   string // as in "a lot has 6"
	height int
	like   func(text string) likeness
	advice func(rows int) string        // for a board with the wrong number of rows
	join   func(rows []scan.Line) draft // given height rows
}

// A likeness says how much a line looks like a row.
type likeness int

const (
	unlike   likeness = iota
	doubtful          // it is a row among rows, and a word of a title elsewhere
	alike             // it is a row, though perhaps a damaged one
)

// boardsAhead is how many of the following boards are looked at for evidence.
const boardsAhead = 3

// A run is the rows ahead of the reader, as far as they matter.
type run struct {
	grid
	rows  []scan.Line
	hints *Hints
}

// run gathers the rows that start at the reader's next line.
func (g grid) run(s *Reader) run {
	r := run{grid: g, hints: s.hints}
	solid, paragraph := 0, 0
	for i := 0; i < 2*r.limit() && solid < r.limit(); i++ {
		l, ok := s.lines.Peek(i)
		if l.Apart {
			paragraph = 0
		}
		if !ok || i > 0 && !scan.IsHollow(l.Text) && !r.continues(l, solid%g.height != 0 || paragraph%g.height != 0) {
			break
		}
		r.rows = append(r.rows, l)
		if !scan.IsHollow(l.Text) {
			solid, paragraph = solid+1, paragraph+1
		}
	}
	// A spreadsheet's empty rows are filler, unless the board needs them.
	if solid < len(r.rows) && (g.like(",,,,,") == unlike || solid%g.height == 0 && (len(r.rows)%g.height != 0 || !r.valid(0))) {
		r.rows = slices.DeleteFunc(r.rows, func(l scan.Line) bool { return scan.IsHollow(l.Text) })
	}
	return r
}

func noAdvice(int) string { return "" }

func (g grid) limit() int { return (boardsAhead+1)*g.height + 1 }

// continues reports whether a line belongs to the run. Inside
// a board, even a garbled line does.
func (r run) continues(l scan.Line, inside bool) bool {
	if _, isCount := loneNumber(l.Text); isCount && len(scan.Bare(l.Text)) <= 2 || startsLevel(l) {
		return false
	}
	if isRule(scan.Bare(l.Text)) && scan.Separator(l.Text) == "" && scan.Separator(r.rows[0].Text) != "" { // a rule under a table
		return false
	}
	like := r.like(l.Text)
	if like == alike || !inside {
		return like == alike
	}
	if like == doubtful {
		return true
	}
	isTitle := slices.ContainsFunc(scan.Fields(l.Text), func(word string) bool { return len(word) >= 4 && scan.IsLetters(word) })
	return !l.Apart && (!isTitle || strings.Contains(l.Text, "..") || strings.Contains(l.Text, ",,"))
}

// read consumes the first board of the run.
func (r run) read(s *Reader) draft {
	n := r.extent()
	s.lines.Consume(r.rows[n-1])
	if n == r.height {
		return r.boardAt(0)
	}
	d := faulty(r.rows[0], "the board that starts here has %s, but %s has %d", display.Count(n, "row"), r.noun, r.height)
	d.form = r.form
	d.fault += r.advice(n)
	return d
}

func (r run) boardAt(from int) draft {
	d := r.join(r.rows[from : from+r.height])
	d.form = r.form
	return d
}

// extent returns the number of rows that belong to the first board.
func (r run) extent() int {
	h := r.height
	if len(r.rows) <= h {
		return len(r.rows)
	}
	breaks := r.breaks()
	switch paragraph := breaks[0]; {
	case slices.Contains(breaks, h), paragraph%h == 0: // the blank lines agree with the count
		return h
	case paragraph < h: // a short board, or a stray blank line inside a whole one
		before, _ := slices.BinarySearch(breaks, h)
		if last := breaks[before-1]; !r.valid(0) || r.evidence(last) > r.evidence(h) {
			return last
		}
		return h
	case paragraph == h+1, paragraph < 2*h-1 && !r.valid(0): // one board with too many rows
		return paragraph
	case r.valid(0) && paragraph == 2*h-1 && r.valid(h-1): // either of two boards may be the short one
		return paragraph
	case r.valid(0):
		return h
	}
	// A bad board in a long run ends wherever good ones start again.
	return slices.MaxFunc([]int{h, h - 1, h + 1}, func(a, b int) int { return r.evidence(a) - r.evidence(b) })
}

// breaks lists where the paragraphs of the run end. Double spacing makes none.
func (r run) breaks() []int {
	var breaks []int
	for i := 1; i < len(r.rows); i++ {
		if r.rows[i].Apart {
			breaks = append(breaks, i)
		}
	}
	if len(breaks) == len(r.rows)-1 {
		breaks = nil
	}
	return append(breaks, len(r.rows))
}

// valid reports whether a good board starts at a row.
func (r run) valid(from int) bool {
	if from+r.height > len(r.rows) {
		return false
	}
	_, fault := r.boardAt(from).check(r.hints)
	return fault == nil
}

// evidence counts the good boards that follow each other from a row on. Ending
// together with the run is as good as any number of them.
func (r run) evidence(from int) int {
	for n := range boardsAhead {
		at := from + n*r.height
		if at == len(r.rows) {
			break
		}
		if !r.valid(at) {
			return n
		}
	}
	return boardsAhead
}

// strangeGrid recognises lines of one width that no puzzle could read. They are
// a board drawn in other symbols far more often than they are titles.
func strangeGrid(s *Reader) (draft, bool) {
	const least, narrowest, widest = 5, 4, 16
	size := func(l scan.Line) int { return scan.Width(scan.Packed(l.Text)) }
	first, _ := s.lines.Peek(0)
	if size(first) < narrowest || size(first) > widest || scan.Count(first.Text, unicode.IsLetter) == size(first) {
		return draft{}, false
	}
	last, n, hasRow := first, 1, false
	for l, ok := s.lines.Peek(n); ok && n < widest && !l.Apart && size(l) == size(first) && !startsLevel(l); l, ok = s.lines.Peek(n) {
		last, n = l, n+1
		hasRow = hasRow || lotLikeness(l.Text) == alike || knightsLikeness(l.Text) == alike
	}
	isTitle := strings.ContainsFunc(first.Text, scan.IsLetter) && len(integers(last.Text)) > 0
	if n < least || hasRow || isTitle {
		return draft{}, false
	}
	s.lines.Consume(last)
	return faulty(first, "these %d lines look like a board, but not in the symbols of any of the puzzles", n), true
}

// rowsOf returns a draft's lineOf, for rows of n cells.
func rowsOf(rows []scan.Line, n int) func(int) scan.Line {
	return func(cell int) scan.Line { return rows[min(cell/n, len(rows)-1)] }
}
