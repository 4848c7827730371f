package bidirectional

import (
	"math/bits"
	"sync/atomic"
)

// A filter is a Bloom filter of hashes, whose length is a power of two. It never
// forgets one, but may claim one that it was not given, and a nil filter claims
// all. Many may add to it at once, or many may read it.
type filter []uint64

func (f filter) word(hash uint64) *uint64 { return &f[hash>>12&uint64(len(f)-1)] }

func marks(hash uint64) uint64 { return 1<<(hash&63) | 1<<(hash>>6&63) }

func (f filter) add(hash uint64) { atomic.OrUint64(f.word(hash), marks(hash)) }

func (f filter) lacks(hash uint64) bool { return len(f) > 0 && marks(hash)&^*f.word(hash) != 0 }

// folded lays one half of the filter over the other for as long as at most about
// an eighth of its bits are set, so that it stays in the processor's cache.
func (f filter) folded() filter {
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
	mostWords   = 1 << 19 // 4 MB. A filter that is too small costs only time.
)

// newFilters returns a filter for each depth in the far half of a walk of about the
// given size, ever smaller as the walk dies out. Nearly all nodes are in the near half.
// Those are not kept: by then the other walk has so few that it can go on unguided.
func newFilters(moves, size int) []filter {
	filters, first := make([]filter, moves+1), max(moves/2-4, 0)
	for depth := first; depth <= moves; depth++ {
		words := 1 << bits.Len(uint(size/256)) >> ((depth - first) / 3)
		filters[depth] = make(filter, min(max(words, fewestWords), mostWords))
	}
	return filters
}
