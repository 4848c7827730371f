package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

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
	if at == 0 && spreadsOf(s.rows)["P"].count == 0 && scan.IsLetters(strings.TrimSpace(sign.Text)) {
		return // a letter that only names the level
	}
	lane, end := -1, len(text)
	for x, symbol := range slices.Backward(s.rows[0]) {
		end = max(strings.LastIndex(text[:end], symbol), 0)
		if start := scan.Width(text[:end]); start <= at && at < start+scan.Width(symbol) {
			lane = x
		}
	}
	s.markExit(sign, mark{side: side, lane: lane, letter: strings.Contains(sign.Text, "K")})
}
