package form

import (
	"slices"

	"budge/game/anylot"
)

// stripRing removes a solid frame: one symbol all around, but for a gap at the exit.
func (s *sheet) stripRing() {
	height, width := len(s.rows), usualWidth(s.rows)
	if min(height, width) < anylot.MinSide+2 || s.isStated() || len(s.rows[0]) == 0 {
		return
	}
	wall := s.rows[0][0]
	if isEmpty(wall) || wall == "o" || wall == "0" || isWall(wall) && (Size{height, width}) == classicSize {
		return
	}
	rows, gaps, ok := ringOf(s.rows, wall, width)
	// A blank such as -1 is all around a lot that has no vehicle at its edge.
	inside := spreadsOf(rows)[wall].count - (2*(height+width) - 4 - len(gaps))
	if !ok || !isWall(wall) && inside > height {
		return
	}
	s.rows = rows
	s.crop(1, height-1, 1, 1)
	for _, gap := range gaps {
		s.markExit(s.lines[min(max(gap.lane, 0), len(s.lines)-1)], gap)
	}
	for _, cells := range s.rows {
		for x, symbol := range cells {
			if symbol == wall {
				cells[x] = anylot.Wall
			}
		}
	}
	s.sized, s.adorned = true, true
}

// ringOf finds the gaps in a frame, with their lanes as counted inside it, and
// fills out a row that ends at its gap. It reports false if there is no frame.
func ringOf(rows [][]string, wall string, width int) (filled [][]string, gaps []mark, ok bool) {
	symbols := spreadsOf(rows)
	missing := 0
	look := func(symbol string, side anylot.Exit, lane int) {
		switch {
		case symbol == wall:
		case isFloor(symbol) || symbols[symbol].count == 1:
			gaps = append(gaps, mark{side: side, lane: lane, letter: symbol == "K"})
		default:
			missing++
		}
	}
	for y, cells := range rows {
		switch {
		case len(cells) < 2:
			return nil, nil, false
		case len(cells) == width-1 && cells[0] == wall:
			cells = append(slices.Clone(cells), anylot.Empty)
		case len(cells) == width-1 && cells[width-2] == wall:
			cells = slices.Insert(slices.Clone(cells), 0, anylot.Empty)
		}
		filled = append(filled, cells)
		if y > 0 && y < len(rows)-1 {
			look(cells[0], anylot.Left, y-1)
			look(cells[len(cells)-1], anylot.Right, y-1)
		}
	}
	for x, symbol := range filled[0] {
		look(symbol, anylot.Up, x-1)
	}
	for x, symbol := range filled[len(rows)-1] {
		look(symbol, anylot.Down, x-1)
	}
	return filled, gaps, missing == 0 && len(gaps) <= 2
}
