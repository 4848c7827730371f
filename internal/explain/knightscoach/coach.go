// Package knightscoach explains the positions, moves and mistakes of the knights.
//
// A square "wants" what the goal has on it. A knight is "home" on any square that
// wants its colour, and "wrong" on any other. A move that brings a wrong knight home
// "places" it. The player reads these same words. The goal, with B for black:
//
//	5  B B B B B
//	4  W B B B B
//	3  W W . B B
//	2  W W W W B
//	1  W W W W W
//	   a b c d e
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
