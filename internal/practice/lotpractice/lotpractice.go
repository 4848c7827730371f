// Package lotpractice holds what practice knows about the lot.
package lotpractice

import (
	"budge/game"
	"budge/game/anylot"
	"budge/internal/practice/profile"
)

// Profile is the profile of the lot.
var Profile = profile.Profile{
	Heuristic:      heuristic,
	Symmetries:     symmetries,
	MinMoves:       2,
	MaxMoves:       28,
	Effort:         profile.Traits.StandardEffort,
	EffortPerMove:  1.85,
	BaseEffort:     13,
	SeparateSolver: true, // a solver keeps the positions of one lot at a time
}

// heuristic counts 1 for each free square between the player and the exit, and 3 for each that a
// vehicle is on:
//
//	xx.a.b    1 + 3 + 1 + 3 = 8
func heuristic(p game.Position) (far int) {
	l := anylot.Of(p)
	player, sign := l.Vehicles[0], l.Exit.Sign()
	nose := max(sign, 0) * (player.Length - 1)
	for n := 1; n <= l.ToExit()*sign; n++ {
		far++
		if l.At(l.First(player.Moved(nose+n*sign))) >= 0 {
			far += 2
		}
	}
	return far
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
