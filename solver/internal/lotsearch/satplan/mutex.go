package satplan

import (
	"math/bits"

	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/sat"
)

// AddMutexes tells the search what a finished pair analysis has proved. If one
// vehicle cannot be at an offset while another is at its start, then a range of the
// first that holds that offset needs a range of the second that makes it possible.
// The formula implies as much, but the solver would take many conflicts to learn it.
func (m *encoding) AddMutexes(pairs *states.PairAnalysis) {
	for i, r := range m.timelines {
		for j, other := range m.timelines {
			if i == j {
				continue
			}
			// Going outwards from the start, an offset needs a clause only if it asks for something else than the one before.
			for _, step := range [2]int{-1, 1} {
				previous := [2]sat.Lit{sat.True, sat.True}
				for at := r.start + step; at >= r.first && at <= r.last; at += step {
					ways := other.rangeHoldsOneOf(pairs.Partners(i, at, j))
					if ways != previous {
						m.Add(r.rangeHolds(at).Not(), ways[0], ways[1])
					}
					previous = ways
				}
			}
		}
	}
}

func (r *timeline) rangeHolds(offset int) sat.Lit {
	if offset < r.start {
		return r.low.atMost(offset)
	}
	return r.high.atLeast(offset)
}

// rangeHoldsOneOf returns two literals, one of which is true if the vehicle's range
// holds any of some offsets: the nearest of them on each side of its start.
func (r *timeline) rangeHoldsOneOf(offsets uint16) [2]sat.Lit {
	if offsets>>r.start&1 != 0 {
		return [2]sat.Lit{sat.True, sat.True}
	}
	below := bits.Len16(offsets&(1<<r.start-1)) - 1
	above := r.start + bits.TrailingZeros16(offsets>>r.start)
	return [2]sat.Lit{r.low.atMost(below), r.high.atLeast(above)}
}
