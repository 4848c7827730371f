package garden

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/internal/prose"
)

// A Hex is a cell of the endless honeycomb, in axial coordinates: Q grows to
// the right, and R to the upper right.
type Hex struct{ Q, R int }

// Spiral returns the cell with a given number. Ring r holds the numbers from
// 3r(r-1)+1 to 3r(r+1), clockwise, and ends at its upper left corner.
func Spiral(number int) Hex {
	if number <= 0 {
		return Hex{}
	}
	ring := int(math.Sqrt(float64(number) / 3))
	if 3*ring*(ring+1) < number {
		ring++
	}
	h, steps := Hex{-ring, ring}, number-3*ring*(ring-1)
	for _, d := range [6]Hex{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}} {
		n := min(steps, ring)
		h, steps = Hex{h.Q + n*d.Q, h.R + n*d.R}, steps-n
	}
	return h
}

// Cell returns the number of h in a garden centred on the origin, or -1 if h
// lies outside it.
func (h Hex) Cell() int {
	for cell, other := range hexes {
		if other == h {
			return cell
		}
	}
	return -1
}

// Distance returns the number of steps between two cells of the garden.
func Distance(a, b int) int {
	q, r := hexes[a].Q-hexes[b].Q, hexes[a].R-hexes[b].R
	return max(q, -q, r, -r, q+r, -q-r)
}

// Neighbours returns the cell beside cell in each of the six directions,
// clockwise from the upper right, or -1 where the garden ends.
func Neighbours(cell int) [6]int { return neighbours[cell] }

var hexes = func() (hexes [Cells]Hex) {
	for cell := range hexes {
		hexes[cell] = Spiral(cell)
	}
	return hexes
}()

var neighbours = func() (neighbours [Cells][6]int) {
	for cell, h := range hexes {
		for i, d := range hexes[1:7] { // the first ring is the six directions
			neighbours[cell][i] = Hex{h.Q + d.Q, h.R + d.R}.Cell()
		}
	}
	return neighbours
}()

// MaxID is the highest number of a cell in the contest's honeycomb.
const MaxID = 1_000_000_000

// ParseIDs returns the garden whose bee and petals stand on some cells of the honeycomb, given by their numbers.
func ParseIDs(words []string) (game.Position, error) {
	var ids []int
	for _, word := range words {
		id, err := strconv.Atoi(strings.TrimSuffix(word, ".0")) // as a spreadsheet may write it
		if err != nil || id < 0 || id > MaxID {
			return nil, fmt.Errorf("%.20q is not a cell id, which is a whole number from 0 to %d", word, MaxID)
		}
		ids = append(ids, id)
	}
	if len(ids) != Cells {
		return nil, fmt.Errorf("there are %s, but a garden has 19: the bee's, then those of the petals", prose.Count(len(ids), "cell id"))
	}
	var sum Hex
	for piece, id := range ids {
		if slices.Index(ids, id) < piece {
			return nil, fmt.Errorf("the cells do not form a garden: %d is listed twice", id)
		}
		sum = Hex{sum.Q + Spiral(id).Q, sum.R + Spiral(id).R}
	}
	var p Position
	for piece, id := range ids {
		// A hexagon's centre is the mean of its cells.
		cell := Hex{Spiral(id).Q - sum.Q/Cells, Spiral(id).R - sum.R/Cells}.Cell()
		if cell < 0 {
			return nil, errors.New("the cells do not form a garden, which is a cell and the two rings around it")
		}
		p.pieces[cell] = byte(piece)
	}
	return p, nil
}
