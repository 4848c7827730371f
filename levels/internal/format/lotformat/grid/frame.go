package grid

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

const bars = "|│║┃"

func isBar(r rune) bool { return strings.ContainsRune(bars, r) }

// isBoxStroke reports whether r draws a box, and is not an upright bar.
func isBoxStroke(r rune) bool { return r >= '─' && r <= '╿' && !isBar(r) }

// A frame is the lines of a lot that is drawn between upright bars.
type frame struct {
	block
	top, bottom scan.Line
	left, right int // the columns of the bars
}

// FindFramed recognises a lot inside a drawn frame, or in a table with bars. A missing bar is the exit:
//
//	  +-------+      |   | 1 | 2 | 3 |
//	1 | . a . |      |---|---|---|---|
//	2 | x x a  ==>   | 1 | . | a | . |
//	  and so on      and so on
func FindFramed(s *draft.Source) (draft.Draft, draft.Match) {
	hasBars := func(i int) bool {
		return len(s.Line(i).Text) <= longestRow && strings.ContainsAny(s.Line(i).Text, bars)
	}
	if !hasBars(0) && !hasBars(1) && !hasBars(2) { // labels and a border may come first
		return draft.Draft{}, draft.None
	}
	f := frame{block: block{sizes: statedSizes(s.Context), symbols: s.Option.Symbols}}
	f.gather(s.Page())
	if len(f.rows) < anylot.MinSide || !f.cutSquares() {
		return draft.Draft{}, draft.None
	}
	f.framed = f.top.Number != 0 && f.bottom.Number != 0
	if f.framed {
		f.findGap(f.top, f.bottom, anylot.Up)
		f.findGap(f.bottom, f.top, anylot.Down)
	}
	sheet := f.sheet(f.symbols)
	d := f.draft(sheet)
	d.Foreign = true
	if sheet.isWhole() {
		return d, draft.Sure
	}
	return d, draft.Likely.If(isLotLike(sheet.Rows))
}

// isBorder reports whether a line is the top or bottom of a frame, or a rule inside it.
// Between bars it needs a stroke that the rows do not have among their squares.
func isBorder(text, squares string) bool {
	isStroke := func(r rune) bool { return strings.ContainsRune("-=_+*#~", r) || isBoxStroke(r) }
	isOther := func(r rune) bool { return !isStroke(r) && !isBar(r) && !strings.ContainsRune(" \t:./\\'", r) }
	others := scan.Count(text, isOther)
	if strings.ContainsAny(text, bars) {
		isStrokeOnly := func(r rune) bool { return isStroke(r) && !strings.ContainsRune(squares, r) }
		return others == 0 && !strings.ContainsAny(text, ".#") && strings.ContainsFunc(text, isStrokeOnly)
	}
	return scan.Count(text, isStroke) >= anylot.MinSide && others <= 1 // the other may mark the exit
}

// gather sorts the lines ahead into rows, borders and labels.
func (f *frame) gather(page scan.Page) {
	var run []scan.Line
	for i := range 2*anylot.MaxSide + 6 {
		l := page.At(i)
		isPart := strings.ContainsAny(l.Text, bars) || isBorder(l.Text, "") || i == 0 && isColumnLabels(l, page.At(1))
		isStrayBlank := i > 1 && isBorder(run[0].Text, "") && !isBorder(run[i-1].Text, "")
		isParted := i > 1 && l.Apart() && !isStrayBlank
		if len(l.Text) > longestRow || draft.EndsBoard(l) || !isPart || isParted {
			break
		}
		run = append(run, l)
	}
	squares := scan.Joined(run, func(l scan.Line) string {
		if !strings.ContainsAny(l.Text, bars) || !strings.ContainsFunc(l.Text, scan.IsAlphanumeric) {
			return ""
		}
		return new(row).cutArrows(l.Text)
	})
	isRuled := false // there is a border between each row and the next
	for i, l := range run {
		hasRowBelow := i+1 < len(run) && !isBorder(run[i+1].Text, squares)
		switch {
		case len(f.rows) == 0 && isColumnLabels(l, page.At(i+1)):
		case !isBorder(l.Text, squares):
			f.rows = append(f.rows, row{Line: l})
			continue
		case len(f.rows) == 0:
			f.top = l
		case hasRowBelow && (isRuled || len(f.rows) == 1):
			isRuled = true
		default:
			f.bottom, f.trimmings = l, append(f.trimmings, l)
			if labels := page.At(i + 1); !labels.Apart() && isColumnLabels(labels, scan.Line{}) && !isBorder(page.At(i+2).Text, squares) {
				f.trimmings = append(f.trimmings, labels)
			}
			return
		}
		f.trimmings = append(f.trimmings, l)
	}
}

// cutSquares gives the rows their squares. It reports false if the bars are no frame.
func (f *frame) cutSquares() bool {
	f.left = scan.Commonest(f.rows, func(r row) int { return slices.IndexFunc([]rune(r.Text), isBar) })
	f.right = scan.Commonest(f.rows, func(r row) int { return lastBar([]rune(r.Text)) })
	count := scan.Commonest(f.rows, func(r row) int { return scan.Count(r.Text, isBar) })
	if count < 2 || f.right-f.left <= anylot.MinSide {
		return false
	}
	var insides, labels []string
	for i := range f.rows {
		inside, before := f.cutRow(&f.rows[i], count)
		insides, labels = append(insides, inside), append(labels, strings.Trim(before, " \t<=-←"))
	}
	for i, cells := range squaresInside(insides, count > 2) {
		f.rows[i].cells = cells
	}
	return isBlank(labels) || areLabels(labels)
}

func lastBar(text []rune) int {
	for i, r := range slices.Backward(text) {
		if isBar(r) {
			return i
		}
	}
	return -1
}

// cutRow marks any exit in a row, and returns what stands between its bars and before them.
func (f *frame) cutRow(r *row, usualBars int) (inside, before string) {
	text := []rune(r.Text)
	from, to := slices.IndexFunc(text, isBar), lastBar(text)
	if scan.Count(r.Text, isBar) < usualBars {
		text = append(text, []rune(strings.Repeat(" ", f.right+1))...)
		r.left = !isBar(text[f.left]) && isBar(text[f.right])
		r.right = !r.left && !isBar(text[f.right])
		if r.left {
			from = f.left
		}
		if r.right {
			inside := []rune(strings.TrimRight(new(row).cutArrows(string(text[from+1:])), " "))
			return string(inside) + strings.Repeat(" ", max(0, f.right-from-1-len(inside))), string(text[:from])
		}
	}
	if from >= to {
		return "", ""
	}
	before, after := string(text[:from]), strings.TrimSpace(string(text[to+1:]))
	isExit := func(text string) bool { return draft.Has(f.symbols.Exit, text) || text == exitLetter }
	r.left = r.left || strings.ContainsAny(before, "<←")
	r.right = r.right || isExit(after) || after != "" && rightArrow().MatchString(" "+after)
	return string(text[from+1 : to]), before
}

// squaresInside splits the rows of a frame, in which a blank may be an empty square.
func squaresInside(insides []string, isTable bool) [][]string {
	rows := make([][]string, len(insides))
	for i, inside := range insides {
		rows[i] = cellsOf(inside)
		if isTable {
			rows[i] = scan.Columns(strings.Map(plainBar, inside), "|")
		}
	}
	if isTable {
		return rows
	}
	if lotformat.HasFloor(lotformat.SpreadsOf(rows)) { // so a blank field is only padding
		for i, inside := range insides {
			rows[i] = cellsOf(strings.TrimSpace(inside))
		}
		return rows
	}
	for stride := 1; stride <= 4; stride++ {
		for offset := range stride + 1 {
			if spaced, ok := squaresAt(insides, offset, stride); ok {
				return spaced
			}
		}
	}
	return rows
}

func plainBar(r rune) rune {
	if isBar(r) {
		return '|'
	}
	return r
}

// squaresAt reads as many squares as there are rows, at even steps, if that leaves nothing over.
func squaresAt(insides []string, offset, stride int) (rows [][]string, ok bool) {
	side := len(insides)
	for _, inside := range insides {
		text := []rune(inside)
		rightMargin := len(text) - offset - stride*(side-1) - 1
		isCentred := rightMargin == offset || stride > 1 && rightMargin >= 0 && rightMargin <= offset+1
		if !isCentred {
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

// findGap takes for the exit a place where a border is open and the opposite one is not, as in "+-- ---+".
func (f *frame) findGap(border, opposite scan.Line, side anylot.Exit) {
	text, other := []rune(border.Text), []rune(opposite.Text)
	isOpen := func(r rune) bool {
		return r == ' ' || r == '.' || slices.Contains(exitSigns, string(r)) || draft.Has(f.symbols.Exit, string(r))
	}
	var open []int
	for at := f.left + 1; at < min(f.right, len(text), len(other)); at++ {
		if isOpen(text[at]) && !isOpen(other[at]) && strings.TrimSpace(string(text[:at])) != "" {
			open = append(open, at)
		}
	}
	if len(open) > 0 {
		middle, width := open[len(open)/2]-f.left-1, scan.Commonest(f.rows, func(r row) int { return len(r.cells) })
		f.gaps = append(f.gaps, gap{border, lotformat.Mark{Side: side, Lane: middle * width / (f.right - f.left - 1)}})
	}
}
