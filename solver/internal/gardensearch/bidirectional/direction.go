package bidirectional

import (
	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

// A direction is the forward or the backward half of a round: where its search starts, and
// how each move changes its counters.
type direction struct {
	*board
	pieces   [32]uint8 // at the start, by cell
	bee      uint8
	counters counters
	changes  [steps]counters
}

// newDirection prepares a search for lines of the given length. Each move's reduced cost,
// given the cells that its petal leaves and enters, is taken from the budget.
func newDirection(from, to rules.Position, moves, budget int, reducedCost func(petal, leaves, enters int) int) *direction {
	c := &direction{board: sharedBoard(), bee: uint8(from.Bee()), counters: withinLimits + change(moves, budget, 0)}
	for petal := 1; petal < cells; petal++ {
		origin, target, keys := from.Find(petal), to.Find(petal), &c.keys[petal]
		c.pieces[origin] = uint8(petal)
		c.counters += change(-ida.Distance(origin, target), 0, keys[origin])
		for number, e := range c.edges {
			leaves, enters := int(e.to), int(e.from)
			waste := 1 + ida.Distance(enters, target) - ida.Distance(leaves, target)
			c.changes[step(uint8(petal), uint8(number))] = change(-waste, -reducedCost(petal, leaves, enters), keys[enters]-keys[leaves])
		}
	}
	return c
}

// first returns the transition that a search starts from: the bee on its cell, with no moves made.
func (c *direction) first() transition { return transition{to: c.bee, state: uint16(c.bee)} }
