package practice

import (
	"math"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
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

var profiles = map[string]Profile{lot.Name: lotProfile, knights.Name: knightsProfile, garden.Name: gardenProfile}

// Difficulty estimates how hard a level is, on the scale of the ratings. It depends on par alone:
// in a study of people playing the lot, no other trait of a level predicted their times better.
func Difficulty(puzzle string, par int) int { return profiles[puzzle].Difficulty(par) }

// lotProfile is the profile of the lot.
var lotProfile = Profile{
	Symmetries: lotSymmetries,
	MinMoves:   2,
	MaxMoves:   28,
	Curve:      curve,
}

// curve is fitted to the odds that people won within the limit, in a study whose lots had pars of
// 6 to 15 (see docs/benchmarks.md). Outside that range it goes on at the unmeasured rate. It is
// pinned at par 10, so that ratings which were earned before the fit mean about the same.
func curve(par float64) float64 {
	const atPar10, measuredPerDoubling = 1200, 265
	measured := min(max(par, 6), 15)
	return atPar10 + measuredPerDoubling*math.Log2(measured/10) + PointsPerDoubling*math.Log2(par/measured)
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

// knightsProfile is the profile of the knights.
var knightsProfile = Profile{
	Symmetries: knightsSymmetries,
	MinMoves:   2,
	MaxMoves:   36,
	Curve:      Unmeasured(8.25),
}

// knightsSymmetries applies the goal's only symmetry: half a turn, with the colours exchanged.
func knightsSymmetries(p game.Position) []game.Position {
	cells := []byte(strings.TrimPrefix(p.Code(), knights.Name+":"))
	slices.Reverse(cells)
	view, _ := knights.Parse(strings.NewReplacer("0", "1", "1", "0").Replace(string(cells)))
	return []game.Position{view}
}

// gardenProfile is the profile of the garden.
var gardenProfile = Profile{
	Symmetries: gardenSymmetries,
	MinMoves:   2,
	MaxMoves:   38,
	Curve:      Unmeasured(10.25),
}

// gardenSymmetries applies the hexagon's 11 other rotations and reflections. A petal's home moves with
// the petal, so the petal takes the letter of its new home.
func gardenSymmetries(p game.Position) (views []game.Position) {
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
