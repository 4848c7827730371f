package form

import (
	"fmt"
	"slices"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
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
			s.refuse(s.lines[i], "this row has %s, but the others have %d", display.Count(len(cells), "square"), width)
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
	foreign, width := 0, usualWidth(s.rows)
	regular := slices.DeleteFunc(slices.Clone(s.rows[:min(len(s.rows), lot.Side)]), func(cells []string) bool { return len(cells) != width })
	for _, symbol := range slices.Concat(regular...) {
		if len(symbol) > 1 || !scan.All(symbol, isSquare) {
			foreign++
		}
	}
	isOtherSize := s.sized && len(s.rows) != lot.Side
	isNarrow := width == lot.Side || s.fitsClassic()
	return isNarrow && !s.adorned && !isOtherSize && (foreign < 2 || !lotLike(s.rows) || spreadsOf(s.rows)[""].count > 0 && !s.isSound())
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
