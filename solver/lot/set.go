package lot

import "math/bits"

// A set is an open-addressed hash table of positions, each with a depth. A slot
// holds the key in its low 54 bits and the depth above it; zero is an empty slot.
type set struct {
	slots []uint64
	shift uint
	keys  []key // in the order added, which makes it the search's queue too
}

const (
	keyBits = 54
	keyMask = 1<<keyBits - 1
	// unknown is the depth of a position that no search has reached.
	unknown = 1<<(64-keyBits) - 1
)

// reset empties the set, keeping its memory.
func (s *set) reset() {
	s.keys = s.keys[:0]
	s.resize(1 << 11)
}

func (s *set) resize(size int) {
	if cap(s.slots) < size {
		s.slots = make([]uint64, size)
	} else {
		s.slots = s.slots[:size]
		clear(s.slots)
	}
	s.shift = uint(64 - bits.TrailingZeros(uint(size)))
}

// slot returns where k is, or where it would go.
func (s *set) slot(k key) *uint64 {
	for i := k * 0x9e3779b97f4a7c15 >> (s.shift & 63); ; i = (i + 1) & uint64(len(s.slots)-1) {
		if slot := &s.slots[i]; *slot&keyMask == k || *slot == 0 {
			return slot
		}
	}
}

// add puts in the keys that are new, at an unknown depth.
func (s *set) add(keys ...key) {
	if 3*len(s.keys) > len(s.slots) {
		s.resize(4 * len(s.slots))
		for _, k := range s.keys {
			*s.slot(k) = k | unknown<<keyBits
		}
	}
	for _, k := range keys {
		if slot := s.slot(k); *slot == 0 {
			*slot = k | unknown<<keyBits
			s.keys = append(s.keys, k)
		}
	}
}

// depth returns the depth of k, and whether k is in the set.
func (s *set) depth(k key) (int, bool) {
	slot := *s.slot(k)
	return int(slot >> keyBits), slot != 0
}

// reach gives k, which is in the set, a depth if it has none yet.
func (s *set) reach(k key, depth int) bool {
	slot := s.slot(k)
	if *slot>>keyBits != unknown {
		return false
	}
	*slot = k | uint64(depth)<<keyBits
	return true
}
