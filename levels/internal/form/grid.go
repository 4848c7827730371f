package form

import (
	"slices"
	"strings"

	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/anylot"
	"budge/levels/internal/scan"
)

// grid reads a lot of any size that is drawn in rows, with labels, a solid
// frame or a marked exit. It leaves six plain rows to [lotForm.classic].
func (r *Reader) grid(first scan.Line) (draft, bool) {
	b := block{sizes: slices.Concat(r.hints.sizes(), statedSizes(r.above)), own: r.hints.Own.Size}
	if r.isClassicAhead(b.sizes) || r.areKnightsAhead() {
		return draft{}, false
	}
	start := b.gatherTop(r.lines)
	b.gatherRows(r.lines, start)
	if len(b.rows) < 2 {
		return draft{}, false
	}
	n, trusted := b.extent()
	last := b.gatherBottom(r.lines, n)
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

func (r *Reader) areKnightsAhead() bool {
	for i := range knights.Side {
		l, _ := r.lines.Peek(i)
		if len(l.Text) > 16*widestRow || scan.Count(l.Text, isKnight) > knights.Side || knightsLikeness(l.Text) != alike || strings.ContainsAny(l.Text, "23456789") {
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
func (b *block) gatherTop(lines *scan.Lines) int {
	for i := range 2 {
		l, _ := lines.Raw(i)
		switch {
		case isExitSign(l) && b.above.Number == 0:
			b.above = l
		case !b.labelled && isColumnLabels(l, scan.Line{}) && isColumnLabels(l, rawLine(lines, i+1)):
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
func (b *block) gatherRows(lines *scan.Lines, start int) {
	first := b.rowAt(lines, start, 0)
	if !mayStartGrid(first) || !b.belongs(first, nil, b.rowAt(lines, start+1, len(first.cells)).cells) {
		return
	}
	b.rows, b.ahead = []row{first}, []int{start}
	width, gap := len(first.cells), false
	limit := max(anylot.MaxSide, 2*width, 2*b.own.Rows) + 3
	for i := start + 1; len(b.rows) < limit && i < start+4*limit; i++ {
		next, previous := b.rowAt(lines, i, width), b.rows[len(b.rows)-1]
		below := b.rowAt(lines, i+1, width)
		next.Apart = next.Apart || gap
		isNear := len(next.cells) >= max(width-2, 2) && len(next.cells) <= width+2
		isGarbled := !next.Apart && !next.Aside && !below.Apart && len(b.rows) < width-1 && len(below.cells) == width && b.belongs(below, previous.cells, nil)
		switch {
		case next.Number == 0 || isDirective(next.Line) || isExitSign(next.Line) || isColumnLabels(next.Line, previous.Line) && isColumnLabels(next.Line, below.Line):
			return
		case len(next.cells) != width && knightsLikeness(next.Text) == alike && !slices.Contains(first.cells, "0") && !slices.Contains(first.cells, "1"):
			return
		case next.Apart && len(b.rows) >= max(width, b.own.Rows)+2:
			return
		case isNear && b.belongs(next, previous.cells, below.cells) && (!next.Aside || len(next.cells) == width || !next.Apart && slices.Contains(next.cells, ".")), isGarbled:
			b.rows, b.ahead, gap = append(b.rows, next), append(b.ahead, i), false
		case next.Aside:
			gap = true
		default:
			return
		}
	}
	b.endless = true
}

// rowAt splits a raw line. Inside a solid frame a blank is a square.
func (b *block) rowAt(lines *scan.Lines, i, width int) row {
	r := rowOn(rawLine(lines, i))
	if len(b.rows) == 0 {
		if inner := strings.TrimSpace(r.Text); isSolid(inner) {
			r.cells = strings.Split(strings.ReplaceAll(inner, " ", "."), "")
		}
		return r
	}
	top := b.rows[0]
	inner := strings.TrimSpace(top.Text)
	text, margin := []rune(r.Text), scan.Width(top.Text[:strings.Index(top.Text, inner)])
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
	return len(squares) >= anylot.MinSide+2 && !isEmpty(string(squares[0])) && !scan.IsApart(squares[0]) && strings.Count(text, string(squares[0])) >= len(squares)-1
}

func mayStartGrid(first row) bool {
	if len(first.cells) < anylot.MinSide-1 || len(first.cells) > widestRow || isDirective(first.Line) {
		return false
	}
	different := len(spreadsOf([][]string{first.cells}))
	isIDs := len(first.cells) > 9 && different >= len(first.cells)-1 && scan.IsNumber(strings.Join(first.cells, ""))
	return !isIDs && !slices.ContainsFunc(first.cells, func(cell string) bool { return len(cell) > 12 })
}

// belongs reports whether a line fits among the rows around it.
func (b *block) belongs(r row, above, below []string) bool {
	return 2*fitting(r.cells, slices.Concat(above, below)) > len(r.cells)
}

// paragraph returns the number of rows before the first blank line. Double spacing makes none.
func (b *block) paragraph() int {
	isApart := func(r row) bool { return r.Apart }
	n := 1 + slices.IndexFunc(b.rows[1:], isApart)
	if n == 0 || n == 1 && !slices.ContainsFunc(b.rows[1:], func(r row) bool { return !r.Apart }) {
		return len(b.rows)
	}
	return n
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
		case height > paragraph && (height == len(b.rows) || b.rows[height].Apart): // a stray blank line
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
		return !slices.ContainsFunc(b.rows, func(r row) bool { return !isRuleRow(r.cells) && slices.Contains(r.cells, cells[0]) })
	}
	return !slices.Contains(cells, ".") && fitting(cells, b.rows[neighbour].cells) < len(cells)-1
}

// gatherBottom finds the sign of an exit and the labels below n rows, and returns the board's last line.
func (b *block) gatherBottom(lines *scan.Lines, n int) scan.Line {
	last, at := b.rows[n-1].Line, b.ahead[n-1]
	for range 2 {
		at++
		l, next := rawLine(lines, at), rawLine(lines, at+1)
		isOurs := !l.Apart || b.rows[n-1].Apart || next.Number == 0 || next.Apart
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

// claims reports whether the first board is one for this reader.
func (b *block) claims(s sheet) bool {
	rows := s.source
	isStated := b.own != Size{} && b.own != classicSize
	switch {
	case len(rows) < anylot.MinSide && !isStated, len(s.rows) == 0:
		return false
	case len(rows) > anylot.MinSide && b.isTitle(0, 1) && !s.isWhole() && (&block{rows: rows[1:], sizes: b.sizes}).sheet(len(rows)-1).isWhole():
		return false
	case !s.sized && !slices.ContainsFunc(rows, func(r row) bool { return !r.Aside }): // a board that is commented out
		return false
	case s.isPlain() && !isStated:
		return false
	case s.isSound() && s.fault == nil:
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
