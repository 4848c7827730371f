// Package profile says what practice needs to know about a puzzle.
package profile

import (
	"math"

	"budge/game"
)

// PointsPerDoubling is the difficulty that twice the moves add, where that has not been measured on people.
const PointsPerDoubling = 400

// A Profile is what practice knows about one puzzle.
type Profile struct {
	// Symmetries returns the mirrored and rotated copies of a position that need as
	// many moves as it does. The position itself is not among them.
	Symmetries func(game.Position) []game.Position
	// MinMoves and MaxMoves bound the par of the levels served. Longer ones are too slow to generate.
	MinMoves, MaxMoves int
	// Curve gives the difficulty of a par, on the scale of the ratings. It rises with par.
	Curve func(par float64) float64
}

// Default is the profile of a puzzle that has none of its own. Mistakes are shown as they
// were played. Any puzzle with dailies can generate these lengths.
var Default = Profile{
	Symmetries: func(game.Position) []game.Position { return nil },
	MinMoves:   2,
	MaxMoves:   20,
	Curve:      Unmeasured(7),
}

// Unmeasured returns the curve of a puzzle for which there are no people's games, given the par that is to rate 1000.
func Unmeasured(parAt1000 float64) func(par float64) float64 {
	return func(par float64) float64 { return 1000 + PointsPerDoubling*math.Log2(par/parAt1000) }
}

// Difficulty estimates how hard a level is from its par.
func (p Profile) Difficulty(par int) int {
	return int(math.Round(max(p.Curve(float64(par)), 0)))
}

// MovesFor returns the par, of those served, whose difficulty is nearest to a given one.
func (p Profile) MovesFor(difficulty int) int {
	par := p.MinMoves
	for par < p.MaxMoves && p.Difficulty(par+1)-difficulty < difficulty-p.Difficulty(par) {
		par++
	}
	return par
}
