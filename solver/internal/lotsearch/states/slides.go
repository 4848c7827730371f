package states

import (
	"math/bits"

	"budge/game/anylot"
)

// mostSlides is as many as a state can have.
const mostSlides = anylot.MaxVehicles * (side - 2)

// taken returns the squares under walls and vehicles.
func (y *Yard) taken(s *State) lanes {
	taken := y.walls
	for i, v := range y.Vehicles {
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

// everyone returns the set of all vehicles, as bits.
func (y *Yard) everyone() uint64 { return 1<<len(y.Vehicles) - 1 }

// neighbours calls visit for each state that one of some vehicles can slide to.
func (y *Yard) neighbours(k key, vehicles uint64, visit func(next key, slide Slide)) {
	var s State
	y.unpack(k, &s)
	taken := y.taken(&s)
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		i := uint8(bits.TrailingZeros64(vehicles))
		v := &y.Vehicles[i]
		first, last := v.room(&taken, s[i])
		for to := first; to <= last; to++ {
			if to != s[i] {
				visit(k.moved(v, s[i], to), Slide{i, to})
			}
		}
	}
}

func (y *Yard) wins(k key) bool {
	player := &y.Vehicles[0]
	return player.Min+uint8(k.a)&player.mask == y.Goal
}
