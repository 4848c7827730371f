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
	uses     []int
	runLimit int // the most nodes of this run
	hasWon   bool
}

// NewNovelty prepares a search from a start that is not at the goal.
func NewNovelty(sp *Space, seed uint64, account *Account) *Novelty {
	return &Novelty{
		space: sp, plan: newRelaxedPlan(sp), random: rand.New(rand.NewPCG(seed, 0)),
		runLimit: firstRunLimit,
		account:  account, open: NewQueue(account), uses: make([]int, len(sp.Vehicles)),
	}
}

// Uses returns, for each vehicle, the number of relaxed plans so far that have moved it.
func (s *Novelty) Uses() []int { return s.uses }

// Step expands up to some states, and returns a winning line if it finds one. The
// next call then begins to look for another. The error is [memory.ErrFull] or nil.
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
		first, last := s.space.Vehicles[i].Room(&taken, state[i])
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
		if err := s.account.Take(len(s.space.Vehicles) * noveltySide * placeSetBytes); err != nil {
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
	vehiclesPerWord = 64 / noveltySide
	placeSetBytes   = 8 * len(placeSet{})
)

func placesOf(s *State, vehicles int) (places placeSet) {
	for i, offset := range s[:vehicles] {
		places.add(uint8(i), offset)
	}
	return places
}

func (p *placeSet) add(vehicle, offset uint8) {
	p[vehicle/vehiclesPerWord] |= 1 << (vehicle%vehiclesPerWord*noveltySide + offset)
}

// A pairSet holds, for each vehicle and offset, the places that have been seen together with it.
type pairSet [][noveltySide]placeSet

// add records the pairs that a slide makes with the places of the other vehicles,
// and reports whether any of them is new.
func (p pairSet) add(slide Slide, before *placeSet) (novel bool) {
	seen := &p[slide.Vehicle][slide.To]
	for word := range (len(p) + vehiclesPerWord - 1) / vehiclesPerWord {
		fresh := before[word] &^ seen[word]
		if word == int(slide.Vehicle/vehiclesPerWord) {
			fresh &^= (1<<noveltySide - 1) << (slide.Vehicle % vehiclesPerWord * noveltySide)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			place := 64*word + bits.TrailingZeros64(fresh)
			seen[word] |= fresh & -fresh
			p[place/noveltySide][place%noveltySide].add(slide.Vehicle, slide.To)
			novel = true
		}
	}
	return novel
}
