package bidirectional

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"budge/internal/support/parallel"
	"budge/solver/internal/yield"
)

const (
	// The workers divide the tree at this depth, where it has a few thousand subtrees.
	splitDepth = 6
	// pollEvery is the number of nodes between two calls of [yield.Stopped].
	pollEvery = 1 << 13
)

// A dfs is a depth-first search in one direction, on every core.
type dfs struct {
	*direction
	// reached holds the positions that the backward search has visited, by their number of
	// moves from the goal. It is nil at the depths that have no filter.
	reached []bloomFilter

	claimed atomic.Int64            // how many subtrees have been claimed
	path    atomic.Pointer[[]uint8] // the bee's cells on a winning line
}

// run starts a worker on every core, and waits until all are done or one ends the search.
func (w *dfs) run(ctx context.Context, search func(*worker) (over bool)) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	parallel.For(runtime.GOMAXPROCS(0), func(int) {
		k := &worker{direction: *w.direction, dfs: w, reached: w.reached, ctx: ctx}
		if search(k) {
			stop()
		}
	})
}

// mark runs the backward search, which fills the filters.
func (w *dfs) mark(ctx context.Context) {
	w.run(ctx, func(k *worker) bool { return k.mark(0, k.first(), k.counters) })
}

// seek runs the forward search, which looks for a winning path.
func (w *dfs) seek(ctx context.Context) {
	w.run(ctx, func(k *worker) bool {
		over := k.seek(0, k.first(), k.counters)
		if k.won {
			slices.Reverse(k.path)
			w.path.CompareAndSwap(nil, &k.path)
		}
		return over
	})
}

// A worker is one core's part in a search, with its own copy of the board. All workers go
// through the top of the tree in the same order, and each enters only the subtrees that it
// claims.
type worker struct {
	direction
	dfs         *dfs
	reached     []bloomFilter
	ctx         context.Context
	visited     uint
	subtree     int64 // how many subtrees it has come to
	lastClaimed int64 // the last subtree that it has claimed
	won         bool
	path        []uint8 // the winning moves, last first
}

// mark adds every position within the budget to its depth's filter. It reports whether it
// was cancelled.
func (k *worker) mark(depth int, last transition, now counters) (over bool) {
	if depth == splitDepth && !k.claimsSubtree() {
		return false
	}
	k.visited++
	if k.visited%pollEvery == 0 && yield.Stopped(k.ctx) {
		return true
	}
	if f := k.reached[depth]; f != nil {
		f.add(now.hash())
	}
	f := &k.automaton[last.state%states]
	for _, t := range f.transitions[:f.count] {
		petal := k.pieces[t.to&31]
		next := now + k.changes[step(petal, t.edge)]
		if !next.is(withinLimits) {
			continue
		}
		k.pieces[last.to&31] = petal
		if k.mark(depth+1, t, next) {
			return true
		}
		k.pieces[t.to&31] = petal
	}
	return false
}

// seek visits every position within the budget, and beyond it those that the backward
// search may have reached. It reports whether it has won or was cancelled.
func (k *worker) seek(depth int, last transition, now counters) (over bool) {
	if depth == splitDepth && !k.claimsSubtree() {
		return false
	}
	k.visited++
	if k.visited%pollEvery == 0 && yield.Stopped(k.ctx) {
		return true
	}
	toGo := len(k.reached) - 1 - depth
	if toGo == 0 { // and the slack is not overdrawn, so every petal is home
		k.won = true
		return true
	}
	f, ahead := &k.automaton[last.state%states], k.reached[toGo-1]
	for _, t := range f.transitions[:f.count] {
		petal := k.pieces[t.to&31]
		next := now + k.changes[step(petal, t.edge)]
		if !next.is(withinLimits) && (ahead.lacks(next.hash()) || !next.is(slackOK)) {
			continue
		}
		k.pieces[last.to&31] = petal
		if k.seek(depth+1, t, next) {
			k.path = append(k.path, t.to)
			return true
		}
		k.pieces[t.to&31] = petal
	}
	return false
}

// claimsSubtree moves on to the next subtree, and reports whether it is this worker's.
func (k *worker) claimsSubtree() bool {
	if k.subtree == k.lastClaimed {
		k.lastClaimed = k.dfs.claimed.Add(1)
	}
	k.subtree++
	return k.subtree == k.lastClaimed
}
