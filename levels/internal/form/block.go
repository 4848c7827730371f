package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// A block is the lines ahead that may be one grid, or several.
type block struct {
	rows         []row
	ahead        []int     // each row's place among the raw lines
	above, below scan.Line // the signs of an exit
	labelled     bool
	endless      bool // the rows go on past those gathered
	sizes        []Size
	own          Size
}

func isExitSign(l scan.Line) bool { return slices.Contains(exitSigns, strings.TrimSpace(l.Text)) }

// gatherTop passes the column labels and the sign of an exit, and returns where the rows start.
func (b *block) gatherTop(page scan.Page) int {
	for i := range 2 {
		l := page.At(i)
		switch {
		case isExitSign(l) && b.above.Number == 0:
			b.above = l
		case !b.labelled && isColumnLabels(l, scan.Line{}) && isColumnLabels(l, page.At(i+1)):
			b.labelled = true
		default:
			return i
		}
	}
	return 2
}

func rawLine(lines *scan.Lines, i int) scan.Line {
	l, _ := lines.Raw(i)
	return l
}

// gatherRows takes lines while they look like rows of one width.
func (b *block) gatherRows(page scan.Page, start int) {
	first := b.rowAt(page, start, 0)
	if !mayStartGrid(first) {
		return
	}
	if second := b.rowAt(page, start+1, len(first.cells)); !belongs(first, nil, second.cells) || isDecoration(first, second) {
		return
	}
	b.rows, b.ahead = []row{first}, []int{start}
	width, gap := len(first.cells), false
	limit := max(anylot.MaxSide, 2*width, 2*min(b.own.Rows, widestRow)) + 3
	for i := start + 1; len(b.rows) < limit && i < start+4*limit; i++ {
		next, below := b.rowAt(page, i, width), b.rowAt(page, i+1, width)
		next.Apart = next.Apart || gap
		switch {
		case b.endsAt(next, below):
			return
		case b.goesOn(next, below), b.isDamaged(next, below):
			b.rows, b.ahead, gap = append(b.rows, next), append(b.ahead, i), false
		case next.Aside:
			gap = true
		default:
			return
		}
	}
	b.endless = true
}

// endsAt reports whether a line is sure to be past the rows.
func (b *block) endsAt(next, below row) bool {
	first, previous := b.rows[0], b.rows[len(b.rows)-1]
	width := len(first.cells)
	isNumbered := slices.Contains(first.cells, "0") || slices.Contains(first.cells, "1")
	switch {
	case next.Number == 0, isDirective(next.Line), isExitSign(next.Line):
		return true
	case isColumnLabels(next.Line, previous.Line) && isColumnLabels(next.Line, below.Line):
		return true
	case len(next.cells) != width && !isNumbered && knightsLikeness(next.Text) == alike:
		return true
	}
	return next.Apart && len(b.rows) >= max(width, b.own.Rows)+2
}

// goesOn reports whether a line is one more row. A comment must fit more closely.
func (b *block) goesOn(next, below row) bool {
	previous, width, n := b.rows[len(b.rows)-1], len(b.rows[0].cells), len(next.cells)
	if n < max(width-2, 2) || n > width+2 || isDecoration(next, previous) || !belongs(next, previous.cells, below.cells) {
		return false
	}
	return !next.Aside || n == width || n == len(previous.cells) || !next.Apart && slices.Contains(next.cells, ".")
}

// isDamaged reports whether a line that touches the rows is one of them: garbled, with a good row below it, or cut short.
func (b *block) isDamaged(next, below row) bool {
	previous, width := b.rows[len(b.rows)-1], len(b.rows[0].cells)
	switch {
	case next.Apart || next.Aside:
		return false
	case !below.Apart && len(b.rows) < width-1 && len(below.cells) == width && belongs(below, previous.cells, nil):
		return !startsLevel(next.Line)
	case len(b.rows) < anylot.MinSide || len(next.cells) >= width || len(next.cells) == 0:
		return false
	case isSolid(strings.TrimSpace(next.Text)):
		return strings.Contains(previous.Text, strings.TrimSpace(next.Text)[:1])
	}
	return len(b.rows) < width && slices.Contains(next.cells, ".") && belongs(next, previous.cells, nil)
}

// rowAt splits a raw line. Inside a solid frame a blank is a square.
func (b *block) rowAt(page scan.Page, i, width int) row {
	r := rowOn(page.At(i))
	if len(b.rows) == 0 {
		if inner := strings.TrimSpace(r.Text); isSolid(inner) {
			r.cells = strings.Split(strings.ReplaceAll(inner, " ", "."), "")
		}
		return r
	}
	top := b.rows[0]
	inner := strings.TrimSpace(top.Text)
	text, margin := []rune(r.Text), len(top.Text)-len(strings.TrimLeft(top.Text, " \t"))
	if !isSolid(inner) || len(r.cells) == width || len(text) < margin+width-2 || len(text) > margin+width+10 || !strings.Contains(r.Text, top.cells[0]) {
		return r
	}
	if len(text) <= margin+width || r.right {
		cut := string(slices.Concat(text, []rune("  "))[margin : margin+width])
		r.cells = strings.Split(strings.ReplaceAll(cut, " ", "."), "")
	}
	return r
}

// isSolid reports whether text is the packed top of a solid frame, which may have a gap.
func isSolid(text string) bool {
	squares := []rune(text)
	if len(squares) < anylot.MinSide+2 || isEmpty(string(squares[0])) || scan.IsApart(squares[0]) {
		return false
	}
	return strings.Count(text, string(squares[0])) >= len(squares)-1
}

func mayStartGrid(first row) bool {
	if len(first.cells) < anylot.MinSide-1 || len(first.cells) > widestRow || isDirective(first.Line) {
		return false
	}
	isLong := func(cell string) bool { return len(cell) > 3 }
	if slices.ContainsFunc(first.cells, isLong) && fitting(first.cells, nil) == 0 { // prose
		return false
	}
	different := len(spreadsOf([][]string{first.cells}))
	isIDs := len(first.cells) > 9 && different >= len(first.cells)-1 && scan.IsNumber(strings.Join(first.cells, ""))
	return !isIDs && !slices.ContainsFunc(first.cells, func(cell string) bool { return len(cell) > 12 })
}

// belongs reports whether a line fits among the rows around it.
func belongs(r row, above, below []string) bool {
	return 2*fitting(r.cells, slices.Concat(above, below)) > len(r.cells)
}

// isDecoration reports whether a comment or a rule is written otherwise than the row next to it.
func isDecoration(r, neighbour row) bool {
	isPacked := func(r row) bool { return len(scan.Fields(r.Text)) < len(r.cells)/2 && scan.Separator(r.Text) == "" }
	if !r.Aside && !isRuleRow(r.cells) || len(neighbour.cells) == 0 {
		return false
	}
	if isSolid(strings.TrimSpace(r.Text)) && strings.Contains(neighbour.Text, r.cells[0]) && scan.Separator(neighbour.Text) == "" {
		return false
	}
	isForeign := !isEmpty(r.cells[0]) && !isWall(r.cells[0]) && !slices.Contains(neighbour.cells, r.cells[0])
	return isForeign || isPacked(r) != isPacked(neighbour) && !isSolid(strings.TrimSpace(neighbour.Text)) && (!r.Aside || !neighbour.Aside)
}

// gatherBottom finds the sign of an exit and the labels below n rows, and returns the board's last line.
func (b *block) gatherBottom(page scan.Page, n int) scan.Line {
	last, at := b.rows[n-1].Line, b.ahead[n-1]
	for range 2 {
		at++
		l, next := page.At(at), page.At(at+1)
		isOurs := !l.Apart || next.Number == 0 || next.Apart
		switch {
		case isExitSign(l) && b.below.Number == 0 && isOurs && (b.above.Number == 0 || next.Number == 0 || next.Apart):
			b.below = l
		case b.labelled && !l.Apart && (next.Number == 0 || next.Apart) && isColumnLabels(l, last):
		default:
			return last
		}
		last = l
	}
	return last
}
