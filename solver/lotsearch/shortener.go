package lotsearch

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game/lot"
)

// This file shortens a winning line by large neighbourhood search (Shaw, 1998).
//
// Each trial frees a few vehicles that get in each other's way, keeps the slides
// of all the others, and finds the fewest slides for the free ones by A*. A line
// of the same length is taken too, since another trial may be able to shorten it.
// It proves nothing: its lines are upper bounds.

const (
	// maxExpansions ends a trial that has freed too many vehicles.
	maxExpansions = 300
	// setupWork is the cost of a trial apart from its search, counted in expansions.
	setupWork = 100
)

// A Shortener holds a winning line, and keeps changing it without making it longer.
type Shortener struct {
	aStar
	line    []Slide
	size    int // how many vehicles to free
	stalled int
}

// NewShortener prepares a search. [Shortener.Start] must be called before its first step.
func NewShortener(sp *Space, seed uint64) *Shortener {
	s := &Shortener{size: 3}
	s.space, s.random, s.closed = sp, rand.New(rand.NewPCG(seed, 1)), map[subKey]struct{}{}
	return s
}

// Start replaces the line.
func (s *Shortener) Start(line []Slide) { s.line, s.stalled = s.space.Simplify(line), 0 }

// Stalled returns the number of trials since the line last got shorter.
func (s *Shortener) Stalled() int { return s.stalled }

// Step makes trials worth about some expansions, and returns the line.
func (s *Shortener) Step(work int) []Slide {
	for work > 0 {
		line := s.shuffled()
		slides := s.load(line, s.chooseFree(line))
		found, expansions := s.solve(min(slides, never-1), maxExpansions)
		work -= setupWork + expansions
		s.stalled++
		// The size settles where about half of the trials succeed.
		if found == nil {
			s.size = max(s.size-1, 2)
			continue
		}
		s.size = min(s.size+1, maxFree)
		found = s.space.Simplify(found)
		if len(found) < len(line) {
			s.stalled = 0
		}
		s.line = found
	}
	return s.line
}

// shuffled returns the line with its independent slides in a random order, so that
// no accident of their order stays in the free vehicles' way.
func (s *Shortener) shuffled() []Slide {
	paths := s.space.Paths(s.line)
	order := make([]int, 0, len(paths))
	for i, path := range paths {
		earliest := len(order)
		for earliest > 0 && !path.Meets(paths[order[earliest-1]]) {
			earliest--
		}
		order = slices.Insert(order, earliest+s.random.IntN(len(order)-earliest+1), i)
	}
	line := make([]Slide, len(order))
	for i, j := range order {
		line[i] = s.line[j]
	}
	return line
}

// chooseFree returns, as bits, a random vehicle of the line and some that are linked to it.
// Two vehicles are linked if the squares that they use in the line meet.
func (s *Shortener) chooseFree(line []Slide) (free uint64) {
	vehicles, used := s.space.Vehicles, s.squaresUsed(line)
	var linked uint64
	next := int(line[s.random.IntN(len(line))].Vehicle)
	for {
		free |= 1 << next
		squares := used[next]
		if s.random.IntN(4) == 0 { // now and then, take in a vehicle that keeps this one from going farther
			squares |= squares<<1 | squares>>1
		}
		for i := range vehicles {
			if vehicles[i].Shared(&vehicles[next], squares)&used[i] != 0 {
				linked |= 1 << i
			}
		}
		linked &^= free
		if linked == 0 || bits.OnesCount64(free) == s.size {
			return free
		}
		choices := listOf(linked)
		next = choices[s.random.IntN(len(choices))]
	}
}

// squaresUsed returns the squares of its lane that each vehicle is ever on.
func (s *Shortener) squaresUsed(line []Slide) (used [lot.MaxVehicles]uint32) {
	vehicles, start := s.space.Vehicles, &s.space.Start
	for i := range vehicles {
		used[i] = vehicles[i].Body(start[i])
	}
	for _, slide := range line {
		used[slide.Vehicle] |= vehicles[slide.Vehicle].Swept(start[slide.Vehicle], slide.To)
	}
	return used
}

const (
	// maxFree is as many vehicles as fit in a key.
	maxFree = 12
	// never is the cost of what cannot be done. It is more than a line's free vehicles are
	// allowed.
	never = 200
)

// A subproblem is a line with some vehicles freed. The other vehicles' slides are fixed,
// in their order, and the free ones may slide at any time between them. With b and c free:
//
//	the line        a+1  b-2  c+1  d+3  b+2  x+4
//	the subproblem  ...  a+1  ...  d+3  ...  x+4
type subproblem struct {
	space *Space
	free  []uint8
	fixed []Slide
	// stages has an entry for the time before each fixed slide that enters a free
	// vehicle's lane, and one for the end. The free vehicles lose nothing by waiting
	// through the other fixed slides, which can only give them more room.
	stages []stage
	// covers[f][offset][g] is the squares of free vehicle g's lane that f covers from an offset.
	covers [maxFree][side][maxFree]uint16
}

// A stage is a time at which the free vehicles may slide. Its arrays are by free vehicle.
type stage struct {
	done    int             // how many fixed slides have been made
	taken   [maxFree]uint32 // the squares of its lane under walls and fixed vehicles
	allowed [maxFree]uint16 // the offsets at which it may end the stage
	// cost is the fewest slides that it needs from each offset to the end, if it
	// were the only free vehicle. The sum of these is the heuristic.
	cost [maxFree][side]uint8
}

// load sets up the subproblem, and returns how many slides the line's free vehicles make.
func (p *subproblem) load(line []Slide, free uint64) (slides int) {
	sp := p.space
	p.free, p.fixed, p.stages = p.free[:0], p.fixed[:0], p.stages[:0]
	state, taken := sp.Start, sp.Taken(&sp.Start)
	for _, i := range listOf(free) {
		p.free = append(p.free, uint8(i))
		taken.Flip(&sp.Vehicles[i], state[i])
	}
	for _, slide := range line {
		if free>>slide.Vehicle&1 != 0 {
			continue
		}
		v, from := &sp.Vehicles[slide.Vehicle], state[slide.Vehicle]
		if st, matters := p.stageBefore(&taken, v, v.Swept(from, slide.To)&^v.Body(from)); matters {
			p.stages = append(p.stages, st)
		}
		taken.Flip(v, from)
		taken.Flip(v, slide.To)
		state[slide.Vehicle] = slide.To
		p.fixed = append(p.fixed, slide)
	}
	last, _ := p.stageBefore(&taken, &sp.Vehicles[0], 0) // no squares are entered after it
	if p.free[0] == 0 {
		last.allowed[0] = 1 << sp.Goal
	}
	p.stages = append(p.stages, last)
	for f := range p.free {
		p.findCovers(f)
		p.findCosts(f)
	}
	return len(line) - len(p.fixed)
}

// stageBefore returns the stage before a fixed vehicle enters some squares, and whether a free one could be on them.
func (p *subproblem) stageBefore(taken *Lanes, mover *Vehicle, entered uint32) (st stage, matters bool) {
	st.done = len(p.fixed)
	for f, i := range p.free {
		v := &p.space.Vehicles[i]
		squares := v.Shared(mover, entered)
		st.taken[f], st.allowed[f] = taken[v.Lane], ^v.Touching(squares)
		matters = matters || squares != 0
	}
	return st, matters
}

func (p *subproblem) findCovers(f int) {
	v := &p.space.Vehicles[p.free[f]]
	for offset := v.Min; offset <= v.Max; offset++ {
		for g, i := range p.free {
			p.covers[f][offset][g] = uint16(p.space.Vehicles[i].Shared(v, v.Body(offset)))
		}
	}
}

// findCosts works backwards through the stages, by dynamic programming.
func (p *subproblem) findCosts(f int) {
	v := &p.space.Vehicles[p.free[f]]
	var after [side]uint8
	for i := range slices.Backward(p.stages) {
		st := &p.stages[i]
		cost, fits := &st.cost[f], ^v.Touching(st.taken[f])
		for first := v.Min; first <= v.Max; first++ {
			// The vehicle can slide between the offsets from first up to end.
			end, least := first, uint8(never)
			for ; end <= v.Max && fits>>end&1 != 0; end++ {
				cost[end] = never
				if st.allowed[f]>>end&1 != 0 {
					cost[end] = after[end]
				}
				least = min(least, cost[end])
			}
			for ; first < end; first++ {
				cost[first] = min(cost[first], least+1)
			}
		}
		after = *cost
	}
}

// A subKey is a state of a subproblem: four bits for each free vehicle's offset, and the stage above them.
type subKey uint64

const stageShift = 4 * maxFree

func (k subKey) stage() int         { return int(k >> stageShift) }
func (k subKey) offset(f int) uint8 { return uint8(k >> (4 * f) & 15) }

func (k subKey) moved(f int, to uint8) subKey { return k&^(15<<(4*f)) | subKey(to)<<(4*f) }

type subNode struct {
	key    subKey
	parent uint32
	slides int16 // g
	left   int16 // h
}

// An aStar solves subproblems, and reuses its memory from one to the next.
type aStar struct {
	subproblem
	random *rand.Rand
	nodes  []subNode
	open   Queue // by g+h. It stays small, so it needs no account.
	most   int   // the highest g+h that is of use
	closed map[subKey]struct{}
}

// solve returns a shortest line of the subproblem, chosen at random, if it has one
// with at most some slides of free vehicles. It returns nil if it has not found
// one after maxExpansions. It also returns the number of expansions.
func (a *aStar) solve(maxSlides, maxExpansions int) (line []Slide, expansions int) {
	clear(a.closed)
	a.nodes = a.nodes[:0]
	a.open.Clear()
	a.most = maxSlides
	var start subKey
	for f, i := range a.free {
		start = start.moved(f, a.space.Start[i])
	}
	a.push(subNode{key: start, left: a.heuristic(start)})
	for n, ok := a.open.Pop(); ok && len(a.closed) < maxExpansions; n, ok = a.open.Pop() {
		k := a.nodes[n].key
		if k.stage() == len(a.stages) {
			return a.lineTo(n), len(a.closed)
		}
		if _, seen := a.closed[k]; !seen {
			a.closed[k] = struct{}{}
			a.expand(n)
		}
	}
	return nil, len(a.closed)
}

func (a *aStar) heuristic(k subKey) (left int16) {
	if k.stage() == len(a.stages) {
		return 0
	}
	st := &a.stages[k.stage()]
	for f := range a.free {
		left += int16(st.cost[f][k.offset(f)])
	}
	return left
}

func (a *aStar) push(n subNode) {
	if total := int(n.slides + n.left); total <= a.most {
		a.open.Push(total, uint32(len(a.nodes)))
		a.nodes = append(a.nodes, n)
	}
}

// expand queues each slide of a free vehicle, and the step to the next stage.
func (a *aStar) expand(n uint32) {
	at := a.nodes[n]
	st := &a.stages[at.key.stage()]
	taken, stageCanEnd := st.taken, true
	for f := range a.free {
		offset := at.key.offset(f)
		stageCanEnd = stageCanEnd && st.allowed[f]>>offset&1 != 0
		for g, squares := range a.covers[f][offset][:len(a.free)] {
			taken[g] |= uint32(squares)
		}
	}
	shuffle := a.random.Uint32()
	for i := range a.free {
		f := (i + int(shuffle>>16)) % len(a.free)
		from := at.key.offset(f)
		first, last := a.space.Vehicles[a.free[f]].Room(taken[f], from)
		for step := range last - first + 1 {
			to := first + step
			if shuffle>>f&1 != 0 {
				to = last - step
			}
			if to != from {
				left := at.left + int16(st.cost[f][to]) - int16(st.cost[f][from])
				a.push(subNode{at.key.moved(f, to), n, at.slides + 1, left})
			}
		}
	}
	if stageCanEnd {
		next := at.key + 1<<stageShift
		a.push(subNode{next, n, at.slides, a.heuristic(next)})
	}
}

// lineTo merges the fixed slides with the free vehicles' slides on the way to a node.
func (a *aStar) lineTo(n uint32) (line []Slide) {
	fixed := a.fixed
	for ; n != 0; n = a.nodes[n].parent {
		before, after := a.nodes[a.nodes[n].parent].key, a.nodes[n].key
		for len(fixed) > a.stages[before.stage()].done {
			line, fixed = append(line, fixed[len(fixed)-1]), fixed[:len(fixed)-1]
		}
		for f, i := range a.free {
			if to := after.offset(f); to != before.offset(f) {
				line = append(line, Slide{Vehicle: i, To: to})
			}
		}
	}
	slices.Reverse(line)
	return slices.Concat(fixed, line)
}
