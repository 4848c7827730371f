package lotsearch

import (
	"math/bits"
	"slices"
)

// A stateTable is a hash table that numbers keys in the order that they are added, and
// keeps one word of the caller's with each. Its records lie in chunks and its index in
// shards, so it grows in small steps, with no long pause and no doubling of its memory.
type stateTable struct {
	account *Account
	stride  int        // the words in a record: the caller's, then the key's
	chunks  [][]uint64 // of records
	shards  [shards]shard
	count   uint32
	// The bytes that the table has gained and dropped since the account last heard.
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

func newStateTable(sp *Space, account *Account) stateTable {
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

// makeRoom lets one state's neighbours be added, or returns [ErrFull].
func (s *stateTable) makeRoom() error {
	if s.count > maxKeys {
		return ErrFull
	}
	if len(s.chunks)<<chunkBits < int(s.count)+maxSlides {
		s.chunks = append(s.chunks, make([]uint64, s.stride<<chunkBits))
		s.gained += 8 * s.stride << chunkBits
	}
	if err := s.account.Take(s.gained); err != nil {
		return err
	}
	s.account.Give(s.dropped)
	s.gained, s.dropped = 0, 0
	return nil
}

// A key is a state in as few bits as the vehicles' ranges allow. It is a struct
// and not an array so that it stays in registers.
type key struct{ a, b, c, d uint64 }

func (sp *Space) layOutKeys() {
	word, shift := 0, 0
	for i := range sp.Vehicles {
		v := &sp.Vehicles[i]
		width := bits.Len8(v.Max - v.Min)
		if shift+width > 64 {
			word, shift = word+1, 0
		}
		v.word, v.shift, v.mask = uint8(word), uint8(shift), 1<<width-1
		shift += width
	}
	sp.words = word + 1
}

// moved returns the key with a vehicle slid from one offset to another.
func (k key) moved(v *Vehicle, from, to uint8) key {
	change := (uint64(to) - uint64(from)) << (v.shift & 63)
	switch v.word {
	case 0:
		k.a += change
	case 1:
		k.b += change
	case 2:
		k.c += change
	default:
		k.d += change
	}
	return k
}

func (k key) words() [4]uint64 { return [4]uint64{k.a, k.b, k.c, k.d} }

// field returns the vehicle's part of a key.
func (v *Vehicle) field(words *[4]uint64) uint8 { return uint8(words[v.word&3]>>(v.shift&63)) & v.mask }

func (k key) hash() uint32 {
	high, low := bits.Mul64(k.a^k.c*0xd6e8feb86659fd93^0x9e3779b97f4a7c15, k.b^k.d*0xa0761d6478bd642f^0xe7037ed1a0b428db)
	return uint32((high ^ low) * 0x9e3779b97f4a7c15 >> 32)
}

func (sp *Space) pack(s *State) (k key) {
	for i := range sp.Vehicles {
		k = k.moved(&sp.Vehicles[i], sp.Vehicles[i].Min, s[i])
	}
	return k
}

func (sp *Space) unpack(k key, s *State) {
	words := k.words()
	for i := range sp.Vehicles {
		v := &sp.Vehicles[i]
		s[i] = v.Min + v.field(&words)
	}
}

// slideBetween returns the slide from one key to its neighbour.
func (sp *Space) slideBetween(from, to key) Slide {
	changed, after := from.words(), to.words()
	for i := range changed {
		changed[i] ^= after[i]
	}
	i := slices.IndexFunc(sp.Vehicles, func(v Vehicle) bool { return v.field(&changed) != 0 })
	return Slide{uint8(i), sp.Vehicles[i].Min + sp.Vehicles[i].field(&after)}
}
