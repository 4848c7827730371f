// Package knightsprofile holds what the commands must know of the knights, whose contest is UVa 10422.
package knightsprofile

import (
	"strings"

	"budge/game"
	"budge/levels"
)

// Case writes five rows, with a space for the gap.
func Case(p game.Position) (text string, notes []string, err error) {
	return strings.ReplaceAll(levels.Format(levels.Level{Position: p}), ".", " "), nil, nil
}
