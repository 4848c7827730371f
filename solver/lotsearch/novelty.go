package lotsearch

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game/lot"
)

// This file finds a winning line for a lot of any size, though seldom the
// shortest. It is a best-first width search (Lipovetzky and Geffner, 2017).
//
// A greedy search would drown in the arrangements of vehicles that do not matter.
// This one keeps a state only if it is novel: the first, among states with about
// the same heuristic value, to have some two vehicles at some pair of offsets.
// That can lose every line, so finding none proves nothing.

const (
	// A slide's rank in the queue is the sum of these three. The lowest goes first.

	// rankPerMove is for each move of the relaxed plan before the slide.
	rankPerMove = 2
	// rankOffPlan is for a slide that the relaxed plan does not prefer.
	rankOffPlan = 50
	// rankNoise bounds a random term, so that no two runs are alike.
	rankNoise = 6

	// movesPerPairSet is how many heuristic values share a set of seen pairs.
	movesPerPairSet = 2
)

// A Novelty is a series of runs, each of which lasts until no novel state is left or it
// reaches a limit. Every slide can be taken back, so a run loses nothing by starting where
// the last one ended, and the new surroundings give it a new chance.
type Novelty struct {
	space   *Space
	plan    *relaxedPlan
	random  *rand.Rand
	account *Account

	prefix   []Slide // from the start to this run's first node
	nodes    []noveltyNode
	open     *Queue
	seen     []pairSet // by heuristic value
	uses     []int     // for each vehicle, the number of relaxed plans so far that have moved it
	runLimit int       // the most nodes of this run
	hasWon   bool
}

// NewNovelty prepares a search from a start that is not at the goal.
func NewNovelty(sp *Space, seed uint64, account *Account) *Novelty {
	return &Novelty{
		space: sp, plan: newRelaxedPlan(sp), random: rand.New(rand.NewPCG(seed, 0)),
		runLimit: firstRunLimit,
		account:  account, open: &Queue{account: account}, uses: make([]int, len(sp.Vehicles)),
	}
}

// Step expands up to some states, and returns a winning line if it finds one. The
// next call then begins to look for another. The error is [ErrFull] or nil.
func (s *Novelty) Step(expansions int) ([]Slide, error) {
	for range expansions {
		n := s.next()
		if n.state[0] == s.space.Goal {
			line := append(s.lineTo(n.parent), n.slide)
			s.prefix, s.hasWon = nil, true
			s.forget()
			return line, nil
		}
		if err := s.expand(n); err != nil {
			return nil, err
		}
	}
	return nil, s.open.Charge()
}

// next returns the node to expand: the best in the queue, or the first of a new run.
func (s *Novelty) next() noveltyNode {
	if len(s.nodes) == 0 {
		return noveltyNode{state: s.space.Start}
	}
	entry, ok := s.open.Pop()
	if ok && len(s.nodes) < s.runLimit {
		parent, slide := splitEntry(entry)
		n := noveltyNode{state: s.nodes[parent].state, slide: slide, parent: parent, depth: s.nodes[parent].depth + 1}
		n.state[slide.Vehicle] = slide.To
		return n
	}
	s.runLimit = min(s.runLimit+s.runLimit/4, maxNodes)
	last := len(s.nodes) - 1
	root := noveltyNode{state: s.nodes[last].state}
	s.prefix = s.lineTo(uint32(last))
	if len(s.prefix) > maxPrefix {
		root.state, s.prefix = s.space.Start, nil
	}
	s.forget()
	return root
}

// firstRunLimit ends an unlucky run early. Each later run may be a quarter longer.
const firstRunLimit = 15_000

// maxPrefix sends a search back to the start before its line would be slow to simplify.
const maxPrefix = 500

func (s *Novelty) forget() {
	s.nodes = s.nodes[:0]
	s.open.Clear()
	for _, pairs := range s.seen {
		clear(pairs)
	}
}

func (s *Novelty) lineTo(n uint32) []Slide {
	var line []Slide
	for ; n != 0; n = s.nodes[n].parent {
		line = append(line, s.nodes[n].slide)
	}
	slices.Reverse(line)
	return slices.Concat(s.prefix, line)
}

// expand stores a node, and queues its slides that lead to novel states.
func (s *Novelty) expand(n noveltyNode) error {
	if err := s.store(n); err != nil {
		return err
	}
	number := uint32(len(s.nodes) - 1)
	state := &s.nodes[number].state
	moves, ok := s.plan.solve(state)
	if !ok {
		return nil
	}
	for moved := s.plan.back | s.plan.forth; moved != 0; moved &= moved - 1 {
		s.uses[bits.TrailingZeros64(moved)]++
	}
	seen, err := s.pairsSeenAt(moves)
	if err != nil {
		return err
	}
	vehicles := len(s.space.Vehicles)
	places, taken := placesOf(state, vehicles), s.space.Taken(state)
	i := s.random.IntN(vehicles) // whichever is tried first is the likeliest to be novel
	for range vehicles {
		i++
		if i == vehicles {
			i = 0
		}
		if number != 0 && i == int(n.slide.Vehicle) {
			continue
		}
		v := &s.space.Vehicles[i]
		first, last := v.Room(taken[v.Lane], state[i])
		for to := first; to <= last; to++ {
			// A vehicle slides as far as it can, or as far as the plan needs.
			worthTrying := to == first || to == last || to == s.plan.low[i] || to == s.plan.high[i]
			slide := Slide{Vehicle: uint8(i), To: to}
			if to != state[i] && worthTrying && seen.add(slide, &places) {
				s.open.Push(s.rank(slide, moves, int(n.depth)), entryOf(number, slide))
			}
		}
	}
	return nil
}

func (s *Novelty) rank(slide Slide, planMoves, depth int) int {
	rank := rankPerMove*planMoves + s.random.IntN(rankNoise)
	if !s.plan.prefers(slide) {
		rank += rankOffPlan
	}
	if s.hasWon { // only a shorter line is of use now
		rank += depth / 2
	}
	return rank
}

func (s *Novelty) store(n noveltyNode) error {
	if old := cap(s.nodes); len(s.nodes) == old {
		size := max(2*old, 256)
		if err := s.account.Take(size * nodeBytes); err != nil {
			return err
		}
		s.nodes = append(make([]noveltyNode, 0, size), s.nodes...)
		s.account.Give(old * nodeBytes)
	}
	s.nodes = append(s.nodes, n)
	return nil
}

func (s *Novelty) pairsSeenAt(planMoves int) (pairSet, error) {
	i := planMoves / movesPerPairSet
	for len(s.seen) <= i {
		s.seen = append(s.seen, nil)
	}
	if s.seen[i] == nil {
		if err := s.account.Take(len(s.space.Vehicles) * side * placeSetBytes); err != nil {
			return nil, err
		}
		s.seen[i] = make(pairSet, len(s.space.Vehicles))
	}
	return s.seen[i], nil
}

// A noveltyNode is an expanded state.
type noveltyNode struct {
	state  State
	slide  Slide // from the parent
	depth  uint16
	parent uint32
}

const (
	nodeBytes = 64
	// maxNodes holds a run to 64 MB. A queue entry could name four times as many.
	maxNodes = 1 << 20
)

// An entry of the queue is a node's number and a slide from it, in 22 and 10 bits.
// Most entries never leave the queue, so their states are never built.
func entryOf(n uint32, slide Slide) uint32 {
	return n<<10 | uint32(slide.Vehicle)<<4 | uint32(slide.To)
}

func splitEntry(entry uint32) (n uint32, slide Slide) {
	return entry >> 10, Slide{Vehicle: uint8(entry >> 4 & 63), To: uint8(entry & 15)}
}

// A placeSet is a set of places. A place is a vehicle at an offset, so a state is
// a set with one place for each vehicle.
type placeSet [lot.MaxVehicles / vehiclesPerWord]uint64

const (
	vehiclesPerWord = 64 / side
	placeSetBytes   = 8 * len(placeSet{})
)

func placesOf(s *State, vehicles int) (places placeSet) {
	for i, offset := range s[:vehicles] {
		places.add(uint8(i), offset)
	}
	return places
}

func (p *placeSet) add(vehicle, offset uint8) {
	p[vehicle/vehiclesPerWord] |= 1 << (vehicle%vehiclesPerWord*side + offset)
}

// A pairSet holds, for each vehicle and offset, the places that have been seen together with it.
type pairSet [][side]placeSet

// add records the pairs that a slide makes with the places of the other vehicles,
// and reports whether any of them is new.
func (p pairSet) add(slide Slide, before *placeSet) (novel bool) {
	seen := &p[slide.Vehicle][slide.To]
	for word := range (len(p) + vehiclesPerWord - 1) / vehiclesPerWord {
		fresh := before[word] &^ seen[word]
		if word == int(slide.Vehicle/vehiclesPerWord) {
			fresh &^= (1<<side - 1) << (slide.Vehicle % vehiclesPerWord * side)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			place := 64*word + bits.TrailingZeros64(fresh)
			seen[word] |= fresh & -fresh
			p[place/side][place%side].add(slide.Vehicle, slide.To)
			novel = true
		}
	}
	return novel
}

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
	inLane [2 * side]uint64 // the vehicles of each lane, as bits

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
	crosser    [2 * side][side]uint8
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
		first, last := v.Room(blocked[v.Lane], r.state[i])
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
