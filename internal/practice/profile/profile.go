// Package profile says what practice needs to know about a puzzle, and converts between
// a level's length, its effort and its difficulty.
package profile

import (
	"math"

	"budge/game"
)

const (
	// BaseRating is a new player's rating.
	BaseRating = 1000
	// pointsPerDoubling is the difficulty that twice the effort adds.
	pointsPerDoubling = 400
)

// A Profile is what practice knows about one puzzle.
type Profile struct {
	// Heuristic estimates how far the goal is, as a player would at a glance.
	Heuristic func(game.Position) int
	// Symmetries returns the mirrored and rotated copies of a position that need as
	// many moves as it does. The position itself is not among them.
	Symmetries func(game.Position) []game.Position
	// MinMoves and MaxMoves bound the par of the levels served. Longer ones are too slow to generate.
	MinMoves, MaxMoves int
	// Effort combines a level's traits into one measure of how hard it is.
	Effort func(Traits) float64
	// EffortPerMove is the usual effort of one move. It gives the length to generate for a difficulty.
	EffortPerMove float64
	// BaseEffort is the effort of a level whose difficulty is BaseRating.
	BaseEffort float64
	// SeparateSolver says to measure new levels with a solver of their own, because
	// the player's solver would forget the level that is being played.
	SeparateSolver bool
}

// Default is the profile of a puzzle that has none of its own. Mistakes are shown as they
// were played, and all moves look equally good. Any puzzle with dailies can generate these lengths.
var Default = Profile{
	Heuristic:     func(game.Position) int { return 0 },
	Symmetries:    func(game.Position) []game.Position { return nil },
	MinMoves:      2,
	MaxMoves:      20,
	Effort:        Traits.StandardEffort,
	EffortPerMove: 1.5,
	BaseEffort:    10,
}

// Difficulty converts an effort to the scale of the ratings.
func (p Profile) Difficulty(effort float64) int {
	return max(int(math.Round(BaseRating+pointsPerDoubling*math.Log2(effort/p.BaseEffort))), 0)
}

// MovesFor returns the usual par of a level of some difficulty.
func (p Profile) MovesFor(difficulty int) int {
	effort := p.BaseEffort * math.Exp2((float64(difficulty)-BaseRating)/pointsPerDoubling)
	return min(max(int(math.Round(effort/p.EffortPerMove)), p.MinMoves), p.MaxMoves)
}

// Clamp limits a difficulty to the range that the puzzle's levels usually cover.
func (p Profile) Clamp(difficulty int) int {
	easiest := p.Difficulty(p.EffortPerMove * float64(p.MinMoves))
	hardest := p.Difficulty(p.EffortPerMove * float64(p.MaxMoves))
	return min(max(difficulty, easiest), hardest)
}
