package states

import "budge/game/anylot"

// A Bounder computes the bound by ranges of travel. Give each vehicle a range
// about its offset, at one move for each side that it goes to, so that the
// player's holds the goal and every square that is swept can be left by the
// vehicle on it. The ranges that a winning line covers are such a choice, so no
// line is shorter than the cheapest.
//
// A Bounder is for one goroutine at a time.
type Bounder struct {
	*Yard
	state     State
	on        owners
	low, high State // the ranges so far
	// involved holds the vehicles that the last question met, as bits.
	involved uint64
	demands  []demand
	trail    []saved
	choices  int // how many it has tried in all
}

// A demand asks a vehicle to get off a square, by going back to one offset or forth to another.
type demand struct {
	vehicle     uint8
	back, forth int8
}

// saved is a range as it was before it grew.
type saved struct{ vehicle, low, high uint8 }

// MostBound is the largest that the bound can be, if there is any choice of ranges.
const MostBound = 2 * anylot.MaxVehicles

// NewBounder returns a bounder for the states of a yard.
func NewBounder(y *Yard) *Bounder { return &Bounder{Yard: y} }

// Load sets the state that later questions are about.
func (b *Bounder) Load(s *State) {
	b.state, b.low, b.high = *s, *s, *s
	b.on.fill(b.Yard, s)
}

// Within reports whether the bound is at most some moves.
func (b *Bounder) Within(moves int) bool {
	b.involved = 1
	if b.Goal < b.Vehicles[0].Min || b.Goal > b.Vehicles[0].Max {
		return false
	}
	b.demands = b.demands[:0]
	left := moves - b.extend(0, b.Goal)
	ok := left >= 0 && b.meet(0, left)
	b.undo(0)
	return ok
}

// extend grows a vehicle's range to hold an offset, and those of the vehicles
// that it pushes along its lane. It returns the cost, and adds the demands on
// the vehicles that lie across the way.
func (b *Bounder) extend(vehicle, to uint8) (cost int) {
	v := &b.Vehicles[vehicle]
	low, high := b.low[vehicle], b.high[vehicle]
	var first, end uint8
	switch {
	case to < low:
		first, end = to, low
		b.low[vehicle] = to
		if low == b.state[vehicle] {
			cost = 1
		}
	case to > high:
		first, end = high+v.Length, to+v.Length
		b.high[vehicle] = to
		if high == b.state[vehicle] {
			cost = 1
		}
	default:
		return 0
	}
	b.trail = append(b.trail, saved{vehicle, low, high})
	across := int8(v.Across())
	for _, owner := range b.on[v.Lane][first:end] {
		if owner != Nobody && b.Vehicles[owner].Lane != v.Lane {
			b.involved |= 1 << owner
			b.demands = append(b.demands, demand{owner, across - int8(b.Vehicles[owner].Length), across + 1})
		}
	}
	if behind := v.Behind; to < low && behind != Nobody && b.low[behind]+b.Vehicles[behind].Length > to {
		b.involved |= 1 << behind
		cost += b.extend(behind, to-b.Vehicles[behind].Length)
	}
	if ahead := v.Ahead; to > high && ahead != Nobody && b.high[ahead] < to+v.Length {
		b.involved |= 1 << ahead
		cost += b.extend(ahead, to+v.Length)
	}
	return cost
}

func (b *Bounder) undo(to int) {
	for i := len(b.trail) - 1; i >= to; i-- {
		old := b.trail[i]
		b.low[old.vehicle], b.high[old.vehicle] = old.low, old.high
	}
	b.trail = b.trail[:to]
}

// meet reports whether the demands from first on can be met for some moves.
// It leaves the ranges that it grew for its caller to undo.
func (b *Bounder) meet(first, moves int) bool {
	// First come the demands that leave no choice. Each vehicle with a choice that has yet to move costs one at least.
	var unmoved uint64
	choice := -1
	for i := first; i < len(b.demands); i++ {
		d := b.demands[i]
		if b.met(d) {
			continue
		}
		v := &b.Vehicles[d.vehicle]
		switch canBack, canForth := d.back >= int8(v.Min), d.forth <= int8(v.Max); {
		case canBack && canForth:
			continue
		case canBack:
			moves -= b.extend(d.vehicle, uint8(d.back))
		case canForth:
			moves -= b.extend(d.vehicle, uint8(d.forth))
		default:
			return false
		}
		if moves < 0 {
			return false
		}
	}
	spare := moves
	for i := len(b.demands) - 1; i >= first; i-- {
		d := b.demands[i]
		if b.met(d) {
			continue
		}
		choice = i
		if b.low[d.vehicle] == b.high[d.vehicle] && unmoved>>d.vehicle&1 == 0 {
			unmoved |= 1 << d.vehicle
			spare--
		}
	}
	if choice < 0 || spare < 0 {
		return spare >= 0
	}
	b.choices++
	d, demands, trail := b.demands[choice], len(b.demands), len(b.trail)
	for _, to := range [2]int8{d.back, d.forth} {
		left := moves - b.extend(d.vehicle, uint8(to))
		if left >= 0 && b.meet(choice+1, left) {
			return true
		}
		b.demands = b.demands[:demands]
		b.undo(trail)
	}
	return false
}

func (b *Bounder) met(d demand) bool {
	return int8(b.low[d.vehicle]) <= d.back || int8(b.high[d.vehicle]) >= d.forth
}
