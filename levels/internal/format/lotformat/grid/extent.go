package grid

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

// startsWithFiller reports whether the first row is no part of the board below it: a rule
// in a character that the board does not use, or a spreadsheet's empty row between boards.
func (g *gathering) startsWithFiller() bool {
	first := g.rows[0]
	if first.isRule() && !first.IsComment() {
		return !slices.ContainsFunc(g.rows[1:], func(r row) bool { return !r.isRule() && slices.Contains(r.cells, first.cells[0]) })
	}
	side := len(first.cells)
	isParted := len(g.rows) > side+1 && !isBlank(g.rows[side].cells) && isBlank(g.rows[side+1].cells)
	return isBlank(first.cells) && isParted && g.part(1, side+1).isWhole()
}

func (g *gathering) part(from, to int) *sheet {
	b := g.block
	b.rows = g.rows[from:to]
	return b.sheet(b.symbols)
}

// firstBoard returns the first board's rows, with the labels and the sign of an exit below them.
func (g *gathering) firstBoard() block {
	b, n := g.block, g.extent()
	b.rows = g.rows[:n]
	for at := g.places[n-1] + 1; ; at++ {
		l, next := g.page.At(at), g.page.At(at+1)
		isLast := next.Number == 0 || next.Apart() || next.IsAside()
		isOurs := isLast || !l.Apart() && b.above.Number == 0 // and not above the next board
		switch {
		case g.isSign(l) && isOurs:
			b.below = l
		case isLast && !l.Apart() && isColumnLabels(l, g.page.At(at-1)):
			b.trimmings = append(b.trimmings, l)
		default:
			return b
		}
	}
}

// extent returns the number of rows of the first board.
func (g *gathering) extent() int {
	paragraph := 1
	for paragraph < len(g.rows) && !g.rows[paragraph].Apart() {
		paragraph++
	}
	isEndless := g.endless && paragraph == len(g.rows)
	if !isEndless && g.part(0, paragraph).isWhole() {
		return paragraph
	}
	width := scan.Commonest(g.rows[:paragraph], func(r row) int { return len(r.cells) })
	var heights []int
	for _, size := range g.sizes {
		if size.Cols == width {
			heights = append(heights, size.Rows)
		}
	}
	heights = append(heights, width, width-1, lot.Side) // the last two for rows with labels, or with margins
	for _, height := range heights {
		if height >= anylot.MinSide && height <= len(g.rows) && g.mayEndAt(height, paragraph) && g.part(0, height).isWhole() {
			return height
		}
	}
	// A bad board in a long run ends wherever a whole one starts.
	height := heights[0]
	if height < anylot.MinSide || paragraph < 2*height-1 || !isEndless && g.part(0, paragraph).isSound() {
		return paragraph
	}
	for _, n := range []int{height, height - 1, height + 1} {
		if n+height <= len(g.rows) && g.part(n, n+height).isWhole() {
			return n
		}
	}
	return height
}

// findMissingBar marks the exit in a frame whose borders are lost, where just one row has no bar on the left.
func (b *block) findMissingBar() {
	isOpen := func(r row) bool { return !strings.HasPrefix(strings.TrimSpace(r.Text), "|") }
	if scan.Tally(b.rows, isOpen) == 1 && len(b.rows) > 2 {
		b.rows[slices.IndexFunc(b.rows, isOpen)].left = true
	}
}

// mayEndAt reports whether what follows n rows is something else: another board, or a title.
func (g *gathering) mayEndAt(n, paragraph int) bool {
	if n >= paragraph { // the board has a stray blank line
		return !g.rows[0].IsComment() && (n == len(g.rows) || g.rows[n].Apart())
	}
	next := g.rows[n]
	usesSymbol := func(r row) bool { return slices.Contains(r.cells, next.cells[0]) }
	isEmptyRow := isBlank(next.cells) || next.isRule() && !next.IsComment() && slices.ContainsFunc(g.rows[:n], usesSymbol)
	isTitle := !isEmptyRow && !Resembles(next.Line) && (next.isRule() || fitting(next.cells, g.rows[n-1].cells) < len(next.cells)-1)
	if paragraph == 2*n-1 && !isTitle { // either of two boards may have lost a row
		return !g.part(n-1, paragraph).isWhole()
	}
	return isTitle || paragraph >= 2*n
}
