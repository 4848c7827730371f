package novelty

import (
	"math/bits"

	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
)

// A placeSet is a set of places. A place is a vehicle at an offset, so a state is
// a set with one place for each vehicle.
type placeSet [anylot.MaxVehicles / vehiclesPerWord]uint64

const (
	vehiclesPerWord = 64 / side
	placeSetBytes   = 8 * len(placeSet{})
)

func placesOf(s *states.State, vehicles int) (places placeSet) {
	for i, offset := range s[:vehicles] {
		places.add(uint8(i), offset)
	}
	return places
}

func (p *placeSet) add(vehicle, offset uint8) {
	p[vehicle/vehiclesPerWord] |= 1 << (vehicle%vehiclesPerWord*side + offset)
}

// A pairSet holds, for each vehicle and offset, the places that have been seen together with it.
type pairSet [][side]placeSet

// add records the pairs that a slide makes with the places of the other vehicles,
// and reports whether any of them is new.
func (p pairSet) add(slide states.Slide, before *placeSet) (novel bool) {
	seen := &p[slide.Vehicle][slide.To]
	for word := range (len(p) + vehiclesPerWord - 1) / vehiclesPerWord {
		fresh := before[word] &^ seen[word]
		if word == int(slide.Vehicle/vehiclesPerWord) {
			fresh &^= (1<<side - 1) << (slide.Vehicle % vehiclesPerWord * side)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			place := 64*word + bits.TrailingZeros64(fresh)
			seen[word] |= fresh & -fresh
			p[place/side][place%side].add(slide.Vehicle, slide.To)
			novel = true
		}
	}
	return novel
}
