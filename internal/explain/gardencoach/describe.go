package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
)

// gardenRows holds the cells as they are drawn, from the top.
var gardenRows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

// bearings names the directions of [garden.Neighbours].
var bearings = [6]string{"up right", "right", "down right", "down left", "left", "up left"}

// letter names a petal, by its number or by its home's.
func letter(petal int) string { return string(rune('a' + petal)) }

// bearing names the direction from a cell to one beside it.
func bearing(from, to int) string {
	around := garden.Neighbours(from)
	return bearings[max(slices.Index(around[:], to), 0)]
}

// spot names a cell by its row and its place in the row.
func spot(cell int) string {
	row := slices.IndexFunc(gardenRows, func(cells []int) bool { return slices.Contains(cells, cell) })
	return fmt.Sprintf("row %d place %d", row+1, slices.Index(gardenRows[row], cell)+1)
}

func (Coach) Aim(game.Position) string {
	return "Swap the bee with petals until they spiral from b to s, with the bee in the centre."
}

func (Coach) Move(p game.Position, m game.Move) (piece, move string) {
	piece = "petal " + p.Notation(m)
	return piece, "swap " + piece + " with the bee"
}

func (Coach) Moved(p game.Position, m game.Move) string {
	petal := p.(garden.Position).At(m.From)
	state := display.Count(garden.Distance(m.To, petal), "step") + " from home"
	if m.To == petal {
		state = "home"
	}
	return fmt.Sprintf("Petal %s moved %s, and is %s. The bee is in %s.", letter(petal), bearing(m.From, m.To), state, spot(m.From))
}

func (Coach) Position(position game.Position) []string {
	p := position.(garden.Position)
	lines := []string{"A hexagon in 5 rows, of 3, 4, 5, 4 and 3 places. Each row is read from the left."}
	for i, cells := range gardenRows {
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
				letter(petal), spot(cell), spot(petal), display.Count(garden.Distance(cell, petal), "step")))
		}
	}
	var beside []string
	for _, m := range p.Moves() {
		beside = append(beside, p.Notation(m))
	}
	return append(lines, fmt.Sprintf("The bee is in %s, and can swap with %s.", spot(p.Bee()), prose.Join(beside, "or")))
}
