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
	r, branches := Allowed(), []branch{root}
	if t != nil && moves-root.bound() >= 4 { // a tighter round is over in microseconds
		branches = r.fanOut(root, moves, t)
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
		w := walker{ctx: search, table: t, routes: r, node: b.node}
		if w.descend(b.state, int8(moves-len(b.flight))-b.steps) {
			slices.Reverse(w.flight)
			flight := slices.Concat(b.flight, w.flight)
			found.CompareAndSwap(nil, &flight)
			stop()
		}
		expanded.Add(int64(w.expanded))
	})
	if flight := found.Load(); flight != nil {
		return Line(p, *flight), int(expanded.Load()), nil
	}
	return nil, int(expanded.Load()), ctx.Err()
}

// A branch is a part of the search that one core takes at a time.
type branch struct {
	node
	state  int32
	flight []uint8
}

// fanOut splits the search into enough branches to keep every core busy, the
// most promising first.
func (r Routes) fanOut(root branch, moves int, t Table) []branch {
	branches := []branch{root}
	for depth := 1; len(branches) < 256 && depth < int(root.steps); depth++ {
		var next []branch
		for _, b := range branches {
			for _, turn := range r[b.state] {
				child := branch{node: b.node, state: turn.State}
				child.fly(turn.To, t)
				if depth+child.bound() <= moves {
					child.flight = append(slices.Clip(b.flight), turn.To)
					next = append(next, child)
				}
			}
		}
		branches = next
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return a.bound() - b.bound() })
	return branches
}

// A walker searches one branch, changing its node in place.
type walker struct {
	node
	ctx      context.Context
	table    Table
	routes   Routes
	flight   []uint8 // the winning moves, last first
	expanded int
	stopped  bool
}

// descend reports whether the goal can be reached with at most slack moves more
// than the petals' distances add up to. It keeps only the pieces, the bee and
// the table's sums up to date, and restores them if it fails.
func (w *walker) descend(state int32, slack int8) bool {
	if slack < 0 {
		return false
	}
	if w.steps == 0 {
		return true
	}
	w.expanded++
	if w.expanded%4096 == 0 {
		w.stopped = yield.Stopped(w.ctx)
	}
	bee, steps, total := w.bee, w.steps, w.total
	for _, turn := range w.routes[state] {
		gain := w.gain(turn.To)
		left := slack - 1 - gain
		if left < 0 || w.stopped {
			continue
		}
		petal := w.pieces[turn.To]
		s := &shares[petal&31]
		var index [splits]int32
		var excess, sums [splits]int8
		if w.table != nil {
			for split, group := range &s.group {
				index[split] = w.index[group] + s.index[bee&31][split] - s.index[turn.To&31][split]
				excess[split] = w.table.excess(index[split])
				sums[split] = total[split] + excess[split] - w.excess[group]
			}
			if max(sums[0], sums[1], sums[2], sums[3]) > left {
				continue
			}
			w.exchange(s, &index, &excess)
		}
		w.pieces[bee], w.bee, w.steps, w.total = petal, turn.To, steps+gain, sums
		if w.descend(turn.State, left) {
			w.flight = append(w.flight, turn.To)
			return true
		}
		w.pieces[turn.To], w.bee = petal, bee
		if w.table != nil {
			w.exchange(s, &index, &excess)
		}
	}
	return false
}

// exchange swaps the entries of a petal's four groups with the given ones.
func (w *walker) exchange(s *share, index *[splits]int32, excess *[splits]int8) {
	for split, group := range &s.group {
		w.index[group], index[split] = index[split], w.index[group]
		w.excess[group], excess[split] = excess[split], w.excess[group]
	}
}
