package lotsearch

import (
	"math/bits"

	"budge/game/lot"
)

// A PairAnalysis proves most trapped lots trapped without listing their states. It is the
// h² reachability analysis of planning (Haslum and Geffner, 2000), with arc consistency.
//
// It collects the pairs of offsets that two vehicles may have at the same time, starting
// with those of the start. A slide of one square is allowed if every other vehicle has an
// offset that is out of its way, and those offsets are compatible with each other. The
// result includes every pair of every reachable state. So if it never has the player at
// the goal, the player is trapped.
type PairAnalysis struct {
	*Space
	with      pairTable
	next      int // the vehicle to try
	unchanged int // how many in a row have added nothing
}

// A pairTable is a set of pairs: table[v][o][w] holds the offsets that vehicle w may have
// while vehicle v is at offset o.
type pairTable [][side]offsetSets

// offsetSets holds the offsets that each vehicle may have, as bits.
type offsetSets [lot.MaxVehicles]uint16

// NewPairAnalysis starts from the pairs of the space's start.
func NewPairAnalysis(sp *Space) *PairAnalysis {
	p := &PairAnalysis{Space: sp, with: make(pairTable, len(sp.Vehicles))}
	for i := range sp.Vehicles {
		for j := range sp.Vehicles {
			p.with[i][sp.Start[i]][j] = 1 << sp.Start[j]
		}
	}
	return p
}

// Step tries one vehicle's slides, and reports whether the analysis is finished.
func (p *PairAnalysis) Step() (finished bool) {
	i, v := p.next, p.Vehicles[p.next]
	p.next = (p.next + 1) % len(p.Vehicles)
	p.unchanged++
	for from := v.Min; from < v.Max; from++ {
		p.slide(i, from, from+1, from+v.Length)
	}
	for from := v.Max; from > v.Min; from-- {
		p.slide(i, from, from-1, from-1)
	}
	return p.unchanged >= len(p.Vehicles)
}

// Trapped reports whether the finished analysis has proved the player trapped.
func (p *PairAnalysis) Trapped() bool { return p.with[0][p.Goal][0] == 0 }

// Partners returns, as bits, the offsets that the other vehicle may have while a
// vehicle is at an offset. The analysis must be finished.
func (p *PairAnalysis) Partners(vehicle, offset, other int) uint16 {
	return p.with[vehicle][offset][other]
}

// slide adds the pairs that follow from a vehicle's entering a square.
func (p *PairAnalysis) slide(vehicle int, from, to, square uint8) {
	v, may := p.Vehicles[vehicle], p.with[vehicle][from]
	if may[vehicle] == 0 {
		return
	}
	var narrowed uint64
	for j, other := range p.Vehicles {
		blocking := other.Touching(other.Shared(&v, 1<<square))
		if j != vehicle && may[j]&blocking != 0 {
			may[j] &^= blocking
			narrowed |= 1 << j
		}
	}
	if !p.propagate(&may, narrowed) {
		return
	}
	may[vehicle] = 1 << to
	for j := range p.Vehicles {
		for fresh := may[j] &^ p.with[vehicle][to][j]; fresh != 0; fresh &= fresh - 1 {
			p.with[j][bits.TrailingZeros16(fresh)][vehicle] |= 1 << to
			p.unchanged = 0
		}
		p.with[vehicle][to][j] |= may[j]
	}
}

// propagate enforces arc consistency, starting from the vehicles whose offsets were
// narrowed: it removes each offset that pairs with none of another vehicle's. It reports
// whether every vehicle still has an offset.
func (p *PairAnalysis) propagate(may *offsetSets, narrowed uint64) bool {
	for narrowed != 0 {
		j := bits.TrailingZeros64(narrowed)
		narrowed &^= 1 << j
		if may[j] == 0 {
			return false
		}
		var allowed offsetSets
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
