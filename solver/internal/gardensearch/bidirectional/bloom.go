package bidirectional

import (
	"math/bits"
	"sync/atomic"
)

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
