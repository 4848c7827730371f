package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/knights"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

// grid reads a lot of any size that is drawn in rows, with labels, a solid
// frame or a marked exit. It leaves six plain rows to [lotForm.classic].
func (r *Reader) grid(first scan.Line) (draft, bool) {
	b := block{sizes: slices.Concat(r.hints.sizes(), statedSizes(r.above)), own: r.hints.Own.Size}
	if first.Aside && len(b.sizes) == 0 && r.areCommentsAhead() || r.isClassicAhead(b.sizes) || r.areKnightsAhead() {
		return draft{}, false
	}
	page := r.lines.Page()
	start := b.gatherTop(page)
	b.gatherRows(page, start)
	if len(b.rows) < 2 {
		return draft{}, false
	}
	n, trusted := b.extent()
	last := b.gatherBottom(page, n)
	sheet := b.sheet(n)
	if !b.claims(sheet) {
		return draft{}, false
	}
	r.lines.Consume(scan.Line{Number: first.Number - 1})
	r.takeRows(b.rows[:n], last)
	d := sheet.draft()
	if !trusted && d.fault == "" {
		d.fault = "this board or the next has lost or gained a row: set the boards apart with blank lines"
	}
	return d, true
}

// isClassicAhead is a quick test for the commonest grid: six packed rows, with nothing to say that they are more.
func (r *Reader) isClassicAhead(sizes []Size) bool {
	for i := range lot.Side {
		l := rawLine(r.lines, i)
		text := strings.TrimSpace(l.Text)
		if l.Aside || len(text) != lot.Side || !scan.All(text, isSquare) || strings.Count(text, "K") == 1 && strings.Trim(text, "K.") == "" {
			return false
		}
	}
	next := rawLine(r.lines, lot.Side)
	isTaller := slices.ContainsFunc(sizes, func(s Size) bool { return s.Cols == lot.Side && s.Rows != lot.Side })
	return !isTaller && !isExitSign(next) && strings.Trim(next.Text, ". ") != "K"
}

// areCommentsAhead is a quick test for comments that lead to no other line, and are not a frame of walls.
func (r *Reader) areCommentsAhead() bool {
	first, second := rawLine(r.lines, 0).Text, rawLine(r.lines, 1).Text
	if first != second && len(strings.Trim(scan.Packed(first), "#")) <= 1 {
		return false
	}
	for i := range anylot.MaxSide {
		if l, ok := r.lines.Raw(i); ok && !l.Aside {
			return false
		}
	}
	return true
}

func (r *Reader) areKnightsAhead() bool {
	for i := range knights.Side {
		l, _ := r.lines.Peek(i)
		if knightsLikeness(l.Text) != alike || scan.Count(l.Text, scan.IsDigit) > min(knights.Side, scan.Count(l.Text, isKnight)) {
			return false
		}
	}
	return !rawLine(r.lines, 0).Aside
}

// takeRows consumes the lines up to last, passing over the comments among the rows.
func (r *Reader) takeRows(rows []row, last scan.Line) {
	for _, row := range rows {
		r.lines.Consume(scan.Line{Number: row.Number - 1})
		r.lines.Take(row.Line)
	}
	r.lines.Take(last)
}

// paragraph returns the number of rows before the first blank line.
func (b *block) paragraph() int {
	if i := slices.IndexFunc(b.rows[1:], func(r row) bool { return r.Apart }); i >= 0 {
		return i + 1
	}
	return len(b.rows)
}

// extent returns the number of rows of the first board, and whether those after it bear that out.
func (b *block) extent() (n int, trusted bool) {
	paragraph, width := b.paragraph(), usualWidth(cellsIn(b.rows))
	heights := []int{width, width - 1} // the second if the rows have labels
	for _, size := range b.sizes {
		if size.Cols == width {
			heights = slices.Insert(heights, 0, size.Rows)
		}
	}
	isEndless := b.endless && paragraph == len(b.rows)
	if b.sheet(paragraph).isWhole() && !isEndless {
		return paragraph, true
	}
	for _, height := range heights {
		switch {
		case height < anylot.MinSide || height > len(b.rows) || !b.sheet(height).isWhole():
		case height > paragraph && !b.rows[0].isRule() && (height == len(b.rows) || b.rows[height].Apart): // a stray blank line
			return height, true
		case height == paragraph-1 && b.isTitle(height, height-1):
			return height, true
		case height < paragraph && paragraph >= 2*height-1:
			rest := block{rows: b.rows[height:], sizes: b.sizes}
			return height, paragraph%height == 0 && !isEndless || isEndless && len(rest.rows) >= height && rest.sheet(height).isWhole()
		}
	}
	if height := heights[0]; height >= anylot.MinSide && paragraph > height && (isEndless || paragraph%height == 0) && !b.sheet(paragraph).isSound() {
		return height, true
	}
	return paragraph, true
}

// isTitle reports whether a row at one end is a word or a rule that happens to be as wide as the board.
func (b *block) isTitle(i, neighbour int) bool {
	cells := b.rows[i].cells
	if isRuleRow(cells) {
		return isWall(cells[0]) || !slices.ContainsFunc(b.rows, func(r row) bool { return !isRuleRow(r.cells) && slices.Contains(r.cells, cells[0]) })
	}
	return !slices.Contains(cells, ".") && fitting(cells, b.rows[neighbour].cells) < len(cells)-1
}

// claims reports whether the first board is one for this reader.
func (b *block) claims(s sheet) bool {
	rows := s.source
	isStated := b.own != Size{} && b.own != classicSize
	switch {
	case len(rows) < anylot.MinSide && !isStated, len(s.rows) == 0, b.above.Number != 0 && !s.mark.drawn:
		return false
	case len(rows) > anylot.MinSide && b.isTitle(0, 1) && !s.isWhole() && (&block{rows: rows[1:], sizes: b.sizes}).sheet(len(rows)-1).isWhole():
		return false
	case !s.sized && !slices.ContainsFunc(rows, func(r row) bool { return !r.Aside }): // a board that is commented out
		return false
	case s.isPlain() && !isStated:
		return false
	case s.fault != nil && !s.adorned && len(rows) > lot.Side && b.sheet(lot.Side).isPlain() && !isStated:
		return false
	case s.isSound():
		return s.size().Rows == s.size().Cols || s.sized || !areLots(rows)
	}
	return !areLots(rows) && (isStated || lotLike(s.rows) && !areKnights(s.rows) && !isListing(s.rows))
}

// areLots reports whether most rows are whole lots, as 16 squares are for a 4x4.
func areLots(rows []row) bool {
	whole := 0
	for _, r := range rows {
		if d, ok := oneLine(r.Line); ok {
			if _, fault := d.check(new(Hints)); fault == nil {
				whole++
			}
		}
	}
	return 2*whole > len(rows) || usualWidth(cellsIn(rows)) > lot.Cells-anylot.MaxSide && whole > 0
}

func areKnights(rows [][]string) bool {
	return 4*spreadsOf(rows)["1"].count > len(slices.Concat(rows...))
}

// isListing reports whether rows could be vehicles: they have a direction, or are a few numbers each.
func isListing(rows [][]string) bool {
	width := usualWidth(rows)
	isDirected := !slices.ContainsFunc(rows, func(cells []string) bool { return !hasDirection(cells) })
	return isDirected || width < lot.Side && len(rows) != width && scan.IsNumber(strings.Join(rows[0][1:], ""))
}
