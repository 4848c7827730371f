// Package gardencoach explains the positions, moves and mistakes of the garden.
//
// A petal's number is that of its home, the cell that it has in the goal:
//
//	  s h i         18  7  8
//	 r g b j      17  6  1  9
//	q f @ c k   16  5  0  2 10
//	 p e d l      15  4  3 11
//	  o n m         14 13 12
//
// A move "places" a petal if it brings it home for the last time. A line is cut
// into patterns, which are routes of the bee that a player can learn, and the
// patterns are grouped into stages that each place a petal.
package gardencoach

import (
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// Coach is the [coach.Coach] of the garden.
type Coach struct{}

// instruction words move i as the start of a sentence, such as "Swap petal c with the bee".
func instruction(line coach.Line, i int) string {
	_, move := Coach{}.Move(line.Positions[i], line.Moves[i])
	return prose.Capital(move)
}
