package lot

import (
	"slices"
	"strings"
)

// This file has the conventions of Michael Fogleman's programs and database, which many others follow.

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Foglemans returns the lot as Michael Fogleman's programs letter it: A for the player, then B,
// C and so on without gaps. It reports false if there are more vehicles than letters.
func (l Lot) Foglemans() (Lot, bool) {
	l.Vehicles = slices.Clone(l.Vehicles)
	for i := range min(len(l.Vehicles), len(capitals)) {
		l.Vehicles[i].Name = capitals[i : i+1]
	}
	return l, len(l.Vehicles) <= len(capitals)
}

// These are tables because a database has a hundred million squares.
var foglemansSigns, databaseSigns = tableOf(capitals + "ox."), tableOf(alphabet + Empty + Wall)

func tableOf(signs string) (has [256]bool) {
	for _, c := range []byte(signs) {
		has[c] = true
	}
	return has
}

// DatabaseCells returns the board in a line such as Fogleman's "moves board positions", or "".
func DatabaseCells(text string) string {
	cells := strings.TrimFunc(text, func(r rune) bool { return '0' <= r && r <= '9' || r == ' ' })
	for _, c := range []byte(cells) {
		if !databaseSigns[c] {
			return ""
		}
	}
	hasPlayer := strings.Contains(cells, "AA") || strings.Contains(cells, "XX") || strings.Contains(cells, "xx")
	if len(cells) < Cells || SquareSide(len(cells)) == 0 || !hasPlayer {
		return ""
	}
	return cells
}

// IsFoglemans reports whether some squares are one of Fogleman's lines: capitals, with o or a dot for an empty
// square, x for a wall and A for the player. So A must lie in the exit's lane, with no X that could be
// the player, unless the line is just as he letters one: with o, and from A on without gaps.
func IsFoglemans(cells string, side int) bool {
	var used uint32
	for _, c := range []byte(cells) {
		if !foglemansSigns[c] {
			return false
		}
		used |= 1 << (c - 'A') // no bit for the others
	}
	at := strings.Index(cells, "AA")
	isAsHeLetters := used&(used+1) == 0 && !strings.Contains(cells, Empty)
	return at >= 0 && (isAsHeLetters || IsExitLane(at/side, side) && !strings.Contains(cells, "X"))
}
