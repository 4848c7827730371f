package form

import (
	"math"
	"slices"

	"budge/game/lot"
)

// fitsClassic reports whether a spreadsheet's cells are six rows of six, among empty ones.
func (s sheet) fitsClassic() bool {
	symbols := spreadsOf(s.rows)
	if symbols[""].count == 0 || s.sized {
		return false
	}
	used, width := usedIn(symbols), usualWidth(s.rows)
	isLarger := len(s.rows) == width && (used.bottom-used.top >= lot.Side || width > lot.Side+2)
	return used.right-used.left < lot.Side && width > lot.Side && !isLarger
}

// usedIn returns the part of a spreadsheet that has anything in it.
func usedIn(symbols map[string]spread) spread {
	used := spread{top: math.MaxInt16, left: math.MaxInt16}
	for symbol, at := range symbols {
		if symbol != "" {
			used = spread{used.count + at.count, min(used.top, at.top), min(used.left, at.left), max(used.bottom, at.bottom), max(used.right, at.right)}
		}
	}
	return used
}

// stripMargins removes the empty rows and columns that a spreadsheet has around
// a board. Where an empty field is an empty square, it goes only as far as a square.
func (s *sheet) stripMargins() {
	symbols := spreadsOf(s.rows)
	if symbols[""].count == 0 || s.isStated() {
		return
	}
	used, width := usedIn(symbols), usualWidth(s.rows)
	hasFloor := slices.ContainsFunc(append([]string{".", "-", "_"}, blanks...), func(symbol string) bool { return symbols[symbol].isScattered() })
	switch height := len(s.rows); {
	case used.count == 0:
	case hasFloor:
		s.crop(used.top, used.bottom+1, used.left, 0)
		for i, cells := range s.rows {
			s.rows[i] = cells[:min(len(cells), used.right+1-used.left)]
		}
		s.dropBlankRows()
	case height > lot.Side && height < width && used.left == 0 && used.right < height:
		s.crop(0, height, 0, width-height)
	case width > lot.Side && height > width && used.bottom+1-used.top == width:
		s.crop(used.top, used.bottom+1, 0, 0)
	}
}

func (s *sheet) dropBlankRows() {
	for i, cells := range slices.Backward(s.rows) {
		if isBlankRow(cells) {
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
