package grid

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// exitLetter is the Bandung course's symbol for the exit.
const exitLetter = "K"

func (s *sheet) isExit(symbol string) bool {
	return draft.Has(s.Symbols.Exit, symbol) || s.Symbols.Exit == "" && symbol == exitLetter
}

func (s *sheet) markExit(at scan.Line, m lotformat.Mark) {
	m.Drawn = true
	if s.Mark.Drawn && (s.Mark.Side != m.Side || s.Mark.Lane != m.Lane) {
		s.refuse(at, "this is a second exit, or a gap in the frame, but a lot has one exit")
	}
	s.Mark = m
	s.adorned = s.adorned || m.Side != anylot.Right || m.Letter
}

func (s *sheet) markSymbol(at scan.Line, side anylot.Exit, lane int) {
	s.markExit(at, lotformat.Mark{Side: side, Lane: lane, Letter: s.Symbols.Exit == ""})
	s.adorned = true
}

// markSign finds the column of a sign above or below the rows, by lining it up with the nearest:
//
//	  K
//	.BPA..
func (s *sheet) markSign(sign scan.Line, nearest row, side anylot.Exit) {
	if sign.Number == 0 {
		return
	}
	at, symbol := scan.Indent(sign.Text), strings.TrimSpace(sign.Text)
	isTitle := at == 0 && scan.IsLetters(symbol) && s.Symbols.Exit == "" && lotformat.SpreadsOf(s.Rows)["P"].Count == 0
	if isTitle {
		return
	}
	lane, end := -1, len(nearest.Text)
	for x, cell := range slices.Backward(nearest.cells) {
		end = max(strings.LastIndex(nearest.Text[:end], cell), 0)
		if start := scan.Width(nearest.Text[:end]); start <= at && at < start+scan.Width(cell) {
			lane = x
		}
	}
	s.markExit(sign, lotformat.Mark{Side: side, Lane: lane, Letter: symbol == exitLetter && s.Symbols.Exit == ""})
}

// stripExitBeside takes the exit off the end of a row that is longer than the rest, as in "PP.CA.K".
func (s *sheet) stripExitBeside() {
	width := usualWidth(s.Rows)
	for i, cells := range s.Rows {
		if len(cells) != width+1 || width < anylot.MinSide {
			continue
		}
		endsInExit := s.isExit(cells[width])
		switch {
		case s.isExit(cells[0]) && (!endsInExit || s.isExit(cells[width-1])):
			s.Rows[i] = cells[1:]
			s.markSymbol(s.lines[i], anylot.Left, i)
		case endsInExit:
			s.Rows[i] = cells[:width]
			s.markSymbol(s.lines[i], anylot.Right, i)
		}
	}
}

// loneExit returns the square of the exit's symbol, if just one square has it.
func (s *sheet) loneExit() (y, x int, ok bool) {
	count := 0
	for row, cells := range s.Rows {
		if col := slices.IndexFunc(cells, s.isExit); col >= 0 {
			y, x, count = row, col, count+scan.Tally(cells, s.isExit)
		}
	}
	return y, x, count == 1
}

// stripExitAtEdge takes off an outer row or column that is empty but for the exit, such as "..K...".
func (s *sheet) stripExitAtEdge() {
	y, x, ok := s.loneExit()
	if !ok || s.isStated() {
		return
	}
	size, at := s.size(), s.lines[y]
	isClear := func(symbol string) bool { return s.isExit(symbol) || lotformat.IsEmpty(symbol) }
	fits := func(rows, cols int) bool {
		return slices.Contains(s.sizes, draft.Size{Rows: rows, Cols: cols}) || len(s.sizes) == 0 && rows == cols
	}
	inRow := scan.Every(s.Rows[y], isClear) && fits(size.Rows-1, size.Cols)
	inColumn := scan.Every(s.Rows, func(cells []string) bool { return x >= len(cells) || isClear(cells[x]) }) && fits(size.Rows, size.Cols-1)
	switch {
	case inRow && y == 0:
		s.crop(1, size.Rows, 0, 0)
		s.markSymbol(at, anylot.Up, x)
	case inRow && y == size.Rows-1:
		s.crop(0, size.Rows-1, 0, 0)
		s.markSymbol(at, anylot.Down, x)
	case inColumn && x == 0:
		s.crop(0, size.Rows, 1, 0)
		s.markSymbol(at, anylot.Left, y)
	case inColumn && x == size.Cols-1:
		s.crop(0, size.Rows, 0, 1)
		s.markSymbol(at, anylot.Right, y)
	}
}

// markExitInside takes a given symbol of the exit that stands on a square of the lot's edge, which is then empty.
func (s *sheet) markExitInside() {
	y, x, ok := s.loneExit()
	if !ok || s.Symbols.Exit == "" {
		return
	}
	s.Rows[y][x] = anylot.Empty
	switch {
	case x == len(s.Rows[y])-1:
		s.markSymbol(s.lines[y], anylot.Right, y)
	case x == 0:
		s.markSymbol(s.lines[y], anylot.Left, y)
	case y == 0:
		s.markSymbol(s.lines[y], anylot.Up, x)
	case y == len(s.Rows)-1:
		s.markSymbol(s.lines[y], anylot.Down, x)
	default:
		s.refuse(s.lines[y], "the exit that --symbols names is not on the edge of the lot")
	}
}

// stripRing removes a solid frame: one symbol all around, but for a gap at the exit.
//
//	@@@@@
//	@.a.@
//	@xxa.
//	@...@
//	@@@@@
func (s *sheet) stripRing() {
	size := s.size()
	if min(size.Rows, size.Cols) < anylot.MinSide+2 || s.isStated() || len(s.Rows[0]) == 0 {
		return
	}
	wall := s.Rows[0][0]
	isClassicWithWalls := lotformat.IsWall(wall) && size == lotformat.Classic
	if lotformat.IsEmpty(wall) || wall == "o" || wall == "0" || isClassicWithWalls {
		return
	}
	rows, gaps, ok := s.ring(wall, size.Cols)
	// A blank such as -1 is all around a lot that has no vehicle at its edge, and inside it too.
	inside := lotformat.SpreadsOf(rows)[wall].Count - (2*(size.Rows+size.Cols) - 4 - len(gaps))
	isBlank := !lotformat.IsWall(wall) && (inside > size.Rows || inside > 0 && size == lotformat.Classic)
	if !ok || isBlank {
		return
	}
	s.Rows = rows
	s.crop(1, size.Rows-1, 1, 1)
	for _, gap := range gaps {
		s.markExit(s.lines[min(max(gap.Lane, 0), len(s.lines)-1)], gap)
	}
	for i, cells := range s.Rows {
		s.Rows[i] = lotformat.Translate(cells, draft.Symbols{Wall: wall})
	}
	s.Sized, s.adorned = true, true
}

// ring finds the gaps in a frame, with their lanes as counted inside it, and
// fills out a row that ends at its gap. It reports false if there is no frame.
func (s *sheet) ring(wall string, width int) (filled [][]string, gaps []lotformat.Mark, ok bool) {
	spreads, broken := lotformat.SpreadsOf(s.Rows), false
	look := func(symbol string, side anylot.Exit, lane int) {
		switch {
		case symbol == wall:
		case lotformat.IsFloor(symbol) || spreads[symbol].IsScattered():
			gaps = append(gaps, lotformat.Mark{Side: side, Lane: lane, Letter: symbol == exitLetter})
		default:
			broken = true
		}
	}
	for y, cells := range s.Rows {
		switch {
		case len(cells) < 2:
			return nil, nil, false
		case len(cells) == width-1 && cells[0] == wall:
			cells = append(slices.Clone(cells), anylot.Empty)
		case len(cells) == width-1 && cells[width-2] == wall:
			cells = slices.Insert(slices.Clone(cells), 0, anylot.Empty)
		}
		filled = append(filled, cells)
		if y > 0 && y < len(s.Rows)-1 {
			look(cells[0], anylot.Left, y-1)
			look(cells[len(cells)-1], anylot.Right, y-1)
		}
	}
	for x, symbol := range filled[0] {
		look(symbol, anylot.Up, x-1)
	}
	for x, symbol := range filled[len(filled)-1] {
		look(symbol, anylot.Down, x-1)
	}
	return filled, gaps, !broken && len(gaps) <= 2
}
