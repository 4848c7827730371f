package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

const sides = "|│║┃"

var isSide = scan.OneOf(sides)

func isBoxDrawing(r rune) bool { return r >= '─' && r <= '╿' }

// A frame is the lines of a lot that is drawn between upright bars.
type frame struct {
	top, bottom scan.Line
	body        []scan.Line
	last        scan.Line
	left, right int // the columns of the bars
}

// framed reads a lot inside a drawn frame, or in a table with bars.
func (r *Reader) framed(scan.Line) (draft, bool) {
	f, ok := frameAhead(r.lines.Page())
	if !ok {
		return draft{}, false
	}
	s, ok := f.sheet(slices.Concat(r.hints.sizes(), statedSizes(r.above)))
	if !ok || !s.isWhole() && (!s.sized || !lotLike(s.rows) || areKnights(s.rows)) {
		return draft{}, false
	}
	r.lines.Take(f.last)
	return s.draft(), true
}

// isBorder reports whether a line is the top or bottom of a frame, or a rule inside it.
func isBorder(text string, dashesAreSquares bool) bool {
	text = strings.TrimSpace(text)
	isStroke := func(r rune) bool { return strings.ContainsRune("-=_+*#~", r) || isBoxDrawing(r) && !isSide(r) }
	strokes := scan.Count(text, isStroke)
	hasBars := strings.ContainsFunc(text, isSide) && !strings.ContainsFunc(text, func(r rune) bool { return r == '+' || isBoxDrawing(r) && !isSide(r) })
	others := scan.Count(text, func(r rune) bool { return !isStroke(r) && !isSide(r) && !strings.ContainsRune(" :./\\'", r) })
	if hasBars {
		return strokes >= 3 && others == 0 && !dashesAreSquares && !strings.ContainsAny(text, ".#")
	}
	return strokes >= 3 && others <= 1
}

// frameAhead gathers the frame that starts at the next line, after any labels.
func frameAhead(page scan.Page) (f frame, ok bool) {
	first := page.At(0)
	hasBars := func(i int) bool {
		return len(page.At(i).Text) <= longestRow && strings.ContainsAny(page.At(i).Text, sides)
	}
	if !hasBars(0) && !hasBars(1) && !hasBars(2) { // labels and a border may come first
		return f, false
	}
	var run []scan.Line
	for i := range 2*anylot.MaxSide + 6 {
		l := page.At(i)
		isLabels := i == 0 && isColumnLabels(l, page.At(1))
		if len(l.Text) > longestRow || isDirective(l) || !isLabels && !strings.ContainsAny(l.Text, sides) && !isBorder(l.Text, false) || i > 1 && l.Apart {
			break
		}
		run = append(run, l)
	}
	// Dashes between bars are squares, unless the board has other ways to draw an empty one.
	dashed := slices.ContainsFunc(run, func(l scan.Line) bool {
		return strings.ContainsFunc(l.Text, scan.IsLetter) && strings.ContainsAny(rightArrow.ReplaceAllString(l.Text, ""), "-_")
	})
	ruled := false
	for i, l := range run {
		isInner := i+1 < len(run) && !isBorder(run[i+1].Text, dashed) && (ruled || len(f.body) == 1)
		switch border := isBorder(l.Text, dashed); {
		case len(f.body) == 0 && isColumnLabels(l, page.At(i+1)):
		case !border:
			f.body = append(f.body, l)
		case len(f.body) == 0:
			f.top = l
		case isInner:
			ruled = true
		default:
			f.bottom, f.last = l, l
			labels := page.At(i + 1)
			isRepeated := !labels.Apart && labels.Text == first.Text && isColumnLabels(labels, scan.Line{})
			if isRepeated && !isBorder(page.At(i+2).Text, dashed) {
				f.last = labels
			}
			return f, len(f.body) >= anylot.MinSide
		}
		f.last = l
	}
	return f, len(f.body) >= anylot.MinSide
}

// sheet cuts the squares out of the frame. It reports false if the bars are no frame.
func (f frame) sheet(sizes []Size) (sheet, bool) {
	f.left = commonest(f.body, func(l scan.Line) int { return slices.IndexFunc([]rune(l.Text), isSide) })
	f.right = commonest(f.body, func(l scan.Line) int { return lastSide([]rune(l.Text)) })
	bars := commonest(f.body, func(l scan.Line) int { return scan.Count(l.Text, isSide) })
	if bars < 2 || f.right-f.left <= anylot.MinSide {
		return sheet{}, false
	}
	var rows []row
	var insides, outsides []string
	for _, l := range f.body {
		r, inside, outside := f.cut(l, bars)
		rows, insides = append(rows, r), append(insides, inside)
		outsides = append(outsides, strings.Trim(outside, " \t<=-←"))
	}
	if strings.Join(outsides, "") != "" && !isLabels(outsides) {
		return sheet{}, false
	}
	for i, cells := range squaresInside(insides, bars > 2) {
		rows[i].cells = cells
	}
	s := newSheet(rows, sizes)
	s.stripLabels()
	s.adorned, s.sized = true, f.top.Number != 0 && f.bottom.Number != 0
	if s.sized {
		f.markGap(&s, f.top, f.bottom, anylot.Up)
		f.markGap(&s, f.bottom, f.top, anylot.Down)
	}
	s.measure()
	return s, true
}

func lastSide(text []rune) int {
	for i, r := range slices.Backward(text) {
		if isSide(r) {
			return i
		}
	}
	return -1
}

// cut returns what stands between a row's bars, and to the left of them. A missing bar is the exit.
func (f frame) cut(l scan.Line, bars int) (r row, inside, outside string) {
	text := []rune(l.Text)
	r.Line = l
	from, to := slices.IndexFunc(text, isSide), lastSide(text)
	if scan.Count(l.Text, isSide) < bars {
		text = append(text, []rune(strings.Repeat(" ", f.right+1))...)
		r.left = !isSide(text[f.left]) && isSide(text[f.right])
		r.right = !r.left && !isSide(text[f.right])
		if r.left {
			from = f.left
		}
		if r.right {
			to = max(f.right, from+1)
		}
	}
	if from >= to {
		return r, "", ""
	}
	outside = string(text[:from])
	r.left = r.left || strings.ContainsAny(outside, "<←")
	r.right = r.right || rightArrow.MatchString(" "+string(text[to+1:]))
	return r, string(text[from+1 : to]), outside
}

// squaresInside splits the rows of a frame, in which a blank may be an empty square.
func squaresInside(insides []string, barred bool) [][]string {
	rows := make([][]string, len(insides))
	for i, inside := range insides {
		rows[i] = cellsOf(inside)
		if barred {
			rows[i] = scan.Columns(strings.Map(plainBar, inside), "|")
		}
	}
	isFull := func(symbol string) bool { return spreadsOf(rows)[symbol].isScattered() }
	if barred || slices.ContainsFunc([]string{".", "-", "_", "o", "0", "-1"}, isFull) {
		return rows
	}
	for _, stride := range []int{1, 2, 3, 4} {
		for offset := range stride + 1 {
			if spaced, ok := squaresAt(insides, offset, stride); ok {
				return spaced
			}
		}
	}
	return rows
}

func plainBar(r rune) rune {
	if isSide(r) {
		return '|'
	}
	return r
}

// squaresAt reads as many squares as there are rows, at even steps, if that leaves nothing over.
func squaresAt(insides []string, offset, stride int) (rows [][]string, ok bool) {
	side := len(insides)
	for _, inside := range insides {
		text := []rune(inside)
		if spare := len(text) - offset - stride*(side-1) - 1; spare < 0 || spare > offset+1 || stride == 1 && spare != offset {
			return nil, false
		}
		cells := make([]string, side)
		for x := range cells {
			cells[x] = strings.TrimSpace(string(text[offset+x*stride]))
		}
		if strings.Join(cells, "") != strings.ReplaceAll(inside, " ", "") {
			return nil, false
		}
		rows = append(rows, cells)
	}
	return rows, true
}

// markGap takes for the exit a place where a border is open and the opposite one is not.
func (f frame) markGap(s *sheet, border, opposite scan.Line, side anylot.Exit) {
	text, other := []rune(border.Text), []rune(opposite.Text)
	isOpen := func(r rune) bool { return r == ' ' || r == '.' || slices.Contains(exitSigns, string(r)) }
	var open []int
	for at := f.left + 1; at < min(f.right, len(text), len(other)); at++ {
		if isOpen(text[at]) && !isOpen(other[at]) && strings.TrimSpace(string(text[:at])) != "" {
			open = append(open, at)
		}
	}
	if len(open) > 0 {
		middle := open[len(open)/2] - f.left - 1
		s.markExit(border, mark{side: side, lane: middle * usualWidth(s.rows) / (f.right - f.left - 1)})
	}
}
