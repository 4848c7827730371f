package gardensearch

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"budge/internal/parallel"
)

const (
	// The workers divide the tree at this depth, where it has a few thousand subtrees.
	splitDepth = 6
	// pollEvery is the number of nodes between two calls of [parallel.Stopped].
	pollEvery = 1 << 13
)

// search runs a depth-first search on every core, until all are done or one ends it. It returns the winning path, if one is found.
func (d *direction) search(ctx context.Context, reached []bloomFilter, visit func(*roundWorker, int, transition, counters) (over bool)) (path []uint8) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var claimed atomic.Int64
	var won sync.Once
	parallel.For(runtime.GOMAXPROCS(0), func(int) {
		k := &roundWorker{direction: *d, claimed: &claimed, reached: reached, ctx: ctx}
		if visit(k, 0, standing(d.bee), d.counters) {
			stop()
		}
		if k.path != nil {
			won.Do(func() { path = k.path })
		}
	})
	slices.Reverse(path)
	return path
}

// A roundWorker is one core's part in a search, with its own copy of the board. All workers go
// through the top of the tree in the same order, and each enters only the subtrees that it
// claims.
type roundWorker struct {
	direction
	// reached holds the positions that the backward search has visited, by their number of
	// moves from the goal. It is nil at the depths that have no filter.
	reached     []bloomFilter
	claimed     *atomic.Int64 // how many subtrees all the workers have claimed
	ctx         context.Context
	visited     uint
	subtree     int64   // how many subtrees it has come to
	lastClaimed int64   // the last subtree that it has claimed
	path        []uint8 // the winning moves, last first
}

// mark adds every position within the budget to its depth's filter. It reports whether it
// was cancelled.
func (k *roundWorker) mark(depth int, last transition, now counters) (over bool) {
	if depth == splitDepth && !k.claimsSubtree() {
		return false
	}
	k.visited++
	if k.visited%pollEvery == 0 && parallel.Stopped(k.ctx) {
		return true
	}
	if f := k.reached[depth]; f != nil {
		f.add(now.hash())
	}
	for _, t := range k.after(last) {
		petal := k.pieces[t.to&31]
		next := now + k.changes[halfStep(petal, t.edge)]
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
func (k *roundWorker) seek(depth int, last transition, now counters) (over bool) {
	if depth == splitDepth && !k.claimsSubtree() {
		return false
	}
	k.visited++
	if k.visited%pollEvery == 0 && parallel.Stopped(k.ctx) {
		return true
	}
	toGo := len(k.reached) - 1 - depth
	if toGo == 0 { // and the slack is not overdrawn, so every petal is home
		k.path = []uint8{}
		return true
	}
	ahead := k.reached[toGo-1]
	for _, t := range k.after(last) {
		petal := k.pieces[t.to&31]
		next := now + k.changes[halfStep(petal, t.edge)]
		if !next.is(withinLimits) && (ahead.lacks(next.hash()) || !next.is(slackOK)) {
			continue
		}
		k.pieces[last.to&31] = petal
		if k.seek(depth+1, t, next) {
			if k.path != nil {
				k.path = append(k.path, t.to)
			}
			return true
		}
		k.pieces[t.to&31] = petal
	}
	return false
}

// claimsSubtree moves on to the next subtree, and reports whether it is this worker's.
func (k *roundWorker) claimsSubtree() bool {
	if k.subtree == k.lastClaimed {
		k.lastClaimed = k.claimed.Add(1)
	}
	k.subtree++
	return k.subtree == k.lastClaimed
}

// A bloomFilter is a set of hashes with false positives but no false negatives. Its length
// is a power of two, and a nil filter holds everything. Many goroutines may add to it at
// once, or many may read it.
type bloomFilter []uint64

func (f bloomFilter) word(hash uint64) *uint64 { return &f[hash>>12&uint64(len(f)-1)] }

func bitsOf(hash uint64) uint64 { return 1<<(hash&63) | 1<<(hash>>6&63) }

func (f bloomFilter) add(hash uint64) { atomic.OrUint64(f.word(hash), bitsOf(hash)) }

func (f bloomFilter) lacks(hash uint64) bool { return len(f) > 0 && bitsOf(hash)&^*f.word(hash) != 0 }

// shrunk halves the filter, by ORing its halves, for as long as at most about an eighth of
// its bits would be set. A small filter stays in the processor's cache.
func (f bloomFilter) shrunk() bloomFilter {
	set := 0
	for _, word := range f {
		set += bits.OnesCount64(word)
	}
	for len(f) > fewestWords && 8*set <= 64*len(f)/2 {
		upper := f[len(f)/2:]
		f = f[:len(f)/2]
		for i, word := range upper {
			f[i] |= word
		}
	}
	return f
}

const (
	fewestWords = 64
	mostWords   = 1 << 19 // 4 MB. A bloomFilter that is too small costs only time.
)

// newFilters returns a filter for each depth in the deeper half of a backward search of
// about the given size, smaller as the search thins out. The shallower half has nearly all
// the nodes and gets no filters: so near the goal, the forward search has few enough nodes
// to go on without them.
func newFilters(moves, size int) []bloomFilter {
	filters, first := make([]bloomFilter, moves+1), max(moves/2-4, 0)
	for depth := first; depth <= moves; depth++ {
		words := 1 << bits.Len(uint(size/256)) >> ((depth - first) / 3)
		filters[depth] = make(bloomFilter, min(max(words, fewestWords), mostWords))
	}
	return filters
}

// counters packs three numbers that every move changes into one word, so that trying a
// move takes one addition and one test. From the lowest bit:
//
//	10 bits  the slack: how many moves the line may still take beyond the petals'
//	         distances from where they are going
//	20 bits  the budget left for reduced costs
//	34 bits  a Zobrist hash of the position
//
// The slack and the budget each have a guard bit on top, which clears when they go
// negative.
type counters uint64

const (
	budgetShift = 10
	hashShift   = 30

	slackOK      counters = 1 << (budgetShift - 1)
	budgetOK     counters = 1 << (hashShift - 1)
	withinLimits          = slackOK | budgetOK
)

// change returns the word whose addition changes each counter by the given amount.
func change(slack, budget int, hash uint64) counters {
	return counters(slack) + counters(budget)<<budgetShift + counters(hash)<<hashShift
}

func (t counters) is(bits counters) bool { return t&bits == bits }

// budget returns the budget left, which must not be negative.
func (t counters) budget() int { return int(t % budgetOK >> budgetShift) }

func (t counters) hash() uint64 { return uint64(t >> hashShift) }
