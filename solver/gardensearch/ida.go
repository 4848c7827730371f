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
	"sync/atomic"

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
	root := branch{node: newNode(p, t), last: standing(uint8(p.Bee()))}
	r, branches := pruning(), []branch{root}
	if t != nil && moves-root.bound() >= 4 { // a tighter round is over in microseconds
		branches = r.splitTree(root, moves, t)
	}

	search, stop := context.WithCancel(ctx)
	defer stop()
	var found atomic.Pointer[[]uint8]
	var expanded atomic.Int64
	parallel.For(len(branches), func(i int) {
		if search.Err() != nil {
			return
		}
		b := &branches[i]
		w := worker{ctx: search, table: t, automaton: r, node: b.node}
		if w.descend(b.last, int8(moves-len(b.path))-b.distances) {
			slices.Reverse(w.path)
			path := slices.Concat(b.path, w.path)
			found.CompareAndSwap(nil, &path)
			stop()
		}
		expanded.Add(int64(w.expanded))
	})
	if path := found.Load(); path != nil {
		return lineOf(p, *path), int(expanded.Load()), nil
	}
	return nil, int(expanded.Load()), ctx.Err()
}

// A branch is a subtree of the search, which one core takes at a time.
type branch struct {
	node
	last transition
	path []uint8
}

// splitTree partitions the search into enough branches to keep every core busy, the
// most promising first.
func (r *automaton) splitTree(root branch, moves int, t Table) []branch {
	branches := []branch{root}
	for depth := 1; len(branches) < 256 && depth < int(root.distances); depth++ {
		var next []branch
		for _, b := range branches {
			for _, move := range r.after(b.last) {
				child := branch{node: b.node, last: move}
				child.moveBee(move.to, t)
				if depth+child.bound() <= moves {
					child.path = append(slices.Clip(b.path), move.to)
					next = append(next, child)
				}
			}
		}
		branches = next
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return a.bound() - b.bound() })
	return branches
}

// A worker searches one branch, changing its node in place.
type worker struct {
	node
	ctx       context.Context
	table     Table
	automaton *automaton
	path      []uint8 // the winning moves, last first
	expanded  int
	stopped   bool
}

// descend reports whether the goal can be reached with at most slack moves more
// than the petals' distances add up to. It keeps only the pieces, the bee and
// the table's sums up to date, and restores them if it fails.
func (w *worker) descend(last transition, slack int8) bool {
	if slack < 0 {
		return false
	}
	if w.distances == 0 {
		return true
	}
	w.expanded++
	if w.expanded%4096 == 0 {
		w.stopped = parallel.Stopped(w.ctx)
	}
	bee, distances, total := w.bee, w.distances, w.total
	for _, move := range w.automaton.after(last) {
		change := w.distanceChange(move.to)
		left := slack - 1 - change
		if left < 0 || w.stopped {
			continue
		}
		petal := w.pieces[move.to]
		s := &petalIndexes[petal&31]
		var index [partitions]int32
		var excess, sums [partitions]int8
		if w.table != nil {
			for partition, group := range &s.group {
				index[partition] = w.index[group] + s.index[bee&31][partition] - s.index[move.to&31][partition]
				excess[partition] = w.table.excess(index[partition])
				sums[partition] = total[partition] + excess[partition] - w.excess[group]
			}
			if max(sums[0], sums[1], sums[2], sums[3]) > left {
				continue
			}
			w.exchange(s, &index, &excess)
		}
		w.pieces[bee], w.bee, w.distances, w.total = petal, move.to, distances+change, sums
		if w.descend(move, left) {
			w.path = append(w.path, move.to)
			return true
		}
		w.pieces[move.to], w.bee = petal, bee
		if w.table != nil {
			w.exchange(s, &index, &excess)
		}
	}
	return false
}

// exchange swaps the entries of a petal's four groups with the given ones.
func (w *worker) exchange(s *petalIndex, index *[partitions]int32, excess *[partitions]int8) {
	for partition, group := range &s.group {
		w.index[group], index[partition] = index[partition], w.index[group]
		w.excess[group], excess[partition] = excess[partition], w.excess[group]
	}
}
