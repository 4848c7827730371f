// Package ida searches the garden forwards from its start. [Within] is one iteration of
// IDA* (Korf, 1985), which proves lower bounds, and [Beam] is a beam search, which finds
// short lines quickly.
//
// The heuristic is the sum of the petals' distances from home, plus an additive pattern
// database ([Table]). A path is a list of the cells that the bee moves to.
package ida

import (
	"budge/game"
	rules "budge/game/garden"
)

const cells = rules.Cells

// The garden's geometry. Arrays of 32, indexed with &31, need no bounds checks.
var (
	distance   [32][32]int8 // between two cells
	neighbours [32]uint32   // the neighbours of a cell, as bits
)

func init() {
	for a := range cells {
		for b := range cells {
			distance[a][b] = int8(rules.Distance(a, b))
			if distance[a][b] == 1 {
				neighbours[a] |= 1 << b
			}
		}
	}
}

// Distance is [rules.Distance], from a table.
func Distance(a, b int) int { return int(distance[a][b]) }

// Line converts the bee's path from p into moves.
func Line(p rules.Position, path []uint8) []game.Move {
	line, bee := make([]game.Move, len(path)), p.Bee()
	for i, cell := range path {
		line[i], bee = game.Move{From: int(cell), To: bee}, int(cell)
	}
	return line
}
