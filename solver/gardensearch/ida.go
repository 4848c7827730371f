// Package gardensearch searches the garden forwards from its start. [Within] is one iteration of
// IDA* (Korf, 1985), which proves lower bounds, and [Beam] is a beam search, which finds
// short lines quickly.
//
// The heuristic is the sum of the petals' distances from home, plus an additive pattern
// database ([Table]). A path is a list of the cells that the bee moves to.
package gardensearch

import (
	"context"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/parallel"
)

const cells = garden.Cells

// The garden's geometry. Arrays of 32, indexed with &31, need no bounds checks.
var (
	distance   [32][32]int8 // between two cells
	neighbours [32][]uint8  // of each cell
	edges      []edge
)

// An edge is a move of the bee. The petal goes the other way.
type edge struct{ from, to uint8 }

// edgeCount is their number: 42 pairs of cells, both ways.
const edgeCount = 84

func init() {
	for a := range cells {
		for b := range cells {
			distance[a][b] = int8(garden.Distance(a, b))
			if distance[a][b] == 1 {
				neighbours[a] = append(neighbours[a], uint8(b))
				edges = append(edges, edge{uint8(a), uint8(b)})
			}
		}
	}
}

// lineOf converts the bee's path from p into moves.
func lineOf(p garden.Position, path []uint8) []game.Move {
	line, bee := make([]game.Move, len(path)), p.Bee()
	for i, cell := range path {
		line[i], bee = game.Move{From: int(cell), To: bee}, int(cell)
	}
	return line
}

// A node is a position with the terms of its heuristic, which are updated move by move.
type node struct {
	index     [3 * partitions]int32 // of each group of petals in the table
	excess    [3 * partitions]int8  // what the table holds there
	total     [partitions]int8      // the sum of the excess over each partition
	pieces    [cells]uint8
	bee       uint8
	distances int8  // the sum of the petals' distances from home
	spread    int16 // in a beam, the sum of their scores: see [spreadOf]
}

func newNode(p garden.Position, t Table) node {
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
func Bound(p garden.Position, t Table) int {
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

// Within returns a winning line of at most the given number of moves, or nil
// if it has proved that there is none. It is one round of IDA*: a depth-first
// search that drops a branch when its lower bound says that it cannot finish
// in time. It also returns the number of positions that it expanded.
//
// The table may be nil, which is slower, and p must not be won.
func Within(ctx context.Context, p garden.Position, moves int, t Table) (line []game.Move, effort int, err error) {
	s := idaSearch{ctx: ctx, table: t, automaton: pruning(), nodes: append(make([]node, moves), newNode(p, t))}
	if !s.descend(standing(uint8(p.Bee())), moves) {
		return nil, s.expanded, ctx.Err()
	}
	slices.Reverse(s.path)
	return lineOf(p, s.path), s.expanded, nil
}

// An idaSearch is one round of IDA*.
type idaSearch struct {
	*automaton
	ctx      context.Context
	table    Table
	nodes    []node  // those on the way, by the moves left
	path     []uint8 // the winning moves, last first
	expanded int
	stopped  bool
}

// descend reports whether the goal can be reached from the node that has some moves left.
func (s *idaSearch) descend(last transition, moves int) bool {
	n := &s.nodes[moves]
	if n.distances == 0 {
		return true
	}
	s.expanded++
	if s.expanded%pollEvery == 0 {
		s.stopped = parallel.Stopped(s.ctx)
	}
	for _, move := range s.after(last) {
		if s.stopped || int(n.distances+n.distanceChange(move.to)) >= moves { // which spares most looks at the table
			continue
		}
		child := &s.nodes[moves-1]
		*child = *n
		child.moveBee(move.to, s.table)
		if child.bound() < moves && s.descend(move, moves-1) {
			s.path = append(s.path, move.to)
			return true
		}
	}
	return false
}
