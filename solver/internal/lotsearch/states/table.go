package states

import "budge/solver/internal/memory"

// A stateTable is a hash table that numbers keys in the order that they are added, and
// keeps one word of the caller's with each. Its records lie in chunks and its index in
// shards, so it grows in small steps, with no long pause and no doubling of its memory.
type stateTable struct {
	account *memory.Account
	stride  int        // the words in a record: the caller's, then the key's
	chunks  [][]uint64 // of records
	shards  [shards]shard
	count   uint32
	// The bytes that the shards have gained and dropped since the account last heard.
	gained, dropped int
}

// A shard is an open-addressed table. A slot holds a hash above, and a record's number plus one below.
type shard struct {
	slots []uint64
	count int
}

const (
	chunkBits  = 10
	shards     = 64
	firstSlots = 8
	maxKeys    = 1 << 30
)

func newStateTable(sp *Space, account *memory.Account) stateTable {
	s := stateTable{account: account, stride: 1 + sp.words}
	slots := make([]uint64, shards*firstSlots)
	for i := range s.shards {
		s.shards[i].slots = slots[i*firstSlots:][:firstSlots]
	}
	return s
}

func (s *stateTable) record(n uint32) []uint64 {
	at := int(n&(1<<chunkBits-1)) * s.stride
	return s.chunks[n>>chunkBits][at : at+s.stride]
}

// word returns the caller's word of a record.
func (s *stateTable) word(n uint32) *uint64 {
	return &s.chunks[n>>chunkBits][int(n&(1<<chunkBits-1))*s.stride]
}

func (s *stateTable) key(n uint32) key {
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
func (s *stateTable) slot(k key, hash uint32) *uint64 {
	slots := s.shards[hash%shards].slots
	for i := int(hash / shards); ; i++ {
		slot := &slots[i&(len(slots)-1)]
		if *slot == 0 || uint32(*slot>>32) == hash && s.key(uint32(*slot)-1) == k {
			return slot
		}
	}
}

// find returns the number of a key.
func (s *stateTable) find(k key) (n uint32, found bool) {
	slot := *s.slot(k, k.hash())
	return uint32(slot) - 1, slot != 0
}

// add returns the number of a key, which is new if it was not there. There must be room for it.
func (s *stateTable) add(k key) (n uint32, isNew bool) {
	hash := k.hash()
	slot := s.slot(k, hash)
	if *slot != 0 {
		return uint32(*slot) - 1, false
	}
	n = s.count
	s.count++
	*slot = uint64(hash)<<32 | uint64(s.count)
	words := k.words()
	for i, r := 1, s.record(n); i < len(r); i++ {
		r[i] = words[(i-1)&3]
	}
	sh := &s.shards[hash%shards]
	sh.count++
	if 8*sh.count > 5*len(sh.slots) {
		s.grow(sh)
	}
	return n, true
}

func (s *stateTable) grow(sh *shard) {
	slots := make([]uint64, 2*len(sh.slots))
	for _, slot := range sh.slots {
		if slot == 0 {
			continue
		}
		i := int(slot >> 32 / shards)
		for slots[i&(len(slots)-1)] != 0 {
			i++
		}
		slots[i&(len(slots)-1)] = slot
	}
	s.gained, s.dropped = s.gained+8*len(slots), s.dropped+8*len(sh.slots)
	sh.slots = slots
}

// makeRoom lets one state's neighbours be added, or returns [memory.ErrFull].
func (s *stateTable) makeRoom() error {
	if len(s.chunks)<<chunkBits >= int(s.count)+maxSlides && s.gained == 0 {
		return nil
	}
	if s.count > maxKeys {
		return memory.ErrFull
	}
	if err := s.account.Take(s.gained); err != nil {
		return err
	}
	s.account.Give(s.dropped)
	s.gained, s.dropped = 0, 0
	if len(s.chunks)<<chunkBits >= int(s.count)+maxSlides {
		return nil
	}
	if err := s.account.Take(8 * s.stride << chunkBits); err != nil {
		return err
	}
	s.chunks = append(s.chunks, make([]uint64, s.stride<<chunkBits))
	return nil
}
