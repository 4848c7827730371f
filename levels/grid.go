package levels

import (
	"slices"
	"strings"
	"unicode"

	"budge/internal/plain"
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
	join   func(rows []line) draft // given height rows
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

// A run is the rows ahead of the scanner, as far as they matter.
type run struct {
	grid
	rows    []line
	players players
}

// run gathers the rows that start at the scanner's next line.
func (g grid) run(s *scanner) run {
	r := run{grid: g, players: s.players}
	solid, paragraph := 0, 0
	for i := 0; i < 2*r.limit() && solid < r.limit(); i++ {
		l, ok := s.peek(i)
		if l.apart {
			paragraph = 0
		}
		if !ok || i > 0 && !isHollow(l.text) && !r.continues(l, solid%g.height != 0 || paragraph%g.height != 0) {
			break
		}
		if r.rows = append(r.rows, l); !isHollow(l.text) {
			solid, paragraph = solid+1, paragraph+1
		}
	}
	// A spreadsheet's empty rows are filler, unless the board needs them.
	if solid < len(r.rows) && (g.like(",,,,,") == unlike || solid%g.height == 0 && (len(r.rows)%g.height != 0 || !r.valid(0))) {
		r.rows = slices.DeleteFunc(r.rows, func(l line) bool { return isHollow(l.text) })
	}
	return r
}

func (g grid) limit() int { return (boardsAhead+1)*g.height + 1 }

// continues reports whether a line belongs to the run. Inside
// a board, even a garbled line does.
func (r run) continues(l line, inside bool) bool {
	if _, isCount := loneNumber(l.text); isCount && len(bare(l.text)) <= 2 || startsLevel(l) {
		return false
	}
	like := r.like(l.text)
	if like == alike || !inside {
		return like == alike
	}
	if like == doubtful {
		return true
	}
	isTitle := slices.ContainsFunc(fields(l.text), func(word string) bool { return len(word) >= 4 && isLetters(word) })
	return !l.apart && (!isTitle || strings.Contains(l.text, "..") || strings.Contains(l.text, ",,"))
}

// read consumes the first board of the run.
func (r run) read(s *scanner) draft {
	n := r.extent()
	s.consume(r.rows[n-1])
	if n == r.height {
		return r.boardAt(0)
	}
	d := faulty(r.rows[0], "the board that starts here has %s, but %s has %d", plain.Count(n, "row"), r.noun, r.height)
	d.form = r.form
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
		if r.rows[i].apart {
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
	_, problem := r.boardAt(from).position(r.players)
	return problem == nil
}

// evidence counts the good boards that follow each other from a row on. Ending
// together with the run is as good as any number of them.
func (r run) evidence(from int) int {
	for n := range boardsAhead {
		if at := from + n*r.height; at == len(r.rows) {
			break
		} else if !r.valid(at) {
			return n
		}
	}
	return boardsAhead
}

// strangeGrid recognises lines of one width that no puzzle could read. They are
// a board drawn in other symbols far more often than they are titles.
func strangeGrid(s *scanner) (draft, bool) {
	const least, narrowest, widest = 5, 4, 16
	size := func(l line) int { return width(packed(l.text)) }
	first, _ := s.peek(0)
	last, n := first, 1
	for l, ok := s.peek(n); ok && n < widest && !l.apart && size(l) == size(first) && !startsLevel(l); l, ok = s.peek(n) {
		last, n = l, n+1
	}
	if n < least || size(first) < narrowest || size(first) > widest || count(first.text, unicode.IsLetter) == size(first) ||
		slices.ContainsFunc(s.ahead[1:n], func(l line) bool { return lotLikeness(l.text) == alike || knightsLikeness(l.text) == alike }) {
		return draft{}, false
	}
	s.consume(last)
	return faulty(first, "these %d lines look like a board, but not in the symbols of any of the puzzles", n), true
}

// rowsOf returns a draft's lineOf, for rows of n cells.
func rowsOf(rows []line, n int) func(int) line {
	return func(cell int) line { return rows[min(cell/n, len(rows)-1)] }
}
