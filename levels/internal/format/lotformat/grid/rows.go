package grid

import (
	"slices"
	"strings"
	"unicode"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A gathering is the lines ahead that may be one grid, or several.
type gathering struct {
	block
	page    scan.Page
	places  []int // of each row on the page
	endless bool  // the rows go on past those gathered
}

// FindRows recognises rows of squares, with any labels, solid frame or mark of the exit:
//
//	  1 2 3 4 5 6      6 6         ########
//	A . . . . A .      7           #....a.#
//	B . . B B A .      ....A.      #..bba.#
//	C X X . C A .      ..BBA.      #xx.ca..
//	  and so on        PP.CA.K     and so on
func FindRows(s *draft.Source) (draft.Draft, draft.Match) {
	g := gathering{page: s.Page(), block: block{sizes: statedSizes(s.Context), symbols: s.Option.Symbols}}
	if g.areCommentsAhead() {
		return draft.Draft{}, draft.None
	}
	g.gatherRows(g.gatherTop())
	if len(g.rows) < 2 || g.startsWithFiller() {
		return draft.Draft{}, draft.None
	}
	b := g.firstBoard()
	b.findMissingBar()
	sheet := b.sheet(b.symbols)
	isCommentedOut := !sheet.Sized && scan.Every(b.rows, func(r row) bool { return r.IsComment() || isBlank(r.cells) })
	if isCommentedOut || b.above.Number != 0 && !sheet.Mark.Drawn {
		return draft.Draft{}, draft.None
	}
	isRows := len(b.rows) >= lot.Side-1 || s.Own.Size.Stated() || scan.Every(b.rows, func(r row) bool { return Resembles(r.Line) })
	match := draft.Possible.If(isRows)
	areFewNumbers := len(b.rows) > 1 && usualWidth(sheet.Rows) < lot.Side && strings.ContainsFunc(b.rows[1].Text, scan.IsDigit) // as in "2 0 2 1"
	switch {
	case sheet.isWhole(), sheet.isSound() && !b.rows[0].IsAside():
		match = draft.Sure
	case len(b.rows) > 1 && isLotLike(sheet.Rows) && !areFewNumbers:
		match = draft.Likely
	}
	return b.draft(sheet), match
}

// areCommentsAhead is a quick test for a run of comments that is not a frame of walls.
func (g *gathering) areCommentsAhead() bool {
	for i := range anylot.MaxSide {
		l := g.page.At(i)
		isFrameTop := i == 0 && l.IsComment() && len(strings.Trim(scan.Packed(l.Text), "#")) <= 1 && l.Text != g.page.At(1).Text
		if !l.IsComment() || isFrameTop {
			return false
		}
	}
	return true
}

func (g *gathering) isSign(l scan.Line) bool {
	text := strings.TrimSpace(l.Text)
	return slices.Contains(exitSigns, text) || draft.Has(g.symbols.Exit, text)
}

// gatherTop passes the column labels, a rule under them and the sign of an exit. It returns where the rows start.
func (g *gathering) gatherTop() int {
	for i := 0; ; i++ {
		l := g.page.At(i)
		isLabels := len(g.trimmings) == 0 && isColumnLabels(l, g.page.At(i+1))
		isRuleUnderLabels := len(g.trimmings) == 1 && isBorder(l.Text, "") && strings.ContainsAny(g.page.At(i+1).Text, bars)
		switch {
		case g.above.Number == 0 && g.isSign(l):
			g.above = l
		case isLabels, isRuleUnderLabels:
			g.trimmings = append(g.trimmings, l)
		default:
			return i
		}
	}
}

// gatherRows takes lines while they look like rows of about one width.
func (g *gathering) gatherRows(start int) {
	first, below := rowOn(g.page.At(start), g.symbols), row{}
	if !mayStart(first) {
		return
	}
	below = rowOn(g.page.At(start+1), g.symbols)
	if 2*fitting(first.cells, below.cells) <= len(first.cells) {
		return
	}
	g.rows, g.places = []row{first}, []int{start}
	limit, isParted := max(anylot.MaxSide, 2*len(first.cells))+3, false
	for i := start + 1; len(g.rows) < limit && i < start+4*limit; i++ {
		next := below
		below = rowOn(g.page.At(i+1), g.symbols)
		if isParted {
			next.Blanks++
		}
		switch {
		case g.endsAt(next, below):
			return
		case g.goesOn(next, below), g.isGarbled(next, below):
			g.rows, g.places, isParted = append(g.rows, next), append(g.places, i), false
		case next.IsAside():
			isParted = true
		default:
			return
		}
	}
	g.endless = true
}

func mayStart(first row) bool {
	hasWord := slices.ContainsFunc(first.cells, func(cell string) bool { return len(cell) > 3 })
	isSection := strings.HasPrefix(first.Text, "[") && scan.IsLetters(strings.TrimRight(first.Text[1:], "0123456789]")) && strings.ContainsFunc(first.Text, scan.IsDigit) // "[level1]"
	isTitle := (hasWord || isSection) && fitting(first.cells) == 0
	isRowWide := len(first.cells) >= anylot.MinSide && len(first.cells) <= widestRow
	return isRowWide && !isTitle && first.hasShortNames() && !draft.EndsBoard(first.Line)
}

// endsAt reports whether a line is sure to be past the rows.
func (g *gathering) endsAt(next, below row) bool {
	previous, height := g.rows[len(g.rows)-1], len(g.rows[0].cells)
	for _, size := range g.sizes {
		height = max(height, size.Rows)
	}
	areLabels := areLabels(next.cells) && isColumnLabels(next.Line, previous.Line) && isColumnLabels(next.Line, below.Line)
	isProse := !next.hasShortNames() && !next.IsComment()
	isPastHeight := next.Apart() && len(g.rows) >= height
	return draft.EndsBoard(next.Line) || isProse || g.isSign(next.Line) || areLabels || isPastHeight
}

// goesOn reports whether a line is one more row: most of its squares fit, and it
// is within a label and an exit of the first one's width. A comment must fit more closely.
func (g *gathering) goesOn(next, below row) bool {
	previous, width, n := g.rows[len(g.rows)-1], len(g.rows[0].cells), len(next.cells)
	if n < max(width-2, anylot.MinSide) || n > width+2 || 2*fitting(next.cells, previous.cells, below.cells) <= n {
		return false
	}
	isSquareWithout := n != width && len(g.rows)%width == 0
	if isSquareWithout && (n == len(below.cells) || scan.IsNumber(scan.Packed(next.Text))) {
		return false // a board of another width, below ones that are square without it
	}
	if next.isRule() && scan.Separator(next.Text) != scan.Separator(previous.Text) { // a rule under a table
		return false
	}
	isWallFirst := n == width || n == len(previous.cells) || !next.Apart() && slices.Contains(next.cells, ".")
	return !next.IsComment() || isWallFirst
}

// isGarbled reports whether a line that touches the rows is one of them, though
// it does not look so: it has a good row below it, or is the last one cut short.
func (g *gathering) isGarbled(next, below row) bool {
	previous, width := g.rows[len(g.rows)-1], len(g.rows[0].cells)
	isUnderTitle := len(g.rows) == 1 && !Resembles(previous.Line) // such as "Report,,,,,"
	if next.Apart() || next.IsAside() || len(g.rows) >= width || isUnderTitle {
		return false
	}
	isSandwiched := len(g.rows) < width-1 && !below.Apart() && len(below.cells) == width && 2*fitting(below.cells, previous.cells) >= width
	isLast := len(g.rows) == width-1 && (below.Number == 0 || below.Apart() || strings.Contains(next.Text, "."))
	isCount := scan.IsNumber(scan.Bare(next.Text))
	return isSandwiched || isLast && !isCount
}

// isLotLike reports whether three squares in four are floor, or part of a vehicle that is straight or has slipped by one.
func isLotLike(rows [][]string) bool {
	good, vehicles, all := 0, 0, 0
	for symbol, s := range lotformat.SpreadsOf(rows) {
		all += s.Count
		isNearlyStraight := s.Count >= 2 && s.Count <= 4 && min(s.Bottom-s.Top, s.Right-s.Left) <= 1
		switch {
		case lotformat.IsFloor(symbol), symbol == "x" && !s.IsVehicle():
			good += s.Count
		case s.IsVehicle() || isNearlyStraight:
			good += s.Count
			vehicles++
		}
	}
	return vehicles > 0 && 4*good >= 3*all
}

// FindStrange recognises five or more lines of one width that nothing else could read. They
// are a board in symbols of its own far more often than they are titles:
//
//	<>^  ^
//	  v<>v
func FindStrange(s *draft.Source) (draft.Draft, draft.Match) {
	size := func(l scan.Line) int { return scan.Width(scan.Packed(l.Text)) }
	first := s.Line(0)
	if len(first.Text) > longestRow || first.IsAside() || size(first) <= anylot.MinSide || size(first) > anylot.MaxSide {
		return draft.Draft{}, draft.None
	}
	b := block{sizes: statedSizes(s.Context), symbols: s.Option.Symbols}
	for _, l := range s.Page().Rows(anylot.MaxSide, func(l scan.Line, above []scan.Line) bool {
		return (len(above) == 0 || !l.Apart()) && size(l) == size(first) && !draft.EndsBoard(l)
	}) {
		b.rows = append(b.rows, row{Line: l, cells: strings.Split(scan.Packed(l.Text), "")})
	}
	isWords := 2*scan.Count(first.Text, unicode.IsLetter) > size(first)
	if len(b.rows) < lot.Side-1 || isWords || b.rows[0].isRule() {
		return draft.Draft{}, draft.None
	}
	return b.draft(b.sheet(b.symbols)), draft.Possible
}
