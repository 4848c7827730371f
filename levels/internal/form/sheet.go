package form

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/anylot"
	"budge/internal/plain"
	"budge/levels/internal/scan"
)

// A sheet is a grid being stripped down to its picture.
type sheet struct {
	picture
	source  []row       // as they were found
	lines   []scan.Line // of the picture's rows
	sizes   []Size
	adorned bool // it had more than the rows of a pack have
	fault   *Fault
}

func newSheet(rows []row, sizes []Size) sheet {
	s := sheet{picture: picture{rows: cellsIn(rows)}, source: rows, sizes: sizes}
	for i, r := range rows {
		s.lines = append(s.lines, r.Line)
		if r.left {
			s.markExit(r.Line, mark{side: anylot.Left, lane: i})
		}
		if r.right {
			s.markExit(r.Line, mark{side: anylot.Right, lane: i})
		}
	}
	return s
}

// sheet strips the first n rows.
func (b *block) sheet(n int) sheet {
	s := newSheet(b.rows[:n], b.sizes)
	s.stripSideLetter()
	s.stripMargins()
	s.stripLabels()
	s.stripEdgeLetter()
	s.stripRing()
	s.markSign(b.above, anylot.Up)
	s.markSign(b.below, anylot.Down)
	s.measure()
	return s
}

func (s *sheet) refuse(at scan.Line, format string, details ...any) {
	if s.fault == nil {
		s.fault = faultAt(at, format, details...)
	}
}

func (s *sheet) markExit(at scan.Line, m mark) {
	m.drawn = true
	if s.mark.drawn && (s.mark.side != m.side || s.mark.lane != m.lane) {
		s.refuse(at, "this is a second exit, or a gap in the frame, but a lot has one exit")
	}
	s.mark = m
	s.adorned = s.adorned || m.side != anylot.Right || m.letter
}

// crop keeps the rows from top up to bottom, without some squares at each end.
func (s *sheet) crop(top, bottom, left, right int) {
	s.rows, s.lines = s.rows[top:bottom], s.lines[top:bottom]
	for i, cells := range s.rows {
		from := min(left, len(cells))
		s.rows[i] = cells[from:max(from, len(cells)-right)]
	}
	if s.mark.side.Vertical() {
		s.mark.lane -= left
	} else {
		s.mark.lane -= top
	}
}

func (s *sheet) isStated() bool {
	return slices.Contains(s.sizes, Size{len(s.rows), usualWidth(s.rows)})
}

// measure checks that the rows are of one width.
func (s *sheet) measure() {
	width := usualWidth(s.rows)
	s.sized = s.sized || s.isStated()
	for i, cells := range s.rows {
		if len(cells) != width {
			s.refuse(s.lines[i], "this row has %s, but the others have %d", plain.Count(len(cells), "square"), width)
		}
	}
	if len(s.rows) > 0 && width == 0 {
		s.refuse(s.lines[0], "the rows have no squares")
	}
}

func (s sheet) isSound() bool { return s.fault == nil && isSound(s.rows) }

// isWhole reports whether the sheet is a lot that is square, or of its stated size.
func (s sheet) isWhole() bool { return s.isSound() && (s.sized || s.size().Rows == s.size().Cols) }

// isPlain reports whether the rows are six letters each, with nothing to say that they are not a classic lot.
func (s sheet) isPlain() bool {
	foreign := 0
	for _, symbol := range slices.Concat(s.rows[:min(len(s.rows), lot.Side)]...) {
		if len(symbol) > 1 || !scan.All(symbol, isSquare) {
			foreign++
		}
	}
	isOtherSize := s.sized && len(s.rows) != lot.Side
	isNarrow := usualWidth(s.rows) == lot.Side || s.fitsClassic()
	return isNarrow && !s.adorned && !isOtherSize && (foreign < 2 || !lotLike(s.rows) || spreadsOf(s.rows)[""].count > 0 && !s.isSound())
}

// fitsClassic reports whether a spreadsheet's cells are six rows of six, among empty ones.
func (s sheet) fitsClassic() bool {
	symbols := spreadsOf(s.rows)
	if symbols[""].count == 0 || s.sized || len(s.rows) == usualWidth(s.rows) && len(s.rows) != lot.Side && symbols["."].count == 0 {
		return false
	}
	left, right := widestRow, 0
	for symbol, spread := range symbols {
		if symbol != "" {
			left, right = min(left, spread.left), max(right, spread.right+1)
		}
	}
	return right-left <= lot.Side && usualWidth(s.rows) > lot.Side
}

func (s sheet) draft() draft {
	d := draft{form: lotForm{}, at: s.source[0].Line, foreign: s.adorned, marked: s.mark.drawn}
	if s.fault != nil {
		d.at, d.fault = s.fault.At, s.fault.Reason
		return d
	}
	d.read, d.lineOf = s.read, rowsOf(s.lines, len(s.rows[0]))
	if stated := s.sizes; s.mark.letter && !s.sized && len(stated) > 0 {
		d.fault = fmt.Sprintf("the lot is %s, but its size is stated as %s", s.size(), stated[0])
	}
	return d
}

// stripMargins removes the empty rows and columns that a spreadsheet has around
// a board. Where an empty field is an empty square, it goes only as far as a square.
func (s *sheet) stripMargins() {
	symbols := spreadsOf(s.rows)
	if symbols[""].count == 0 || s.isStated() {
		return
	}
	width := usualWidth(s.rows)
	used := spread{top: len(s.rows), left: width}
	hasFloor := false
	for symbol, at := range symbols {
		if symbol != "" {
			used = spread{0, min(used.top, at.top), min(used.left, at.left), max(used.bottom, at.bottom), max(used.right, at.right)}
			hasFloor = hasFloor || isFloor(symbol) && !isWall(symbol) && at.isScattered()
		}
	}
	switch height := len(s.rows); {
	case hasFloor:
		s.crop(used.top, used.bottom+1, used.left, 0)
		for i, cells := range s.rows {
			s.rows[i] = cells[:min(len(cells), used.right+1-used.left)]
		}
		s.dropBlankRows()
	case height < width && used.left == 0 && used.right < height:
		s.crop(0, height, 0, width-height)
	case height > width && used.bottom+1-used.top == width:
		s.crop(used.top, used.bottom+1, 0, 0)
	}
}

func (s *sheet) dropBlankRows() {
	for i := len(s.rows) - 1; i >= 0; i-- {
		if isBlankRow(s.rows[i]) {
			s.rows, s.lines = slices.Delete(s.rows, i, i+1), slices.Delete(s.lines, i, i+1)
		}
	}
}

// stripLabels removes the labels of the rows, at either end or both.
func (s *sheet) stripLabels() {
	var firsts, lasts []string
	for _, cells := range s.rows {
		if len(cells) > 0 {
			firsts, lasts = append(firsts, cells[0]), append(lasts, cells[len(cells)-1])
		}
	}
	// Vehicles that start or end every row go on beside it, and labels seldom do.
	areVehicles := func(beside func(cells []string) bool) bool { return !slices.ContainsFunc(s.rows, beside) }
	if len(firsts) == len(s.rows) && isLabels(firsts) && !areVehicles(func(c []string) bool { return len(c) < 2 || c[0] != c[1] }) {
		s.crop(0, len(s.rows), 1, 0)
		s.adorned = true
	}
	if len(lasts) == len(s.rows) && isLabels(lasts) && !areVehicles(func(c []string) bool { return len(c) < 2 || c[len(c)-1] != c[len(c)-2] }) {
		s.crop(0, len(s.rows), 0, 1)
		s.adorned = true
	}
}

// stripSideLetter takes a K off the end of the one row that is longer than the rest.
func (s *sheet) stripSideLetter() {
	width := usualWidth(s.rows)
	for i, cells := range s.rows {
		switch {
		case len(cells) != width+1 || width < anylot.MinSide:
		case cells[0] == "K" && (cells[width] != "K" || cells[width-1] == "K"):
			s.rows[i] = cells[1:]
			s.markExit(s.lines[i], mark{side: anylot.Left, lane: i, letter: true})
		case cells[width] == "K":
			s.rows[i] = cells[:width]
			s.markExit(s.lines[i], mark{side: anylot.Right, lane: i, letter: true})
		}
	}
}

// stripEdgeLetter takes off an outer row or column that is empty but for a K.
func (s *sheet) stripEdgeLetter() {
	k, height, width := spreadsOf(s.rows)["K"], len(s.rows), usualWidth(s.rows)
	if k.count != 1 || s.isStated() {
		return
	}
	isAlone := func(cells []string) bool {
		return !slices.ContainsFunc(cells, func(symbol string) bool { return symbol != "K" && !isEmpty(symbol) })
	}
	var column []string
	for _, cells := range s.rows {
		column = append(column, strings.Join(cells[min(k.left, len(cells)):min(k.left+1, len(cells))], ""))
	}
	fits := func(size Size) bool {
		return slices.Contains(s.sizes, size) || len(s.sizes) == 0 && size.Rows == size.Cols
	}
	at := s.lines[k.top]
	switch inRow, inColumn := isAlone(s.rows[k.top]) && fits(Size{height - 1, width}), isAlone(column) && fits(Size{height, width - 1}); {
	case inRow && k.top == 0:
		s.crop(1, height, 0, 0)
		s.markExit(at, mark{side: anylot.Up, lane: k.left, letter: true})
	case inRow && k.top == height-1:
		s.crop(0, height-1, 0, 0)
		s.markExit(at, mark{side: anylot.Down, lane: k.left, letter: true})
	case inColumn && k.left == 0:
		s.crop(0, height, 1, 0)
		s.markExit(at, mark{side: anylot.Left, lane: k.top, letter: true})
	case inColumn && k.left == width-1:
		s.crop(0, height, 0, 1)
		s.markExit(at, mark{side: anylot.Right, lane: k.top, letter: true})
	}
}

// markSign finds the column of a sign above or below the rows, by lining it up with them.
func (s *sheet) markSign(sign scan.Line, side anylot.Exit) {
	if sign.Number == 0 || len(s.rows) == 0 || len(s.rows[0]) == 0 {
		return
	}
	at, text := indent(sign.Text), s.lines[0].Text
	lane, end := -1, len(text)
	for x, symbol := range slices.Backward(s.rows[0]) {
		end = max(strings.LastIndex(text[:end], symbol), 0)
		if start := scan.Width(text[:end]); start <= at && at < start+scan.Width(symbol) {
			lane = x
		}
	}
	s.markExit(sign, mark{side: side, lane: lane, letter: strings.Contains(sign.Text, "K")})
}
