// Package gardenprofile holds what the commands must know of the garden, whose contest is UVa 11772.
package gardenprofile

import (
	"strconv"
	"strings"

	"budge/game"
	"budge/game/garden"
)

// Case writes the cell of the bee and of each petal. It centres the garden on
// cell 0, where the contest's ids are the cells' own numbers.
func Case(p game.Position) (text string, notes []string, err error) {
	_, cells, _ := strings.Cut(p.Code(), ":")
	ids := make([]string, garden.Cells)
	for cell, letter := range cells {
		ids[letter-'a'] = strconv.Itoa(cell)
	}
	return strings.Join(ids, " ") + "\n", nil, nil
}
