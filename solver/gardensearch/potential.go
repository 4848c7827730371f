package gardensearch

import (
	"math"
	"math/rand/v2"

	"budge/game/garden"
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
func initialPotential(p garden.Position) potential {
	var pot potential
	for petal := 1; petal < cells; petal++ {
		start := p.Find(petal)
		for cell := range cells {
			pot[petal][cell] = (garden.Distance(cell, petal) - garden.Distance(cell, start)) * unit / 2
		}
	}
	return pot
}

// of returns the potential of a position: the sum of its petals' values.
func (pot *potential) of(p garden.Position) (sum int) {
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
		for _, e := range edges {
			half := max(s[e.from]-s[e.to]-unit, 0) / 2
			s[e.from] -= half
			s[e.to] += half
		}
	}
	// This makes it exact: no cell may exceed another by more than their distance.
	before := *s
	for cell := range s {
		for other, value := range before {
			s[cell] = min(s[cell], value+unit*garden.Distance(cell, other))
		}
	}
}

// An estimate predicts the nodes that a search would visit within its budget.
type estimate struct {
	nodes   float64
	byPlace [cells][cells]float64 // the nodes that have a piece on a cell
}

func (c *estimate) share(petal, cell int) float64 { return c.byPlace[petal][cell] / c.nodes }

// A sampleNode is a node of the search tree that is in the sample.
type sampleNode struct {
	pieces   [cells]uint8
	last     transition
	counters counters
	weight   float64 // how many nodes of the tree it represents
}

// A sampler estimates the size of a search tree by stochastic enumeration, a form of
// Knuth's estimator (1975). It goes down the tree one depth at a time, and keeps a
// weighted sample of about sampleWidth nodes of each.
type sampler struct {
	random          *rand.Rand
	layer, children []sampleNode
}

const sampleWidth = 200

func newSampler() *sampler { return &sampler{random: rand.New(rand.NewPCG(3, 4))} }

func (s *sampler) estimate(c *direction) *estimate {
	found := new(estimate)
	s.layer = append(s.layer[:0], sampleNode{[cells]uint8(c.pieces[:]), standing(c.bee), c.counters, 1})
	for len(s.layer) > 0 {
		s.children = s.children[:0]
		for i := range s.layer {
			n := &s.layer[i]
			found.nodes += n.weight
			for cell, piece := range n.pieces {
				found.byPlace[piece][cell] += n.weight
			}
			s.expand(c, n)
		}
		s.resample()
	}
	return found
}

func (s *sampler) expand(c *direction, n *sampleNode) {
	for _, t := range c.after(n.last) {
		petal := n.pieces[t.to]
		next := n.counters + c.changes[halfStep(petal, t.edge)]
		if !next.is(withinLimits) {
			continue
		}
		s.children = append(s.children, *n)
		child := &s.children[len(s.children)-1]
		child.pieces[n.last.to], child.pieces[t.to] = petal, 0
		child.last, child.counters = t, next
	}
}

// resample draws the next layer from the children, by systematic resampling. Each is kept
// with a chance in proportion to its importance, and its weight is divided by that chance.
func (s *sampler) resample() {
	total := 0.0
	for i := range s.children {
		total += s.children[i].importance()
	}
	s.layer = s.layer[:0]
	carry := s.random.Float64()
	for i := range s.children {
		child := &s.children[i]
		chance := min(child.importance()*sampleWidth/total, 1)
		carry += chance
		if carry >= 1 {
			carry--
			child.weight /= chance
			s.layer = append(s.layer, *child)
		}
	}
}

// importance is roughly proportional to the size of the subtrees that n represents.
func (n *sampleNode) importance() float64 {
	return n.weight * growth[min(4*n.counters.budget()/unit, len(growth)-1)]
}

// growth is the relative size of a subtree, by its remaining budget in quarter units.
var growth = func() (growth [64]float64) {
	for quarters := range growth {
		growth[quarters] = math.Exp2(float64(quarters) / 2)
	}
	return growth
}()
