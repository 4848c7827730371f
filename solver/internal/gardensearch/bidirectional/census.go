package bidirectional

import (
	"math"
	"math/rand/v2"
)

// A census estimates, from a sample, what a walk would visit within its budget.
type census struct {
	nodes   float64
	byPlace [cells][cells]float64 // the nodes that have a piece on a cell
}

func (c *census) share(petal, cell int) float64 { return c.byPlace[petal][cell] / c.nodes }

// A specimen is a node of a sample.
type specimen struct {
	pieces [cells]uint8
	last   turn
	tally  tally
	weight float64 // how many nodes it stands for
}

func (c *course) root() specimen { return specimen{[cells]uint8(c.pieces[:]), c.first(), c.tally, 1} }

// A sampler takes censuses. It goes down a tree one depth at a time, and keeps
// at most about sampleWidth nodes of each.
type sampler struct {
	random          *rand.Rand
	layer, children []specimen
}

const sampleWidth = 200

func newSampler() *sampler { return &sampler{random: rand.New(rand.NewPCG(3, 4))} }

func (s *sampler) census(c *course) *census {
	found := new(census)
	s.layer = append(s.layer[:0], c.root())
	for len(s.layer) > 0 {
		s.children = s.children[:0]
		for i := range s.layer {
			found.count(&s.layer[i])
			s.expand(c, &s.layer[i])
		}
		s.draw()
	}
	return found
}

func (c *census) count(n *specimen) {
	c.nodes += n.weight
	for cell, piece := range n.pieces {
		c.byPlace[piece][cell] += n.weight
	}
}

func (s *sampler) expand(c *course, n *specimen) {
	f := &c.forks[n.last.state]
	for _, t := range f.turns[:f.count] {
		petal := n.pieces[t.to]
		next := n.tally + c.changes[step(petal, t.edge)]
		if !next.is(solvent) {
			continue
		}
		s.children = append(s.children, *n)
		child := &s.children[len(s.children)-1]
		child.pieces[n.last.to], child.pieces[t.to] = petal, 0
		child.last, child.tally = t, next
	}
}

// draw makes the next layer from some of the children. Each stays with a chance
// in proportion to its claim, and then stands for those that did not.
func (s *sampler) draw() {
	total := 0.0
	for i := range s.children {
		total += s.children[i].claim()
	}
	s.layer = s.layer[:0]
	luck := s.random.Float64()
	for i := range s.children {
		child := &s.children[i]
		chance := min(child.claim()*sampleWidth/total, 1)
		luck += chance
		if luck >= 1 {
			luck--
			child.weight /= chance
			s.layer = append(s.layer, *child)
		}
	}
}

// claim is in rough proportion to the part of the tree below the nodes that n stands for.
func (n *specimen) claim() float64 {
	return n.weight * growth[min(4*n.tally.budget()/unit, len(growth)-1)]
}

// growth is by the quarter units of a budget.
var growth = func() (growth [64]float64) {
	for quarters := range growth {
		growth[quarters] = math.Exp2(float64(quarters) / 2)
	}
	return growth
}()
