package lotsearch

import (
	"math/bits"

	"budge/game/lot"
)

const noveltySide = lot.MaxSide

// A relaxedPlan is the FF heuristic (Hoffmann and Nebel, 2001). It wins an easier
// game, in which a square that a vehicle has left stays free for good. The plan
// is the chain of blockers that a person would trace:
//
//	. . . a .
//	x x . a .    x waits for a to go down, and a waits for b to go left.
//	. . b b .
//	. . . . .
//
// Its length estimates the moves left, but is not a lower bound.
type relaxedPlan struct {
	*Space
	inLane [2 * noveltySide]uint64 // the vehicles of each lane, as bits

	state *State
	// low and high are each vehicle's range of offsets: while the ranges grow, all
	// that it can reach, and after that, all that the plan needs.
	low, high State
	// back and forth hold, as bits, the vehicles that the plan moves each way.
	back, forth uint64

	// These are about the vehicles that lie across a lane, by its squares.
	crossed    Lanes // where there is one
	blocked    Lanes // where it cannot get off yet
	leavesBack Lanes // where it first got off by sliding back
	crosser    [2 * noveltySide][noveltySide]uint8
}

func newRelaxedPlan(sp *Space) *relaxedPlan {
	r := &relaxedPlan{Space: sp}
	for i, v := range sp.Vehicles {
		r.inLane[v.Lane] |= 1 << i
	}
	return r
}

// solve makes the plan for a state, and returns its number of moves. It reports
// false if even the easier game cannot be won.
func (r *relaxedPlan) solve(s *State) (moves int, ok bool) {
	r.load(s)
	for todo := r.AllVehicles(); r.Goal < r.low[0] || r.Goal > r.high[0]; {
		if todo == 0 {
			return 0, false
		}
		todo = r.growLayer(todo)
	}
	r.low, r.high, r.back, r.forth = *s, *s, 0, 0
	r.require(0, r.Goal)
	return bits.OnesCount64(r.back) + bits.OnesCount64(r.forth), true
}

func (r *relaxedPlan) load(s *State) {
	r.state, r.low, r.high = s, *s, *s
	r.crossed, r.leavesBack = Lanes{}, Lanes{}
	for i := range r.Vehicles {
		v := &r.Vehicles[i]
		across := v.Across()
		for square, end := s[i], s[i]+v.Length; square < end; square++ {
			lane := v.Crossing(square)
			r.crossed[lane] |= 1 << across
			r.crosser[lane][across] = uint8(i)
		}
	}
	r.blocked = r.crossed
}

// growLayer grows the ranges of some vehicles over the squares that are free by
// now. It returns the vehicles that may be able to go farther as a result.
func (r *relaxedPlan) growLayer(todo uint64) (next uint64) {
	blocked := r.blocked
	for ; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		v := &r.Vehicles[i]
		first, last := v.Room(&blocked, r.state[i])
		if v.Behind != Nobody {
			first = max(first, r.low[v.Behind]+r.Vehicles[v.Behind].Length)
		}
		if v.Ahead != Nobody {
			last = min(last, r.high[v.Ahead]-v.Length)
		}
		if first == r.low[i] && last == r.high[i] {
			continue
		}
		next |= r.inLane[v.Lane] &^ (1 << i)
		// A vehicle cannot leave the squares that it covers at both ends of its range.
		freed := v.Body(r.low[i]) & v.Body(r.high[i]) &^ (v.Body(first) & v.Body(last))
		r.low[i], r.high[i] = first, last
		for ; freed != 0; freed &= freed - 1 {
			square := uint8(bits.TrailingZeros32(freed))
			lane := v.Crossing(square)
			r.blocked[lane] &^= 1 << v.Across()
			if square >= first+v.Length {
				r.leavesBack[lane] |= 1 << v.Across()
			}
			next |= r.inLane[lane]
		}
	}
	return next
}

// require adds to the plan that a vehicle reaches an offset, and that whatever is in its way leaves.
func (r *relaxedPlan) require(vehicle, to uint8) {
	v := &r.Vehicles[vehicle]
	var first, end uint8 // the squares that it enters
	switch {
	case to < r.low[vehicle]:
		first, end = to, r.low[vehicle]
		r.low[vehicle] = to
		r.back |= 1 << vehicle
		if b := v.Behind; b != Nobody && r.low[b]+r.Vehicles[b].Length > to {
			r.require(b, to-r.Vehicles[b].Length)
		}
	case to > r.high[vehicle]:
		first, end = r.high[vehicle]+v.Length, to+v.Length
		r.high[vehicle] = to
		r.forth |= 1 << vehicle
		if a := v.Ahead; a != Nobody && r.high[a] < end {
			r.require(a, end)
		}
	}
	for inTheWay := r.crossed[v.Lane] & (1<<end - 1<<first); inTheWay != 0; inTheWay &= inTheWay - 1 {
		square := bits.TrailingZeros32(inTheWay)
		blocker := r.crosser[v.Lane][square]
		if r.leavesBack[v.Lane]>>square&1 != 0 {
			r.require(blocker, v.Across()-r.Vehicles[blocker].Length)
		} else {
			r.require(blocker, v.Across()+1)
		}
	}
}

// prefers reports whether a slide goes the way that the plan moves its vehicle.
func (r *relaxedPlan) prefers(slide Slide) bool {
	way := r.forth
	if slide.To < r.state[slide.Vehicle] {
		way = r.back
	}
	return way>>slide.Vehicle&1 != 0
}
