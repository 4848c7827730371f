package lotsearch

import (
	"cmp"
	"slices"

	"budge/game/lot"
)

// AStar is A* from the start of a space, with the [Heuristic] evaluated lazily.
type AStar struct {
	*Space
	found     Bounds
	heuristic *Heuristic
	states    stateTable
	open      *Queue
}

// NewAStar prepares a search from a start that is not at the goal.
func NewAStar(sp *Space, account *Account) *AStar {
	return &AStar{Space: sp, heuristic: NewHeuristic(sp), states: newStateTable(sp, account), open: NewQueue(account)}
}

// States returns the number of states met so far.
func (s *AStar) States() int { return int(s.states.count) }

// Step visits the next few states in the queue, unless the search is over.
// It visits fewer if their bounds are slow to compute, so that it always returns soon.
// The error is [ErrFull] or nil.
func (s *AStar) Step(states int) (Bounds, error) {
	const choicesPerState = 40
	limit := s.heuristic.choices + choicesPerState*states
	for ; states > 0 && s.heuristic.choices < limit && s.found.Line == nil && !s.found.Trapped; states-- {
		if err := cmp.Or(s.states.makeRoom(), s.open.Charge()); err != nil {
			return s.found, err
		}
		if s.states.count == 0 {
			s.pushRoot()
		}
		n, ok := s.open.Pop()
		if !ok {
			s.found.Trapped = true
			break
		}
		s.visit(n)
	}
	return s.found, nil
}

// pushRoot queues the start, unless the relaxed problem has no solution, which means that
// the player is trapped. If it has one at the start, it has one in every reachable state.
func (s *AStar) pushRoot() {
	s.states.add(s.pack(&s.Start))
	s.heuristic.Load(&s.Start)
	if s.heuristic.Within(MaxHeuristic) {
		s.open.Push(0, 0)
	}
}

// load makes a state the heuristic's.
func (s *AStar) load(k key) {
	var state State
	s.unpack(k, &state)
	s.heuristic.Load(&state)
}

func (s *AStar) lineTo(n uint32) (line []Slide) {
	for n != 0 {
		parent := node(*s.states.word(n)).parent()
		line = append(line, s.slideBetween(s.states.key(parent), s.states.key(n)))
		n = parent
	}
	slices.Reverse(line)
	return line
}

// visit evaluates a state that has left the queue. If its heuristic is higher than the
// estimate that it was queued with, it goes back in. Otherwise it is expanded. Most states
// never leave the queue, and so are never evaluated.
func (s *AStar) visit(n uint32) {
	s.found.AtLeast = s.open.least
	word, k := s.states.word(n), s.states.key(n)
	at := node(*word)
	if at&closed != 0 || at.total() != s.open.least {
		return // it has been queued again since
	}
	s.load(k)
	switch {
	case !s.heuristic.Within(at.bound()):
		at = newNode(at.parent(), at.depth(), at.bound()+1)
		*word = uint64(at)
		s.open.Push(at.total(), n)
	case s.wins(k):
		s.found.Line = s.lineTo(n)
	default:
		*word |= uint64(closed)
		s.expand(n, k, at)
	}
}

// expand adds the neighbours of the state that is loaded in the heuristic. A slide
// lowers the bound by one at most, and not at all unless its vehicle is involved
// in showing that the bound is no lower.
func (s *AStar) expand(n uint32, k key, at node) {
	s.heuristic.Within(at.bound() - 1)
	involved := s.heuristic.involved
	s.neighbours(k, s.AllVehicles(), func(next key, slide Slide) {
		child := newNode(n, at.depth()+1, at.bound()-int(involved>>slide.Vehicle&1))
		m, isNew := s.states.add(next)
		word := s.states.word(m)
		if old := node(*word); !isNew {
			if old&closed != 0 || old.depth() <= child.depth() {
				return
			}
			child = newNode(n, child.depth(), max(child.bound(), old.bound()))
		}
		*word = uint64(child)
		s.open.Push(child.total(), m)
	})
}

// A node is the word that a search keeps with a state. It packs the state's parent, its
// depth (g), a lower bound on its heuristic (h), and whether it is closed.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth, bound int) node {
	return node(depth)<<40 | node(bound)<<32 | node(parent)
}
func (n node) parent() uint32 { return uint32(n) }
func (n node) bound() int     { return int(uint8(n >> 32)) }
func (n node) depth() int     { return int(n &^ closed >> 40) }

// total is the f of A*.
func (n node) total() int { return n.depth() + n.bound() }

// A Queue is a bucket queue of numbers: the least rank first, and within a
// rank the latest first. Each rank is a stack of blocks, which are reused.
type Queue struct {
	account   *Account
	tops      []*block // by rank
	least     int      // no lower rank has any
	spare     *block
	uncharged int // bytes allocated, and not yet taken from the account
}

const blockSize = 252 // which makes a block 1 KB

type block struct {
	under *block
	count int
	items [blockSize]uint32
}

// NewQueue returns an empty queue, whose memory [Queue.Charge] takes from an account.
func NewQueue(account *Account) *Queue { return &Queue{account: account} }

// Push adds a number.
func (q *Queue) Push(rank int, n uint32) {
	for len(q.tops) <= rank {
		q.tops = append(q.tops, nil)
	}
	top := q.tops[rank]
	if top == nil || top.count == blockSize {
		fresh := q.spare
		if fresh == nil {
			fresh = new(block)
			q.uncharged += 1 << 10
		}
		q.spare, fresh.under = fresh.under, top
		top, q.tops[rank] = fresh, fresh
	}
	top.items[top.count] = n
	top.count++
	q.least = min(q.least, rank)
}

// Pop takes out the first number, or reports false if there is none.
func (q *Queue) Pop() (n uint32, ok bool) {
	for q.least < len(q.tops) && q.tops[q.least] == nil {
		q.least++
	}
	if q.least == len(q.tops) {
		return 0, false
	}
	top := q.tops[q.least]
	top.count--
	if top.count == 0 {
		q.tops[q.least], top.under, q.spare = top.under, q.spare, top
	}
	return top.items[top.count], true
}

// Clear empties the queue, and keeps its blocks for reuse.
func (q *Queue) Clear() {
	for rank := range q.tops {
		for top := q.tops[rank]; top != nil; top = q.tops[rank] {
			q.tops[rank] = top.under
			top.count, top.under = 0, q.spare
			q.spare = top
		}
	}
}

// Charge takes the blocks allocated since its last call from the memory account.
func (q *Queue) Charge() error {
	uncharged := q.uncharged
	q.uncharged = 0
	return q.account.Take(uncharged)
}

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

// NewHeuristic returns a heuristic for the states of a space.
func NewHeuristic(sp *Space) *Heuristic { return &Heuristic{Space: sp} }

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
