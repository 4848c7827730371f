package practice

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// viewsOf returns the mirrored and rotated copies of a position that need as many moves as it does, and then the position itself.
func viewsOf(p game.Position) []game.Position {
	switch p.Puzzle() {
	case knights.Name:
		return []game.Position{knightsSymmetry(p), p}
	case garden.Name:
		return append(gardenSymmetries(p), p)
	}
	return append(lotSymmetries(p), p)
}

// lotSymmetries mirrors and rotates a lot. Only a square lot gets quarter turns, since a wide one
// might not fit the window when stood on end.
func lotSymmetries(p game.Position) (views []game.Position) {
	l := lot.Of(p)
	halfTurned := l.Turned().Turned()
	lots := []lot.Lot{halfTurned.Mirrored(), l.Mirrored(), halfTurned}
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

// knightsSymmetry applies the goal's only symmetry: half a turn, with the colours exchanged.
func knightsSymmetry(p game.Position) game.Position {
	cells := []byte(strings.TrimPrefix(p.Code(), knights.Name+":"))
	slices.Reverse(cells)
	view, _ := knights.Parse(strings.NewReplacer("0", "1", "1", "0").Replace(string(cells)))
	return view
}

// gardenSymmetries applies the hexagon's 11 other rotations and reflections. A petal's home moves with
// the petal, so the petal takes the letter of its new home.
func gardenSymmetries(p game.Position) (views []game.Position) {
	const count = 12
	for n := 1; n < count; n++ {
		symmetry := n * 7 % count // 7 shares no factor with 12, so this visits each once, and mixes reflections with rotations
		cells, moved := make([]byte, garden.Cells), garden.Symmetry(symmetry%6, symmetry >= 6)
		for cell := range cells {
			cells[moved[cell]] = 'a' + byte(moved[p.(garden.Position).At(cell)])
		}
		view, _ := garden.Parse(string(cells))
		views = append(views, view)
	}
	return views
}
