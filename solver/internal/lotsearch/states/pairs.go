package states

import (
	"math/bits"

	"budge/game/anylot"
)

// Pairs finds out most trapped lots without listing their states. It collects
// the pairs of offsets that two vehicles may have at one time, starting with
// those of the start. A slide of one square is allowed if every other vehicle
// can be out of its way, in places that go together. That takes in every pair
// of every reachable state, so if the player never gets to the goal, it is trapped.
type Pairs struct {
	*Yard
	with  pairing
	next  int // the vehicle to try
	quiet int // how many in a row have added nothing
}

// A pairing is a set of pairs of offsets: for a vehicle at an offset, its company.
type pairing [][side]company

const companyBytes = 2 * anylot.MaxVehicles

// company holds the offsets that each vehicle may have, as bits.
type company [anylot.MaxVehicles]uint16

// NewPairs starts from the pairs of the yard's start.
func NewPairs(y *Yard) *Pairs {
	p := &Pairs{Yard: y, with: make(pairing, len(y.Vehicles))}
	for i := range y.Vehicles {
		for j := range y.Vehicles {
			p.with[i][y.Start[i]][j] = 1 << y.Start[j]
		}
	}
	return p
}

// Step tries one vehicle's slides. It is done once the player is known to be trapped, or will never be.
func (p *Pairs) Step() (trapped, done bool) {
	i, v := p.next, p.Vehicles[p.next]
	p.next = (p.next + 1) % len(p.Vehicles)
	p.quiet++
	for from := v.Min; from < v.Max; from++ {
		p.slide(i, from, from+1, from+v.Length)
	}
	for from := v.Max; from > v.Min; from-- {
		p.slide(i, from, from-1, from-1)
	}
	if p.with[0][p.Goal][0] != 0 {
		return false, true
	}
	return p.quiet >= len(p.Vehicles), p.quiet >= len(p.Vehicles)
}

// slide adds the pairs that follow from a vehicle's entering a square.
func (p *Pairs) slide(vehicle int, from, to, square uint8) {
	v, may := p.Vehicles[vehicle], p.with[vehicle][from]
	if may[vehicle] == 0 {
		return
	}
	var narrowed uint64
	for j, other := range p.Vehicles {
		var blocking uint16
		switch {
		case j == vehicle:
		case other.Lane == v.Lane:
			blocking = other.covering(square)
		case other.Lane == v.crossing(square):
			blocking = other.covering(v.Across())
		}
		if may[j]&blocking != 0 {
			may[j] &^= blocking
			narrowed |= 1 << j
		}
	}
	if !p.agree(&may, narrowed) {
		return
	}
	may[vehicle] = 1 << to
	for j := range p.Vehicles {
		for fresh := may[j] &^ p.with[vehicle][to][j]; fresh != 0; fresh &= fresh - 1 {
			p.with[j][bits.TrailingZeros16(fresh)][vehicle] |= 1 << to
			p.quiet = 0
		}
		p.with[vehicle][to][j] |= may[j]
	}
}

// covering returns the offsets, as bits, at which the vehicle is on a square of its lane.
func (v Vehicle) covering(square uint8) uint16 {
	return uint16(uint64(v.body(0)) << (square + 1) >> v.Length)
}

// agree strikes out each offset that goes with none left to a narrowed vehicle.
// It reports whether every vehicle still has one.
func (p *Pairs) agree(may *company, narrowed uint64) bool {
	for narrowed != 0 {
		j := bits.TrailingZeros64(narrowed)
		narrowed &^= 1 << j
		if may[j] == 0 {
			return false
		}
		var allowed company
		for rest := may[j]; rest != 0; rest &= rest - 1 {
			for k, offsets := range p.with[j][bits.TrailingZeros16(rest)][:len(p.Vehicles)] {
				allowed[k] |= offsets
			}
		}
		for k := range p.Vehicles {
			if may[k]&^allowed[k] != 0 {
				may[k] &= allowed[k]
				narrowed |= 1 << k
			}
		}
	}
	return true
}
