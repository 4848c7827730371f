package ida

import rules "budge/game/garden"

// A node is a position with the parts of its lower bound.
type node struct {
	index  [3 * splits]int32 // of each group of petals in the table
	excess [3 * splits]int8  // what the table holds there
	total  [splits]int8      // the sum of the excess over each split
	pieces [cells]uint8
	bee    uint8
	steps  int8  // the sum of the petals' distances from home
	spread int16 // in a beam, the sum of their scores: see [Ranking]
}

func newNode(p rules.Position, t Table) node {
	n := node{bee: uint8(p.Bee())}
	for cell := range cells {
		petal := p.At(cell)
		n.pieces[cell] = uint8(petal)
		if petal == 0 {
			continue
		}
		n.steps += distance[petal][cell]
		for split, group := range shares[petal].group {
			n.index[group] += shares[petal].index[cell][split]
		}
	}
	if t != nil {
		for group, index := range n.index {
			n.excess[group] = t.excess(index)
			n.total[group/3] += n.excess[group]
		}
	}
	return n
}

// bound returns a number of moves that the position needs at least.
func (n *node) bound() int { return int(n.steps + max(n.total[0], n.total[1], n.total[2], n.total[3])) }

// gain returns the change in steps when the bee flies to a cell.
func (n *node) gain(to uint8) int8 {
	home := &distance[n.pieces[to]&31]
	return home[n.bee&31] - home[to&31]
}

// fly moves the bee to a neighbouring cell.
func (n *node) fly(to uint8, t Table) {
	petal, from := n.pieces[to], n.bee
	n.steps += n.gain(to)
	n.pieces[from], n.pieces[to], n.bee = petal, 0, to
	if t == nil {
		return
	}
	s := &shares[petal&31]
	for split, group := range s.group {
		n.index[group] += s.index[from&31][split] - s.index[to&31][split]
		excess := t.excess(n.index[group])
		n.total[split] += excess - n.excess[group]
		n.excess[group] = excess
	}
}

// Bound returns a number of moves that p needs at least. It has the parity of
// the true number: every move swaps two pieces, so all winning lines are as odd
// or even as the arrangement is. The table may be nil.
func Bound(p rules.Position, t Table) int {
	n := newNode(p, t)
	inversions := 0
	for i, a := range n.pieces {
		for _, b := range n.pieces[:i] {
			if b > a {
				inversions++
			}
		}
	}
	return n.bound() + (n.bound()+inversions)%2
}
