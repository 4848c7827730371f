package states

import (
	"math/bits"
	"slices"
)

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
