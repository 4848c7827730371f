package bidirectional

import (
	"math"

	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

// unit is the cost of one move. Potentials are fixed-point numbers, in 1/256 of a move.
const unit = 256

// A potential is a potential function: a value for each petal on each cell. A move's
// reduced cost is one unit plus the change in its petal's value. Neighbouring cells differ
// by at most a unit, so no reduced cost is negative. Any such function gives right
// answers: the choice affects only the speed.
type potential [cells]petalPotential

// A petalPotential is one petal's value on each cell.
type petalPotential [cells]int

// initialPotential favours neither end: a petal's value is half of its distance from home,
// less half of its distance from where it starts.
func initialPotential(p rules.Position) potential {
	var pot potential
	for petal := 1; petal < cells; petal++ {
		start := p.Find(petal)
		for cell := range cells {
			pot[petal][cell] = (ida.Distance(cell, petal) - ida.Distance(cell, start)) * unit / 2
		}
	}
	return pot
}

// of returns the potential of a position: the sum of its petals' values.
func (pot *potential) of(p rules.Position) (sum int) {
	for cell := range cells {
		sum += pot[p.At(cell)][cell]
	}
	return sum
}

// reducedCost returns the cost of a move in the forward search.
func (pot *potential) reducedCost(petal, leaves, enters int) int {
	return unit + pot[petal][enters] - pot[petal][leaves]
}

// reverseCost returns the cost of a move in the backward search: that of its reverse.
func (pot *potential) reverseCost(petal, leaves, enters int) int {
	return pot.reducedCost(petal, enters, leaves)
}

// adjust takes one gradient step. It raises a petal's value on the cells where the forward
// search finds it more often than the backward search does, and lowers it where less
// often, so that each search pays more where it has most nodes. It returns the change in
// the potential of the average node.
func (pot *potential) adjust(forward, backward *estimate, rate float64) (rise float64) {
	for petal := 1; petal < cells; petal++ {
		s, old := &pot[petal], pot[petal]
		for cell := range s {
			s[cell] += int(math.Round(rate * unit * (forward.share(petal, cell) - backward.share(petal, cell))))
		}
		s.smooth()
		for cell := range s {
			rise += float64(s[cell]-old[cell]) * (forward.share(petal, cell) + backward.share(petal, cell)) / 2
		}
	}
	return rise
}

// smooth brings neighbouring cells within a unit of each other, changing little.
func (s *petalPotential) smooth() {
	// Splitting each excess between its two cells comes close, and keeps the mean.
	for range 8 {
		for _, e := range sharedBoard().edges {
			half := max(s[e.from]-s[e.to]-unit, 0) / 2
			s[e.from] -= half
			s[e.to] += half
		}
	}
	// This makes it exact: no cell may exceed another by more than their distance.
	before := *s
	for cell := range s {
		for other, value := range before {
			s[cell] = min(s[cell], value+unit*ida.Distance(cell, other))
		}
	}
}
