// Package gardenmoves tells a garden's moves from its picture.
package gardenmoves

import "budge/game/garden"

// IsPicture reports whether a set of words is a drawn garden. Moves are single
// letters too, but only a picture has the bee, a, among them.
func IsPicture(words map[string]bool) bool {
	hasBee := words["a"] || words["A"]
	return hasBee && len(words) > garden.Cells/2
}
