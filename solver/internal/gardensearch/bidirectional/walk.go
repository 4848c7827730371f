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
	// The cores share out the tree at this depth, where it is a few thousand nodes wide.
	shareDepth = 6
	// pause is the number of nodes between two calls of [yield.Stopped].
	pause = 1 << 13
)

// A walk is a depth-first search from one end, on every core.
type walk struct {
	*course
	// reached has, by the number of moves from the goal, the positions that the
	// walk from the goal has come to, or nil where they are not kept.
	reached []filter

	shares atomic.Int64            // how many are taken
	flight atomic.Pointer[[]uint8] // the bee's cells on a winning line
}

// run has every core search, until all are done or one says that the walk is over.
func (w *walk) run(ctx context.Context, search func(*walker) (over bool)) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	parallel.For(runtime.GOMAXPROCS(0), func(int) {
		k := &walker{course: *w.course, walk: w, reached: w.reached, ctx: ctx}
		if search(k) {
			stop()
		}
	})
}

// mark fills the filters, from the goal.
func (w *walk) mark(ctx context.Context) {
	w.run(ctx, func(k *walker) bool { return k.mark(0, k.first(), k.tally) })
}

// seek looks for a winning flight, from the start.
func (w *walk) seek(ctx context.Context) {
	w.run(ctx, func(k *walker) bool {
		over := k.seek(0, k.first(), k.tally)
		if k.won {
			slices.Reverse(k.flight)
			w.flight.CompareAndSwap(nil, &k.flight)
		}
		return over
	})
}

// A walker is one core's part in a walk, with its own pieces to move. All go through
// the top of the tree in the same order, and each goes on only in the shares that it takes.
type walker struct {
	course
	walk    *walk
	reached []filter
	ctx     context.Context
	visited uint
	share   int64 // how many shares it has come to
	mine    int64 // the last that it has taken
	won     bool
	flight  []uint8 // the winning moves, last first
}

// mark visits all that the tally can pay for after a turn, and reports whether it was stopped.
func (k *walker) mark(depth int, last turn, now tally) (over bool) {
	if depth == shareDepth && !k.takes() {
		return false
	}
	k.visited++
	if k.visited%pause == 0 && yield.Stopped(k.ctx) {
		return true
	}
	if f := k.reached[depth]; f != nil {
		f.add(now.hash())
	}
	f := &k.forks[last.state%states]
	for _, t := range f.turns[:f.count] {
		petal := k.pieces[t.to&31]
		next := now + k.changes[step(petal, t.edge)]
		if !next.is(solvent) {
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

// seek is like mark, but goes on beyond its budget wherever the walk from the goal
// may have been. It reports whether it has won or was stopped.
func (k *walker) seek(depth int, last turn, now tally) (over bool) {
	if depth == shareDepth && !k.takes() {
		return false
	}
	k.visited++
	if k.visited%pause == 0 && yield.Stopped(k.ctx) {
		return true
	}
	toGo := len(k.reached) - 1 - depth
	if toGo == 0 { // and the slack is not overdrawn, so every petal is home
		k.won = true
		return true
	}
	f, ahead := &k.forks[last.state%states], k.reached[toGo-1]
	for _, t := range f.turns[:f.count] {
		petal := k.pieces[t.to&31]
		next := now + k.changes[step(petal, t.edge)]
		if !next.is(solvent) && (ahead.lacks(next.hash()) || !next.is(inTime)) {
			continue
		}
		k.pieces[last.to&31] = petal
		if k.seek(depth+1, t, next) {
			k.flight = append(k.flight, t.to)
			return true
		}
		k.pieces[t.to&31] = petal
	}
	return false
}

// takes comes to the next share, and reports whether it is this walker's.
func (k *walker) takes() bool {
	if k.share == k.mine {
		k.mine = k.walk.shares.Add(1)
	}
	k.share++
	return k.share == k.mine
}
