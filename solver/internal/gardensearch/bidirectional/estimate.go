package bidirectional

import (
	"math"
	"math/rand/v2"
)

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

func (c *direction) root() sampleNode {
	return sampleNode{[cells]uint8(c.pieces[:]), c.first(), c.counters, 1}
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
	s.layer = append(s.layer[:0], c.root())
	for len(s.layer) > 0 {
		s.children = s.children[:0]
		for i := range s.layer {
			found.count(&s.layer[i])
			s.expand(c, &s.layer[i])
		}
		s.resample()
	}
	return found
}

func (c *estimate) count(n *sampleNode) {
	c.nodes += n.weight
	for cell, piece := range n.pieces {
		c.byPlace[piece][cell] += n.weight
	}
}

func (s *sampler) expand(c *direction, n *sampleNode) {
	f := &c.automaton[n.last.state]
	for _, t := range f.transitions[:f.count] {
		petal := n.pieces[t.to]
		next := n.counters + c.changes[step(petal, t.edge)]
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
