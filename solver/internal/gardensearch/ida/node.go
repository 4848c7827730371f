package ida

import rules "budge/game/garden"

// A node is a position with the terms of its heuristic, which are updated move by move.
type node struct {
	index     [3 * partitions]int32 // of each group of petals in the table
	excess    [3 * partitions]int8  // what the table holds there
	total     [partitions]int8      // the sum of the excess over each partition
	pieces    [cells]uint8
	bee       uint8
	distances int8  // the sum of the petals' distances from home
	spread    int16 // in a beam, the sum of their scores: see [Ranking]
}

func newNode(p rules.Position, t Table) node {
	n := node{bee: uint8(p.Bee())}
	for cell := range cells {
		petal := p.At(cell)
		n.pieces[cell] = uint8(petal)
		if petal == 0 {
			continue
		}
		n.distances += distance[petal][cell]
		for partition, group := range petalIndexes[petal].group {
			n.index[group] += petalIndexes[petal].index[cell][partition]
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
func (n *node) bound() int {
	return int(n.distances + max(n.total[0], n.total[1], n.total[2], n.total[3]))
}

// distanceChange returns the change in n.distances when the bee moves to a cell.
func (n *node) distanceChange(to uint8) int8 {
	home := &distance[n.pieces[to]&31]
	return home[n.bee&31] - home[to&31]
}

// moveBee moves the bee to a neighbouring cell.
func (n *node) moveBee(to uint8, t Table) {
	petal, from := n.pieces[to], n.bee
	n.distances += n.distanceChange(to)
	n.pieces[from], n.pieces[to], n.bee = petal, 0, to
	if t == nil {
		return
	}
	s := &petalIndexes[petal&31]
	for partition, group := range s.group {
		n.index[group] += s.index[from&31][partition] - s.index[to&31][partition]
		excess := t.excess(n.index[group])
		n.total[partition] += excess - n.excess[group]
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
