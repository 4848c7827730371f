// Package gardencoach explains the positions, moves and mistakes of the garden.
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
