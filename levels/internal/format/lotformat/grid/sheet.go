package grid

import (
	"slices"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A sheet is a grid being stripped down to its picture.
type sheet struct {
	lotformat.Picture
	lines   []scan.Line // of the picture's rows
	sizes   []draft.Size
	adorned bool // it had more than the rows of a pack have
	fault   *draft.Fault
}

// sheet applies symbols to the block, whether they were given or proposed, and strips it.
func (b block) sheet(symbols draft.Symbols) *sheet {
	s := &sheet{sizes: b.sizes, adorned: b.framed}
	s.Symbols, s.Sized = symbols, b.framed
	if b.note != "" {
		s.Notes = []string{b.note}
	}
	for i, r := range b.rows {
		s.Rows, s.lines = append(s.Rows, lotformat.Translate(r.cells, symbols)), append(s.lines, r.Line)
		if r.left {
			s.markExit(r.Line, lotformat.Mark{Side: anylot.Left, Lane: i})
		}
		if r.right {
			s.markExit(r.Line, lotformat.Mark{Side: anylot.Right, Lane: i})
		}
	}
	for _, gap := range b.gaps {
		s.markExit(gap.at, gap.mark)
	}
	s.markSign(b.above, b.rows[0], anylot.Up)
	s.markSign(b.below, b.rows[len(b.rows)-1], anylot.Down)
	s.stripExitBeside()
	s.stripMargins()
	s.stripLabels()
	s.stripExitAtEdge()
	s.stripRing()
	s.markExitInside()
	s.measure()
	return s
}

func (s *sheet) refuse(at scan.Line, format string, details ...any) {
	if s.fault == nil {
		s.fault = draft.FaultAt(at, format, details...)
	}
}

// crop keeps the rows from top up to bottom, without some squares at each end.
func (s *sheet) crop(top, bottom, left, right int) {
	s.Rows, s.lines = s.Rows[top:bottom], s.lines[top:bottom]
	for i, cells := range s.Rows {
		from := min(left, len(cells))
		s.Rows[i] = cells[from:max(from, len(cells)-right)]
	}
	if s.Mark.Side.Vertical() {
		s.Mark.Lane -= left
	} else {
		s.Mark.Lane -= top
	}
}

func (s *sheet) size() draft.Size { return draft.Size{Rows: len(s.Rows), Cols: usualWidth(s.Rows)} }
func (s *sheet) isStated() bool   { return slices.Contains(s.sizes, s.size()) }

// measure checks that the rows are of one width.
func (s *sheet) measure() {
	size := s.size()
	s.Sized = s.Sized || s.isStated()
	for i, cells := range s.Rows {
		if len(cells) != size.Cols {
			s.refuse(s.lines[i], "this row has %s, but the others have %d", display.Count(len(cells), "square"), size.Cols)
		}
	}
	if err := anylot.CheckSize(size.Rows, size.Cols); err != nil {
		s.refuse(s.lines[0], "%v", err)
	}
}

func (s *sheet) isSound() bool { return s.fault == nil && s.IsSound() }

// isWhole reports whether the sheet is a lot that is square, or of its stated size.
func (s *sheet) isWhole() bool {
	return s.fault == nil && (s.Sized || len(s.Rows) == len(s.Rows[0])) && s.IsSound()
}

// stripMargins removes the empty rows and columns that a spreadsheet has around a board.
// Where an empty field is an empty square, it goes only as far as a square.
func (s *sheet) stripMargins() {
	if s.isStated() || !slices.ContainsFunc(s.Rows, func(cells []string) bool { return slices.Contains(cells, "") }) {
		return
	}
	spreads, size := lotformat.SpreadsOf(s.Rows), s.size()
	used := lotformat.Spread{Top: size.Rows, Left: size.Cols}
	for symbol, at := range spreads {
		if symbol != "" {
			used = lotformat.Spread{Count: 1, Top: min(used.Top, at.Top), Left: min(used.Left, at.Left), Bottom: max(used.Bottom, at.Bottom), Right: max(used.Right, at.Right)}
		}
	}
	if used.Count == 0 {
		return
	}
	filled, wide := size.Rows-scan.Tally(s.Rows, isBlank), used.Right+1-used.Left
	if lotformat.HasFloor(spreads) {
		s.keepColumns(used.Left, wide)
		s.dropBlankRows()
		return
	}
	side := min(size.Rows, size.Cols)
	isLargeSquare := size.Rows == size.Cols && side > lot.Side+2 // more than a margin of one around a classic lot
	if max(filled, wide) <= lot.Side && !isLargeSquare {
		side = min(side, lot.Side)
	}
	if side < lot.Side {
		return
	}
	if left, ok := window(used.Left, used.Right, size.Cols, side); ok {
		s.keepColumns(left, side)
	}
	if filled == side {
		s.dropBlankRows()
	} else if top, ok := window(used.Top, used.Bottom, size.Rows, side); ok {
		s.crop(top, top+side, 0, 0)
	}
}

// window returns where a board of some side starts among more lanes, if the first and last that it uses show that.
func window(first, last, lanes, side int) (start int, ok bool) {
	switch {
	case last-first >= side || lanes <= side:
		return 0, false
	case first == 0 || last-first == side-1:
		return first, true
	}
	return lanes - side, last == lanes-1
}

func (s *sheet) keepColumns(left, n int) {
	s.crop(0, len(s.Rows), left, 0)
	for i, cells := range s.Rows {
		if len(cells) > n && isBlank(cells[n:]) {
			s.Rows[i] = cells[:n]
		}
	}
}

func (s *sheet) dropBlankRows() {
	for i, cells := range slices.Backward(s.Rows) {
		if !isBlank(cells) {
			continue
		}
		s.Rows, s.lines = slices.Delete(s.Rows, i, i+1), slices.Delete(s.lines, i, i+1)
		if !s.Mark.Side.Vertical() && s.Mark.Lane > i {
			s.Mark.Lane--
		}
	}
}

// stripLabels removes the labels of the rows, at either end or both, as in "3 X X . C A . 3".
func (s *sheet) stripLabels() {
	if slices.ContainsFunc(s.Rows, func(cells []string) bool { return len(cells) <= anylot.MinSide }) {
		return
	}
	// Vehicles that start or end every row go on beside it, and labels seldom do.
	areLabelsAt := func(end, beside func(cells []string) string) bool {
		ends := make([]string, len(s.Rows))
		for i, cells := range s.Rows {
			ends[i] = end(cells)
		}
		return areLabels(ends) && slices.ContainsFunc(s.Rows, func(cells []string) bool { return end(cells) != beside(cells) })
	}
	if areLabelsAt(func(c []string) string { return c[0] }, func(c []string) string { return c[1] }) {
		s.crop(0, len(s.Rows), 1, 0)
		s.adorned = true
	}
	if areLabelsAt(func(c []string) string { return c[len(c)-1] }, func(c []string) string { return c[len(c)-2] }) {
		s.crop(0, len(s.Rows), 0, 1)
		s.adorned = true
	}
}
