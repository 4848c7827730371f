package lotsearch

import (
	"budge/game/lot"
)

// A Heuristic computes an admissible, consistent lower bound for A*, by solving a relaxed
// problem that ignores the order of moves.
//
// Each vehicle is given a range of offsets around its own, and costs one move for each
// side that the range extends to. The player's range must hold the goal, and a vehicle on
// a square that a range sweeps must have the range to get off it:
//
//	. . . a .
//	x x . a .    x sweeps a's square. a can get off it only by going down,
//	. . b b .    which sweeps b's square. So x, a and b each move: the bound is 3.
//	. . . . .
//
// The ranges that a winning line covers meet these rules, so no line is shorter than the
// cheapest choice, which is found by branch and bound.
//
// A Heuristic is for one goroutine at a time.
type Heuristic struct {
	*Space
	state     State
	on        owners
	low, high State // the ranges so far
	// involved holds, as bits, the vehicles that the last call of Within looked at.
	involved uint64
	demands  []demand
	trail    []saved
	choices  int // how many it has tried in all
}

// A demand says that a vehicle must get off a square: its range must reach the offset
// back, or the offset forth.
type demand struct {
	vehicle     uint8
	back, forth int8
}

// saved is a range as it was before it grew.
type saved struct{ vehicle, low, high uint8 }

// MaxHeuristic is the largest that the bound can be, if there is any choice of ranges.
const MaxHeuristic = 2 * lot.MaxVehicles

// Load sets the state that later questions are about.
func (h *Heuristic) Load(s *State) {
	h.state, h.low, h.high = *s, *s, *s
	h.on.fill(h.Space, s)
}

// Within reports whether the bound is at most some moves.
func (h *Heuristic) Within(moves int) bool {
	h.involved = 1
	if h.Goal < h.Vehicles[0].Min || h.Goal > h.Vehicles[0].Max {
		return false
	}
	h.demands = h.demands[:0]
	left := moves - h.extend(0, h.Goal)
	ok := left >= 0 && h.satisfy(0, left)
	h.undo(0)
	return ok
}

// extend grows a vehicle's range to hold an offset, and those of the vehicles
// that it pushes along its lane. It returns the cost, and adds the demands on
// the vehicles that lie across the way.
func (h *Heuristic) extend(vehicle, to uint8) (cost int) {
	v := &h.Vehicles[vehicle]
	low, high := h.low[vehicle], h.high[vehicle]
	var first, end uint8
	switch {
	case to < low:
		first, end = to, low
		h.low[vehicle] = to
		if low == h.state[vehicle] {
			cost = 1
		}
	case to > high:
		first, end = high+v.Length, to+v.Length
		h.high[vehicle] = to
		if high == h.state[vehicle] {
			cost = 1
		}
	default:
		return 0
	}
	h.trail = append(h.trail, saved{vehicle, low, high})
	across := int8(v.Across())
	for _, owner := range h.on[v.Lane][first:end] {
		if owner != Nobody && h.Vehicles[owner].Lane != v.Lane {
			h.involved |= 1 << owner
			h.demands = append(h.demands, demand{owner, across - int8(h.Vehicles[owner].Length), across + 1})
		}
	}
	if behind := v.Behind; to < low && behind != Nobody && h.low[behind]+h.Vehicles[behind].Length > to {
		h.involved |= 1 << behind
		cost += h.extend(behind, to-h.Vehicles[behind].Length)
	}
	if ahead := v.Ahead; to > high && ahead != Nobody && h.high[ahead] < to+v.Length {
		h.involved |= 1 << ahead
		cost += h.extend(ahead, to+v.Length)
	}
	return cost
}

func (h *Heuristic) undo(to int) {
	for i := len(h.trail) - 1; i >= to; i-- {
		old := h.trail[i]
		h.low[old.vehicle], h.high[old.vehicle] = old.low, old.high
	}
	h.trail = h.trail[:to]
}

// satisfy reports whether the demands from first on can be satisfied within some moves.
// It leaves the ranges that it grew for its caller to undo.
func (h *Heuristic) satisfy(first, moves int) bool {
	// First come the demands that leave no choice. Each vehicle with a choice that has yet to move costs one at least.
	var unmoved uint64
	choice := -1
	for i := first; i < len(h.demands); i++ {
		d := h.demands[i]
		if h.satisfied(d) {
			continue
		}
		v := &h.Vehicles[d.vehicle]
		switch canBack, canForth := d.back >= int8(v.Min), d.forth <= int8(v.Max); {
		case canBack && canForth:
			continue
		case canBack:
			moves -= h.extend(d.vehicle, uint8(d.back))
		case canForth:
			moves -= h.extend(d.vehicle, uint8(d.forth))
		default:
			return false
		}
		if moves < 0 {
			return false
		}
	}
	spare := moves
	for i := len(h.demands) - 1; i >= first; i-- {
		d := h.demands[i]
		if h.satisfied(d) {
			continue
		}
		choice = i
		if h.low[d.vehicle] == h.high[d.vehicle] && unmoved>>d.vehicle&1 == 0 {
			unmoved |= 1 << d.vehicle
			spare--
		}
	}
	if choice < 0 || spare < 0 {
		return spare >= 0
	}
	h.choices++
	d, demands, trail := h.demands[choice], len(h.demands), len(h.trail)
	for _, to := range [2]int8{d.back, d.forth} {
		left := moves - h.extend(d.vehicle, uint8(to))
		if left >= 0 && h.satisfy(choice+1, left) {
			return true
		}
		h.demands = h.demands[:demands]
		h.undo(trail)
	}
	return false
}

func (h *Heuristic) satisfied(d demand) bool {
	return int8(h.low[d.vehicle]) <= d.back || int8(h.high[d.vehicle]) >= d.forth
}
