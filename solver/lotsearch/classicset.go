package lotsearch

import (
	"context"
	"math/bits"

	"budge/internal/parallel"
)

// A set holds positions in the order that a breadth-first search found them, so it is both
// the search's visited set and its queue.
type set struct {
	entries []entry
	slots   []uint32 // an open-addressed hash table of indexes, plus one
	shift   uint
	buffer  [batch * maxMoves]classicKey
	touched uint32 // keeps the compiler from dropping the reads in expand
}

type entry struct {
	key    classicKey
	parent int32 // the index of the position that the search came from
	// expanded holds, as bits, the vehicles whose slides from here need not be tried. The
	// positions that differ only in one vehicle's offset are all neighbours of each other, so
	// trying its slides from one of them finds them all. That saves two lookups in three.
	expanded uint32
}

const noParent = -1

// reset leaves only the given entries in the set, keeping its memory.
func (s *set) reset(starts ...entry) {
	s.entries = append(s.entries[:0], starts...)
	s.rehash(max(1<<12, 16<<bits.Len(uint(len(starts))))) // about one position in six is a win
}

func (s *set) rehash(size int) {
	if cap(s.slots) < size {
		s.slots = make([]uint32, size)
	} else {
		s.slots = s.slots[:size]
		clear(s.slots)
	}
	if room := size/2 + batch*maxMoves; cap(s.entries) < room {
		s.entries = append(make([]entry, 0, room), s.entries...)
	}
	s.shift = uint(64 - bits.TrailingZeros(uint(size)))
	for i, e := range s.entries {
		*s.slot(e.key) = uint32(i + 1)
	}
}

func (s *set) firstSlot(k classicKey) uint64 { return k * 0x9e3779b97f4a7c15 >> (s.shift & 63) }

// slot returns where k is, or where it would go.
func (s *set) slot(k classicKey) *uint32 {
	for i := s.firstSlot(k); ; i = (i + 1) & uint64(len(s.slots)-1) {
		if slot := &s.slots[i]; *slot == 0 || s.entries[*slot-1].key == k {
			return slot
		}
	}
}

// batch is the most entries that are expanded together.
const batch = 16

// expand adds the neighbours of some entries, from first up to at most end, and
// returns the index of the first that it left.
func (s *set) expand(l *layout, first, end int) int {
	if 2*len(s.entries) > len(s.slots) {
		s.rehash(4 * len(s.slots))
	}
	var found [batch][]classicKey
	from, n := s.entries[first:min(end, first+batch)], 0
	for i, e := range from {
		found[i] = l.neighbours(e.key, e.expanded, (*[maxMoves]classicKey)(s.buffer[n:]))
		n += len(found[i])
	}
	// Prefetch: reading all the slots first, with no branch on what is there, lets the cache
	// misses overlap.
	var touched uint32
	for _, k := range s.buffer[:n] {
		touched += s.slots[s.firstSlot(k)]
	}
	s.touched = touched
	for i, e := range from {
		for _, k := range found[i] {
			if slot, expanded := s.slot(k), uint32(1)<<(mover(e.key, k)&31); *slot != 0 {
				s.entries[*slot-1].expanded |= expanded
			} else {
				s.entries = append(s.entries, entry{k, int32(first + i), expanded})
				*slot = uint32(len(s.entries))
			}
		}
	}
	return first + len(from)
}

// breadthFirst expands the entries breadth-first until there are no more, or until
// done says so on being shown a new layer.
func (s *set) breadthFirst(ctx context.Context, l *layout, done func(layer []entry) bool) error {
	for i, polled := 0, 0; i < len(s.entries) && !done(s.entries[i:]); {
		for end := len(s.entries); i < end; i = s.expand(l, i, end) {
			if i-polled >= pollEvery {
				if polled = i; parallel.Stopped(ctx) {
					return ctx.Err()
				}
			}
		}
	}
	return nil
}

// pollEvery is the number of positions between looks at the context.
const pollEvery = 2048

// pathToRoot returns the keys of e, its parent, and so on to where the search began.
func (s *set) pathToRoot(e entry) []classicKey {
	keys := []classicKey{e.key}
	for e.parent != noParent {
		e = s.entries[e.parent]
		keys = append(keys, e.key)
	}
	return keys
}
