// Package knightspractice holds what practice knows about the knights.
package knightspractice

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/practice/profile"
)

// Profile is the profile of the knights.
var Profile = profile.Profile{
	Symmetries: symmetries,
	MinMoves:   2,
	MaxMoves:   36,
	Curve:      profile.Unmeasured(8.25),
}

// symmetries applies the goal's only symmetry: half a turn, with the colours exchanged.
func symmetries(p game.Position) []game.Position {
	cells := []byte(strings.TrimPrefix(p.Code(), knights.Name+":"))
	slices.Reverse(cells)
	view, _ := knights.Parse(strings.NewReplacer("0", "1", "1", "0").Replace(string(cells)))
	return []game.Position{view}
}
