package states

import (
	"math/bits"

	"budge/game/anylot"
)

// maxSlides is as many as a state can have.
const maxSlides = anylot.MaxVehicles * (side - 2)

// taken returns the squares under walls and vehicles.
func (sp *Space) taken(s *State) lanes {
	taken := sp.walls
	for i, v := range sp.Vehicles {
		taken.flip(v, s[i])
	}
	return taken
}

// flip adds the squares under a vehicle, or takes them out.
func (l *lanes) flip(v Vehicle, offset uint8) {
	l[v.Lane%(2*side)] ^= v.body(offset)
	for square := offset; square < offset+v.Length; square++ {
		l[v.crossing(square)] ^= 1 << v.Across()
	}
}

// room returns the first and last offsets to which a vehicle can slide.
func (v Vehicle) room(taken *lanes, offset uint8) (first, last uint8) {
	lane := taken[v.Lane%(2*side)]
	first = uint8(bits.Len32(lane & (1<<(offset&31) - 1)))
	return first, offset + uint8(bits.TrailingZeros32(lane>>((offset+v.Length)&31)))
}

// allVehicles returns the set of all vehicles, as bits.
func (sp *Space) allVehicles() uint64 { return 1<<len(sp.Vehicles) - 1 }

// neighbours calls visit for each state that one of some vehicles can slide to.
func (sp *Space) neighbours(k key, vehicles uint64, visit func(next key, slide Slide)) {
	var s State
	sp.unpack(k, &s)
	taken := sp.taken(&s)
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		i := uint8(bits.TrailingZeros64(vehicles))
		v := &sp.Vehicles[i]
		first, last := v.room(&taken, s[i])
		for to := first; to <= last; to++ {
			if to != s[i] {
				visit(k.moved(v, s[i], to), Slide{i, to})
			}
		}
	}
}

func (sp *Space) wins(k key) bool {
	player := &sp.Vehicles[0]
	return player.Min+uint8(k.a)&player.mask == sp.Goal
}
