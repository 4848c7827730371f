package meet

import "sync/atomic"

// A filter is a Bloom filter of hashes. It never forgets one, but may claim one
// that it was not given, and a nil filter claims all. Many may add to it at once,
// or many may read it.
type filter []uint64

func (f filter) word(hash uint64) *uint64 { return &f[hash*uint64(len(f))>>(64-hashShift)] }

func marks(hash uint64) uint64 { return 1<<(hash&63) | 1<<(hash>>6&63) }

func (f filter) add(hash uint64) { atomic.OrUint64(f.word(hash), marks(hash)) }

func (f filter) lacks(hash uint64) bool { return len(f) > 0 && marks(hash)&^*f.word(hash) != 0 }

const (
	hashesPerWord = 2
	fewestWords   = 256
	mostWords     = 1 << 18 // 2 MB. A filter that is too small costs only time.
)

// newFilters returns a filter for each depth in the far half of a walk, given about
// how many nodes each depth has. Nearly all nodes are in the near half. Those are
// not kept: by then the other walk has so few that it can go on unguided.
func newFilters(byDepth []float64) []filter {
	filters, nodes := make([]filter, len(byDepth)), 0.0
	for depth := max(len(byDepth)/2-3, 0); depth < len(byDepth); depth++ {
		nodes = max(byDepth[depth], nodes*0.6) // a sample dies out before the tree does
		filters[depth] = make(filter, fewestWords+int(min(nodes/hashesPerWord, mostWords)))
	}
	return filters
}
