// Package lotcoach explains the positions, moves and mistakes of the lot.
package lotcoach

import (
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// Coach is the [coach.Coach] of the lot.
type Coach struct{}

// instruction words move i as the start of a sentence, such as "Slide car f left by 2 squares".
func instruction(line coach.Line, i int) string {
	_, move := Coach{}.Move(line.Positions[i], line.Moves[i])
	return prose.Capital(move)
}
