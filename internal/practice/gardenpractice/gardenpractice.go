// Package gardenpractice holds what practice knows about the garden.
package gardenpractice

import (
	"budge/game"
	"budge/game/garden"
	"budge/internal/practice/profile"
)

// Profile is the profile of the garden.
var Profile = profile.Profile{
	Symmetries: symmetries,
	MinMoves:   2,
	MaxMoves:   38,
	Curve:      profile.Unmeasured(10.25),
}

// symmetries applies the hexagon's 11 other rotations and reflections. A petal's home moves with
// the petal, so the petal takes the letter of its new home.
func symmetries(p game.Position) (views []game.Position) {
	const count = 12
	for n := 1; n < count; n++ {
		symmetry := n * 7 % count // 7 shares no factor with 12, so this visits each once, and mixes reflections with rotations
		cells := make([]byte, garden.Cells)
		for cell := range cells {
			cells[movedCell(cell, symmetry)] = 'a' + byte(movedCell(p.(garden.Position).At(cell), symmetry))
		}
		view, _ := garden.Parse(string(cells))
		views = append(views, view)
	}
	return views
}

// movedCell rotates a cell by symmetry sixths of a turn. Symmetries 6 to 11 also reflect it.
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
