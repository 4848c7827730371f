package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
	"budge/internal/support/piecename"
)

// rows holds the cells as they are drawn, from the top.
var rows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

// directions names the directions of [garden.Neighbours].
var directions = [6]string{"up right", "right", "down right", "down left", "left", "up left"}

// letter names a petal, by its number or by its home's.
func letter(petal int) string { return piecename.Mark(string(rune('a' + petal))) }

// direction names the direction from a cell to one beside it.
func direction(from, to int) string {
	around := garden.Neighbours(from)
	return directions[max(slices.Index(around[:], to), 0)]
}

// cellName names a cell by its row and its place in the row.
func cellName(cell int) string {
	row := slices.IndexFunc(rows, func(cells []int) bool { return slices.Contains(cells, cell) })
	return fmt.Sprintf("row %d place %d", row+1, slices.Index(rows[row], cell)+1)
}

// Aim describes the goal.
func (Coach) Aim(game.Position) string {
	return "Swap the bee with petals until they spiral from " + letter(1) + " to " + letter(garden.Cells-1) + ", with the bee in the centre."
}

// Move names a move's petal, and words the move as an instruction.
func (Coach) Move(p game.Position, m game.Move) (piece, move string) {
	piece = "petal " + piecename.Mark(p.Notation(m))
	return piece, "swap " + piece + " with the bee"
}

// Moved says where a petal went, and how far from home it is.
func (Coach) Moved(p game.Position, m game.Move) string {
	petal := p.(garden.Position).At(m.From)
	state := display.Count(garden.Distance(m.To, petal), "step") + " from home"
	if m.To == petal {
		state = "home"
	}
	return fmt.Sprintf("Petal %s moved %s, and is %s. The bee is in %s.", letter(petal), direction(m.From, m.To), state, cellName(m.From))
}

// Position reads the garden out by rows, and then lists the petals that are not home and the legal moves.
func (Coach) Position(position game.Position) []string {
	p := position.(garden.Position)
	lines := []string{"A hexagon in 5 rows, of 3, 4, 5, 4 and 3 places. Each row is read from the left."}
	for i, cells := range rows {
		row := prose.Each(cells, func(cell int) string {
			if cell == p.Bee() {
				return "bee"
			}
			return letter(p.At(cell))
		})
		lines = append(lines, fmt.Sprintf("row %d: %s", i+1, strings.Join(row, ", ")))
	}
	if p.Solved() {
		return append(lines, "Every petal is home.")
	}
	for petal := 1; petal < garden.Cells; petal++ {
		if cell := p.Find(petal); cell != petal {
			lines = append(lines, fmt.Sprintf("%s is in %s and belongs in %s, %s away",
				letter(petal), cellName(cell), cellName(petal), display.Count(garden.Distance(cell, petal), "step")))
		}
	}
	var beside []string
	for _, m := range p.Moves() {
		beside = append(beside, p.Notation(m))
	}
	return append(lines, fmt.Sprintf("The bee is in %s, and can swap with %s.", cellName(p.Bee()), prose.Join(beside, "or")))
}
