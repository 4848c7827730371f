// Package ida searches the bee's garden from its start. [Beam] finds short
// winning lines quickly, and [Within] proves that nothing shorter exists.
package ida

import (
	"budge/game"
	rules "budge/game/garden"
)

const cells = rules.Cells

// The garden's geometry. Arrays of 32, indexed with &31, need no bounds checks.
var (
	distance [32][32]int8 // between two cells
	around   [32]uint32   // the neighbours of a cell, as bits
)

func init() {
	for a := range cells {
		for b := range cells {
			distance[a][b] = int8(rules.Distance(a, b))
			if distance[a][b] == 1 {
				around[a] |= 1 << b
			}
		}
	}
}

// Distance is [rules.Distance], from a table.
func Distance(a, b int) int { return int(distance[a][b]) }

// Line turns the cells that the bee flies to from p into moves.
func Line(p rules.Position, flight []uint8) []game.Move {
	line, bee := make([]game.Move, len(flight)), p.Bee()
	for i, cell := range flight {
		line[i], bee = game.Move{From: int(cell), To: bee}, int(cell)
	}
	return line
}
