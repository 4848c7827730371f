package yard

import (
	"math/bits"

	"budge/solver/internal/memory"
)

// A set numbers keys in the order that they are added, and keeps a word beside
// each. Its records lie in chunks, so growing never copies them.
type set struct {
	account *memory.Account
	stride  int        // the words in a record: the caller's, then the key's
	chunks  [][]uint64 // of records
	slots   []uint64   // an open-addressed table: a hash above, and a record's number plus one below
	shift   uint       // takes a hash to its home among the slots
	count   uint32
}

const (
	chunkBits  = 11
	firstSlots = 1 << 9
	mostSlots  = 1 << 31
)

func newSet(y *Yard, account *memory.Account) set { return set{account: account, stride: 1 + y.words} }

func (s *set) record(n uint32) []uint64 {
	at := int(n&(1<<chunkBits-1)) * s.stride
	return s.chunks[n>>chunkBits][at : at+s.stride]
}

// word returns the caller's word of a record.
func (s *set) word(n uint32) *uint64 {
	return &s.chunks[n>>chunkBits][int(n&(1<<chunkBits-1))*s.stride]
}

func (s *set) key(n uint32) key {
	switch r := s.record(n); len(r) {
	case 2:
		return key{a: r[1]}
	case 3:
		return key{a: r[1], b: r[2]}
	case 4:
		return key{a: r[1], b: r[2], c: r[3]}
	default:
		return key{r[1], r[2], r[3], r[4]}
	}
}

// slot returns where k is, or where it would go.
func (s *set) slot(k key, hash uint32) *uint64 {
	for i := int(hash >> (s.shift & 31)); ; i = (i + 1) & (len(s.slots) - 1) {
		slot := &s.slots[i]
		if *slot == 0 || uint32(*slot>>32) == hash && s.key(uint32(*slot)-1) == k {
			return slot
		}
	}
}

// find returns the number of a key.
func (s *set) find(k key) (n uint32, found bool) {
	slot := *s.slot(k, k.hash())
	return uint32(slot) - 1, slot != 0
}

// add returns the number of a key, which is new if it was not there. There must be room for it.
func (s *set) add(k key) (n uint32, isNew bool) {
	hash := k.hash()
	slot := s.slot(k, hash)
	if *slot != 0 {
		return uint32(*slot) - 1, false
	}
	n = s.count
	s.count++
	*slot = uint64(hash)<<32 | uint64(s.count)
	words := [4]uint64{k.a, k.b, k.c, k.d}
	for i, r := 1, s.record(n); i < len(r); i++ {
		r[i] = words[(i-1)&3]
	}
	return n, true
}

// makeRoom lets some more keys be added, or returns [memory.ErrFull].
func (s *set) makeRoom(more int) error {
	want := int(s.count) + more
	for len(s.chunks)<<chunkBits < want {
		if err := s.account.Take(8 * s.stride << chunkBits); err != nil {
			return err
		}
		s.chunks = append(s.chunks, make([]uint64, s.stride<<chunkBits))
	}
	for want > len(s.slots)/8*5 {
		// A table that may not grow is still of use while it is a little slower.
		if err := s.grow(); err != nil && want > len(s.slots)/8*7 {
			return err
		} else if err != nil {
			break
		}
	}
	return nil
}

func (s *set) grow() error {
	size := max(2*len(s.slots), firstSlots)
	if uint64(size) > mostSlots {
		return memory.ErrFull
	}
	if err := s.account.Take(8 * size); err != nil {
		return err
	}
	slots, shift := make([]uint64, size), uint(32-bits.TrailingZeros(uint(size)))
	for _, slot := range s.slots {
		if slot == 0 {
			continue
		}
		i := int(slot >> 32 >> shift)
		for slots[i] != 0 {
			i = (i + 1) & (size - 1)
		}
		slots[i] = slot
	}
	s.account.Give(8 * len(s.slots))
	s.slots, s.shift = slots, shift
	return nil
}
