// Package lotcoach explains the positions, moves and mistakes of the lot.
//
// A line is explained in three steps. A plan records which slide makes which
// later one possible. The plan is cut into stages, each leading up to one slide,
// its aim. A view then words one move, from the board as it stands before it.
//
// In the drawings, x is the player and the exit is on the right.
package lotcoach

import (
	"budge/internal/coach"
	"budge/internal/prose"
)

// Coach is the [coach.Coach] of the lot.
type Coach struct{}

// instruction words move i as the start of a sentence, such as "Slide car f left by 2 squares".
func instruction(line coach.Line, i int) string {
	_, move := Coach{}.Move(line.Positions[i], line.Moves[i])
	return prose.Capital(move)
}
