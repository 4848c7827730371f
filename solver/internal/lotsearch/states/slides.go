package states

import (
	"math/bits"

	"budge/game/anylot"
)

// maxSlides is as many as a state can have.
const maxSlides = anylot.MaxVehicles * (side - 2)

// Taken returns the squares under walls and vehicles.
func (sp *Space) Taken(s *State) Lanes {
	taken := sp.walls
	for i := range sp.Vehicles {
		taken.Flip(&sp.Vehicles[i], s[i])
	}
	return taken
}

// Flip adds the squares under a vehicle, or takes them out.
func (l *Lanes) Flip(v *Vehicle, offset uint8) {
	l[v.Lane%(2*side)] ^= v.Body(offset)
	for square := offset; square < offset+v.Length; square++ {
		l[v.Crossing(square)] ^= 1 << v.Across()
	}
}

// AllVehicles returns the set of all vehicles, as bits.
func (sp *Space) AllVehicles() uint64 { return 1<<len(sp.Vehicles) - 1 }

// neighbours calls visit for each state that one of some vehicles can slide to.
func (sp *Space) neighbours(k key, vehicles uint64, visit func(next key, slide Slide)) {
	var s State
	sp.unpack(k, &s)
	taken := sp.Taken(&s)
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		i := uint8(bits.TrailingZeros64(vehicles))
		v := &sp.Vehicles[i]
		first, last := v.Room(&taken, s[i])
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
