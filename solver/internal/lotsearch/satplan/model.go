// Package satplan searches a lot by asking where each vehicle stops, and leaves
// the order of the moves open except where two vehicles want the same square. So
// moves that do not meet are never tried in more than one order, and a vehicle
// that does not matter is never moved.
//
// The question is a formula for package sat. It spells out each vehicle's first
// few moves, and of any further ones knows only the range that they cover. Every
// optimal line that is tight satisfies it, so what it rules out is impossible,
// and a model that needs no further moves is a line. docs/solver.md has the argument.
package satplan

import (
	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/sat"
)

// A scale is a number in the formula: for each n, whether the number is at least n.
type scale [anylot.MaxSide + 1]sat.Lit

func (s *scale) atLeast(n int) sat.Lit { return s[min(max(n, 0), len(s)-1)] }
func (s *scale) atMost(n int) sat.Lit  { return s.atLeast(n + 1).Not() }

// A route is one vehicle's part of the formula.
type route struct {
	states.Vehicle
	start, length int
	first, last   int // the offsets that it can reach
	behind, ahead *route
	crossings     []crossing

	low, high scale // the range that it covers in the whole line
	// stops[k] is where it stands after k moves, and moves[k] leaves that stop. The
	// last of the moves is not spelled out: it stands for one or more.
	stops []*stop
	moves []move
	debts []debt
}

// A crossing is a square that two routes can both reach.
type crossing struct {
	*route
	here, there int // the square's place in this lane, and in the other route's
}

// A move that is not made comes after all that are, and leaves its vehicle where it is.
type move struct {
	made sat.Lit
	node sat.Node
}

// further returns whether the vehicle makes more moves than are spelled out.
func (r *route) further() sat.Lit { return r.moves[len(r.moves)-1].made }

// sweeps returns whether the vehicle is ever on a square of its lane.
func (r *route) sweeps(square int) sat.Lit {
	if square < r.start {
		return r.low.atMost(square)
	}
	return r.high.atLeast(square - r.length + 1)
}

func (r *route) reaches(square int) bool { return square >= r.first && square < r.last+r.length }

// A model is the formula for one lot. It only ever grows.
type model struct {
	*sat.Solver
	goal   int
	routes []*route // the player's first
	edges  map[[2]sat.Node]sat.Lit
}

func newModel(y *states.Yard, seed uint64) *model {
	m := &model{Solver: sat.New(seed), goal: int(y.Goal), edges: map[[2]sat.Node]sat.Lit{}}
	for i, v := range y.Vehicles {
		m.routes = append(m.routes, m.newRoute(v, int(y.Start[i])))
	}
	for _, r := range m.routes {
		m.findNeighbours(r)
		m.requireRoom(r)
	}
	m.Add(m.routes[0].high.atLeast(m.goal))
	m.Add(m.routes[0].low.atMost(m.goal))
	return m
}

func (m *model) newRoute(v states.Vehicle, start int) *route {
	r := &route{Vehicle: v, start: start, length: int(v.Length), first: int(v.Min), last: int(v.Max)}
	r.low, r.high = m.newScale(r.first, start), m.newScale(start, r.last)
	s := m.newStop(start, start)
	for square := start; square < start+r.length; square++ {
		s.covers[square] = sat.True
	}
	r.stops, r.moves = []*stop{s}, []move{{m.NewLit(), m.NewNode()}}
	m.explainRange(r)
	return r
}

func (m *model) newScale(least, most int) (s scale) {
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

func (m *model) findNeighbours(r *route) {
	if r.Ahead != states.Nobody {
		r.ahead = m.routes[r.Ahead]
	}
	if r.Behind != states.Nobody {
		r.behind = m.routes[r.Behind]
	}
	for _, other := range m.routes {
		c := crossing{other, int(other.Across()), int(r.Across())}
		if r.Down() != other.Down() && r.reaches(c.here) && other.reaches(c.there) {
			r.crossings = append(r.crossings, c)
		}
	}
}

// requireRoom says that whatever stands in a route's range has the range to get out of the way.
func (m *model) requireRoom(r *route) {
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

// explainRange says that without further moves, a route's range goes no farther than its stops.
func (m *model) explainRange(r *route) {
	var clause []sat.Lit
	for at := r.first; at <= r.last; at++ {
		beyond, end := (*scale).atLeast, &r.high
		if at < r.start {
			beyond, end = (*scale).atMost, &r.low
		}
		clause = append(clause[:0], r.further(), beyond(end, at).Not())
		for _, s := range r.stops {
			clause = append(clause, beyond(&s.at, at))
		}
		m.Add(clause...)
	}
	if len(r.stops) == 2 { // one move goes to one side
		m.Add(r.further(), r.low.atLeast(r.start), r.high.atMost(r.start))
	}
}

// noFurther returns, for each route, that it makes no further moves.
func (m *model) noFurther() []sat.Lit {
	lits := make([]sat.Lit, len(m.routes))
	for i, r := range m.routes {
		lits[i] = r.further().Not()
	}
	return lits
}

// refine spells out a move of each route that made further ones in the last
// model, and returns what stands for those after it. If there are none, the model is a line.
func (m *model) refine() (further []sat.Lit) {
	for _, r := range m.routes {
		if m.Holds(r.further()) {
			m.spellOut(r)
			further = append(further, r.further())
		}
	}
	return further
}

// line reads the last model, in which no vehicle may make further moves.
func (m *model) line() (line []states.Slide) {
	slides := map[sat.Node]states.Slide{}
	for i, r := range m.routes {
		for k, s := range r.stops[1:] {
			to := r.first
			for m.Holds(s.at.atLeast(to + 1)) {
				to++
			}
			if m.Holds(r.moves[k].made) {
				slides[r.moves[k].node] = states.Slide{Vehicle: uint8(i), To: uint8(to)}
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
