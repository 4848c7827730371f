package practice

import (
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/practice/gardenpractice"
	"budge/internal/practice/knightspractice"
	"budge/internal/practice/lotpractice"
	"budge/internal/practice/profile"
)

// profiles holds the puzzles that practice is tuned for. Read it with [profileOf].
var profiles = map[string]profile.Profile{
	lot.Name:     lotpractice.Profile,
	knights.Name: knightspractice.Profile,
	garden.Name:  gardenpractice.Profile,
}

// profileOf returns a puzzle's profile, or the default if it has none.
func profileOf(puzzle string) profile.Profile {
	if p, ok := profiles[puzzle]; ok {
		return p
	}
	return profile.Default
}
