// Package satplan solves a lot by planning as satisfiability, with a partial-order
// encoding. The formula says where each vehicle stops, and orders two moves only if they
// use the same square. So independent moves are never tried in both orders, and a vehicle
// that does not matter is never moved.
//
// The formula is built lazily. Only each vehicle's first few moves are unrolled, that is,
// encoded one by one. Any more are its overflow, which counts as one move and collides
// with nothing. Collisions where two lanes cross are left out until a model uses that
// square twice. So the formula is a relaxation, and its lower bounds hold. Each model
// either is a real line or shows what to add, as in counterexample-guided abstraction
// refinement. docs/solver.md has the proofs.
package satplan

import (
	"math/bits"

	"budge/game/lot"
	"budge/solver/lotsearch"
	"budge/solver/sat"
)

// An orderInt is an integer in the order encoding: literal n says that it is at least n.
type orderInt [lot.MaxSide + 1]sat.Lit

func (s *orderInt) atLeast(n int) sat.Lit { return s[min(max(n, 0), len(s)-1)] }
func (s *orderInt) atMost(n int) sat.Lit  { return s.atLeast(n + 1).Not() }

// A timeline is one vehicle's part of the formula: its stops, and the moves between them.
//
//	stops[0] --moves[0]--> stops[1] --moves[1]--> stops[2] --moves[2]--> ?
//	the start                                                the overflow
type timeline struct {
	lotsearch.Vehicle
	start, length int
	first, last   int // the offsets that it can reach
	behind, ahead *timeline
	crossings     []crossing

	low, high orderInt // the range that it covers in the whole line
	// stops[k] is where it stands after k moves, and moves[k] leaves that stop. The last of
	// the moves is the overflow, which stands for one move or more.
	stops    []*stop
	moves    []move
	supports []support
}

// A move is a node of the precedence graph. If it is not made, its vehicle stays where it
// is, and makes no later move.
type move struct {
	made sat.Lit
	node sat.Node
}

// overflow returns the literal that says that the vehicle makes more moves than are
// unrolled.
func (r *timeline) overflow() sat.Lit { return r.moves[len(r.moves)-1].made }

// sweeps returns whether the vehicle is ever on a square of its lane.
func (r *timeline) sweeps(square int) sat.Lit {
	if square < r.start {
		return r.low.atMost(square)
	}
	return r.high.atLeast(square - r.length + 1)
}

func (r *timeline) reaches(square int) bool { return square >= r.first && square < r.last+r.length }

// An encoding is the formula for one lot. Clauses are only ever added to it.
type encoding struct {
	*sat.Solver
	goal      int
	timelines []*timeline // the player's first
	edges     map[[2]sat.Node]sat.Lit
}

func newEncoding(sp *lotsearch.Space, seed uint64) *encoding {
	m := &encoding{Solver: sat.New(seed), goal: int(sp.Goal), edges: map[[2]sat.Node]sat.Lit{}}
	for i, v := range sp.Vehicles {
		m.timelines = append(m.timelines, m.newTimeline(v, int(sp.Start[i])))
	}
	m.findCrossings()
	for _, r := range m.timelines {
		m.findNeighbours(r)
		m.requireRoom(r)
	}
	m.Add(m.timelines[0].high.atLeast(m.goal))
	m.Add(m.timelines[0].low.atMost(m.goal))
	return m
}

func (m *encoding) newTimeline(v lotsearch.Vehicle, start int) *timeline {
	r := &timeline{Vehicle: v, start: start, length: int(v.Length), first: int(v.Min), last: int(v.Max)}
	r.low, r.high = m.newOrderInt(r.first, start), m.newOrderInt(start, r.last)
	s := m.newStop(start, start)
	for square := start; square < start+r.length; square++ {
		s.covers[square] = sat.True
	}
	r.stops, r.moves = []*stop{s}, []move{{m.NewLit(), m.NewNode()}}
	m.limitRange(r)
	return r
}

func (m *encoding) newOrderInt(least, most int) (s orderInt) {
	for n := range s {
		switch {
		case n <= least:
			s[n] = sat.True
		case n > most:
			s[n] = sat.False
		default:
			s[n] = m.NewLit()
			m.Add(s[n].Not(), s[n-1])
		}
	}
	return s
}

func (m *encoding) findNeighbours(r *timeline) {
	if r.Ahead != lotsearch.Nobody {
		r.ahead = m.timelines[r.Ahead]
	}
	if r.Behind != lotsearch.Nobody {
		r.behind = m.timelines[r.Behind]
	}
}

// requireRoom says that whatever stands in a timeline's range has the range to get out of the way.
func (m *encoding) requireRoom(r *timeline) {
	for _, c := range r.crossings {
		if c.stops[0].covers[c.there] == sat.True {
			m.Add(r.sweeps(c.here).Not(), c.low.atMost(c.there-c.length), c.high.atLeast(c.there+1))
		}
	}
	for at := r.first; at <= r.last && r.ahead != nil; at++ {
		m.Add(r.high.atLeast(at).Not(), r.ahead.high.atLeast(at+r.length))
		m.Add(r.low.atLeast(at).Not(), r.ahead.low.atLeast(at+r.length))
	}
}

// limitRange says that without overflow, a vehicle's range goes no farther than its stops.
func (m *encoding) limitRange(r *timeline) {
	var clause []sat.Lit
	for at := r.first; at <= r.last; at++ {
		beyond, end := (*orderInt).atLeast, &r.high
		if at < r.start {
			beyond, end = (*orderInt).atMost, &r.low
		}
		clause = append(clause[:0], r.overflow(), beyond(end, at).Not())
		for _, s := range r.stops {
			clause = append(clause, beyond(&s.at, at))
		}
		m.Add(clause...)
	}
	if len(r.stops) == 2 { // one move goes to one side
		m.Add(r.overflow(), r.low.atLeast(r.start), r.high.atMost(r.start))
	}
}

// refine adds constraints that the last model ignored. It reports false if there
// are none, which means that the model is a line. If it has unrolled any moves, it
// returns the overflow literals that follow them.
func (m *encoding) refine() (overflow []sat.Lit, refined bool) {
	refined = m.encodeUsedCrossings()
	for _, r := range m.timelines {
		if m.Holds(r.overflow()) {
			m.unroll(r)
			overflow = append(overflow, r.overflow())
		}
	}
	return overflow, refined || len(overflow) > 0
}

// line decodes the last model, which must need no refinement.
func (m *encoding) line() (line []lotsearch.Slide) {
	slides := map[sat.Node]lotsearch.Slide{}
	for i, r := range m.timelines {
		for k, s := range r.stops[1:] {
			to := r.first
			for m.Holds(s.at.atLeast(to + 1)) {
				to++
			}
			if m.Holds(r.moves[k].made) {
				slides[r.moves[k].node] = lotsearch.Slide{Vehicle: uint8(i), To: uint8(to)}
			}
		}
	}
	for _, node := range m.Sorted() {
		if slide, ok := slides[node]; ok {
			line = append(line, slide)
		}
	}
	return line
}

// AddMutexes tells the search what a finished pair analysis has proved. If one
// vehicle cannot be at an offset while another is at its start, then a range of the
// first that holds that offset needs a range of the second that makes it possible.
// The formula implies as much, but the solver would take many conflicts to learn it.
func (m *encoding) AddMutexes(pairs *lotsearch.PairAnalysis) {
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
