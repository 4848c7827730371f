package profile

import (
	"math"
	"slices"
)

// Traits are what makes a level hard, measured along one optimal line.
type Traits struct {
	Moves int
	// Choice adds up, over the line, the bits needed to pick an optimal move from the legal ones.
	Choice float64
	// Backward counts the positions where every optimal move makes the goal look farther.
	Backward int
	// Depth is the length of the longest chain of moves that each make a later one possible.
	Depth int
}

// StandardEffort is a weighted sum of the traits. A move with no choice about it adds about 1.
func (t Traits) StandardEffort() float64 {
	return 0.4*float64(t.Moves) + 0.7*t.Choice + 1.5*float64(t.Backward) + 0.5*float64(t.Depth)
}

// AddPosition counts one position of the line in Choice and Backward. The arguments are
// values of the heuristic: in the position, after each optimal move, and after each other move.
func (t *Traits) AddPosition(now int, right, wrong []int) {
	const unlikely = 0.2 // the weight of a wrong move that also looks worse than the right one
	best, options := slices.Min(right), float64(len(right))
	for _, estimate := range wrong {
		if estimate <= best {
			options++
		} else {
			options += unlikely
		}
	}
	t.Choice += math.Log2(options / float64(len(right)))
	if best > now {
		t.Backward++
	}
}
