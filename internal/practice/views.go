package practice

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
)

// lotViews keeps the shape of the lot, since a long one might not fit the window on its end.
func lotViews(p game.Position) (views []game.Position) {
	l := anylot.Of(p)
	halfTurned := l.Turned().Turned()
	lots := []anylot.Lot{halfTurned.Mirrored(), l.Mirrored(), halfTurned}
	if l.Rows == l.Cols {
		lots = append(lots, l.Turned(), l.Transposed(), halfTurned.Turned(), halfTurned.Transposed())
	}
	for _, view := range lots {
		if position, err := view.Position(); err == nil {
			views = append(views, position)
		}
	}
	return views
}

// knightsViews has the goal's one symmetry: half a turn, with the colours exchanged.
func knightsViews(p game.Position) []game.Position {
	cells := []byte(strings.TrimPrefix(p.Code(), knights.Name+":"))
	slices.Reverse(cells)
	view, _ := knights.Parse(strings.NewReplacer("0", "1", "1", "0").Replace(string(cells)))
	return []game.Position{view}
}

// gardenViews moves every petal together with its home, which gives it another letter.
func gardenViews(p game.Position) (views []game.Position) {
	const symmetries = 12
	for n := 1; n < symmetries; n++ {
		symmetry := n * 7 % symmetries // mirrors and turns by turns
		cells := make([]byte, garden.Cells)
		for cell := range cells {
			cells[movedCell(cell, symmetry)] = 'a' + byte(movedCell(p.(garden.Position).At(cell), symmetry))
		}
		view, _ := garden.Parse(string(cells))
		views = append(views, view)
	}
	return views
}

// movedCell turns a cell by some sixths, and from six on mirrors it too.
func movedCell(cell, symmetry int) int {
	h := garden.Spiral(cell)
	for range symmetry % 6 {
		h = garden.Hex{Q: h.Q + h.R, R: -h.Q}
	}
	if symmetry >= 6 {
		h = garden.Hex{Q: h.R, R: h.Q}
	}
	return h.Cell()
}
