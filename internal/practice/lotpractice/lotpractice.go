// Package lotpractice holds what practice knows about the lot.
package lotpractice

import (
	"math"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/practice/profile"
)

// Profile is the profile of the lot.
var Profile = profile.Profile{
	Symmetries: symmetries,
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
	return atPar10 + measuredPerDoubling*math.Log2(measured/10) + profile.PointsPerDoubling*math.Log2(par/measured)
}

// symmetries mirrors and rotates a lot. Only a square lot gets quarter turns, since a wide one
// might not fit the window when stood on end.
func symmetries(p game.Position) (views []game.Position) {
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
