package bidirectional

import (
	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

// A course is the way from one end of a line to the other.
type course struct {
	*board
	pieces  [32]uint8 // at the start, by cell
	bee     uint8
	tally   tally
	changes [steps]tally
}

// newCourse prepares a search for lines of the given length. The budget pays
// the toll for each step, which is given the cells that the petal leaves and enters.
func newCourse(from, to rules.Position, moves, budget int, toll func(petal, leaves, enters int) int) *course {
	c := &course{board: theBoard(), bee: uint8(from.Bee()), tally: solvent + change(moves, budget, 0)}
	for petal := 1; petal < cells; petal++ {
		origin, target, keys := from.Find(petal), to.Find(petal), &c.keys[petal]
		c.pieces[origin] = uint8(petal)
		c.tally += change(-ida.Distance(origin, target), 0, keys[origin])
		for number, e := range c.edges {
			leaves, enters := int(e.to), int(e.from)
			waste := 1 + ida.Distance(enters, target) - ida.Distance(leaves, target)
			c.changes[step(uint8(petal), uint8(number))] = change(-waste, -toll(petal, leaves, enters), keys[enters]-keys[leaves])
		}
	}
	return c
}

// first returns the turn that a search starts from: the bee on its cell, with no moves made.
func (c *course) first() turn { return turn{to: c.bee, state: uint16(c.bee)} }
