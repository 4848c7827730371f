package ida

import (
	"context"
	"slices"
	"sync/atomic"

	"budge/game"
	rules "budge/game/garden"
	"budge/internal/support/parallel"
	"budge/solver/internal/yield"
)

// Within returns a winning line of at most the given number of moves, or nil
// if it has proved that there is none. It is one round of IDA*: a depth-first
// search that drops a branch when its lower bound says that it cannot finish
// in time. It also returns the number of positions that it expanded.
//
// The table may be nil, which is slower, and p must not be won.
func Within(ctx context.Context, p rules.Position, moves int, t Table) (line []game.Move, effort int, err error) {
	root := branch{node: newNode(p, t), state: int32(p.Bee())}
	r, branches := PruningAutomaton(), []branch{root}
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
		if w.descend(b.state, int8(moves-len(b.path))-b.distances) {
			slices.Reverse(w.path)
			path := slices.Concat(b.path, w.path)
			found.CompareAndSwap(nil, &path)
			stop()
		}
		expanded.Add(int64(w.expanded))
	})
	if path := found.Load(); path != nil {
		return Line(p, *path), int(expanded.Load()), nil
	}
	return nil, int(expanded.Load()), ctx.Err()
}

// A branch is a subtree of the search, which one core takes at a time.
type branch struct {
	node
	state int32
	path  []uint8
}

// splitTree partitions the search into enough branches to keep every core busy, the
// most promising first.
func (r Automaton) splitTree(root branch, moves int, t Table) []branch {
	branches := []branch{root}
	for depth := 1; len(branches) < 256 && depth < int(root.distances); depth++ {
		var next []branch
		for _, b := range branches {
			for _, transition := range r[b.state] {
				child := branch{node: b.node, state: transition.State}
				child.moveBee(transition.To, t)
				if depth+child.bound() <= moves {
					child.path = append(slices.Clip(b.path), transition.To)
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
	automaton Automaton
	path      []uint8 // the winning moves, last first
	expanded  int
	stopped   bool
}

// descend reports whether the goal can be reached with at most slack moves more
// than the petals' distances add up to. It keeps only the pieces, the bee and
// the table's sums up to date, and restores them if it fails.
func (w *worker) descend(state int32, slack int8) bool {
	if slack < 0 {
		return false
	}
	if w.distances == 0 {
		return true
	}
	w.expanded++
	if w.expanded%4096 == 0 {
		w.stopped = yield.Stopped(w.ctx)
	}
	bee, distances, total := w.bee, w.distances, w.total
	for _, transition := range w.automaton[state] {
		change := w.distanceChange(transition.To)
		left := slack - 1 - change
		if left < 0 || w.stopped {
			continue
		}
		petal := w.pieces[transition.To]
		s := &petalIndexes[petal&31]
		var index [partitions]int32
		var excess, sums [partitions]int8
		if w.table != nil {
			for partition, group := range &s.group {
				index[partition] = w.index[group] + s.index[bee&31][partition] - s.index[transition.To&31][partition]
				excess[partition] = w.table.excess(index[partition])
				sums[partition] = total[partition] + excess[partition] - w.excess[group]
			}
			if max(sums[0], sums[1], sums[2], sums[3]) > left {
				continue
			}
			w.exchange(s, &index, &excess)
		}
		w.pieces[bee], w.bee, w.distances, w.total = petal, transition.To, distances+change, sums
		if w.descend(transition.State, left) {
			w.path = append(w.path, transition.To)
			return true
		}
		w.pieces[transition.To], w.bee = petal, bee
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
