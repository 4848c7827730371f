// Package knightscoach explains the positions, moves and mistakes of the knights.
package knightscoach

import (
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// Coach is the [coach.Coach] of the knights.
type Coach struct{}

// instruction words move i as the start of a sentence, such as "Jump the white knight on d3 to c1".
func instruction(line coach.Line, i int) string {
	_, move := Coach{}.Move(line.Positions[i], line.Moves[i])
	return prose.Capital(move)
}
