package satplan

import (
	"budge/game/lot"
	"budge/solver/sat"
)

// A stop is where a vehicle stands between two of its moves.
type stop struct {
	at          orderInt
	forth, back sat.Lit // which way the move to it went
	// For the squares of its lane that are crossings: whether the vehicle stands
	// on one, and whether the move to the stop drove onto it.
	covers, enters [lot.MaxSide]sat.Lit
}

func (m *encoding) newStop(first, last int) *stop {
	s := &stop{at: m.newOrderInt(first, last), forth: sat.False, back: sat.False}
	for square := range s.covers {
		s.covers[square], s.enters[square] = sat.False, sat.False
	}
	return s
}

// unroll adds one more of a timeline's moves to the formula.
func (m *encoding) unroll(r *timeline) {
	k := len(r.stops)
	s, next := m.newStop(r.first, r.last), move{m.NewLit(), m.NewNode()}
	r.stops, r.moves = append(r.stops, s), append(r.moves, next)
	m.Add(next.made.Not(), r.moves[k-1].made)
	m.Add(m.NewEdge(r.moves[k-1].node, next.node))
	m.describeMove(r, k)
	for _, c := range r.crossings {
		if c.encoded {
			m.encodeCrossing(r, k, c)
		}
	}
	for j := 0; r.ahead != nil && j < len(r.ahead.stops); j++ {
		m.forbidOvertaking(r, k, j)
	}
	for j := 0; r.behind != nil && j < len(r.behind.stops); j++ {
		m.forbidOvertaking(r.behind, j, k)
	}
	m.limitRange(r)
	if r == m.timelines[0] { // the player's moves end at the goal, and only there
		m.Add(next.made, s.at.atLeast(m.goal))
		m.Add(next.made, s.at.atMost(m.goal))
		m.Add(next.made.Not(), s.at.atLeast(m.goal).Not(), s.at.atMost(m.goal).Not())
	}
	for i, d := range r.supports {
		r.supports[i] = m.extendSupport(d, k)
	}
	m.requireJustified(r, k)
}

// describeMove ties stop k to the one before it, and to the timeline's range.
func (m *encoding) describeMove(r *timeline, k int) {
	from, s, made := r.stops[k-1], r.stops[k], r.moves[k-1].made
	s.forth, s.back = m.NewLit(), m.NewLit()
	m.Add(made.Not(), s.forth, s.back)
	m.Add(made, s.forth.Not())
	m.Add(made, s.back.Not())
	m.Add(s.back.Not(), s.forth.Not())
	for at := r.first; at <= r.last; at++ {
		m.Add(s.forth, s.at.atLeast(at).Not(), from.at.atLeast(at))
		m.Add(s.back, s.at.atMost(at).Not(), from.at.atMost(at))
		m.Add(s.forth.Not(), from.at.atLeast(at).Not(), s.at.atLeast(at+1))
		m.Add(s.back.Not(), from.at.atMost(at).Not(), s.at.atMost(at-1))
		m.Add(s.at.atLeast(at).Not(), r.high.atLeast(at))
		m.Add(s.at.atMost(at).Not(), r.low.atMost(at))
	}
}

// forbidOvertaking says that r's stop i is behind stop j of the vehicle ahead of it, unless they are at different times.
func (m *encoding) forbidOvertaking(r *timeline, i, j int) {
	clash := m.NewLit()
	for at := r.first; at <= r.last; at++ {
		m.Add(clash, r.stops[i].at.atLeast(at).Not(), r.ahead.stops[j].at.atLeast(at+r.length))
	}
	m.Add(clash.Not(), m.before(r, i, r.ahead, j-1), m.before(r.ahead, j, r, i-1))
}

// before returns whether r's move i is made, and must come before the other's move j.
// Nothing comes before move -1, which is the start.
func (m *encoding) before(r *timeline, i int, other *timeline, j int) sat.Lit {
	if j < 0 {
		return sat.False
	}
	if l, ok := m.edge(r, i, other, j); ok {
		return l
	}
	from, to := r.moves[i].node, other.moves[j].node
	l := m.NewEdge(from, to)
	m.edges[[2]sat.Node{from, to}] = l
	m.Add(l.Not(), r.moves[i].made)
	// The graph would find all these out by itself, but later.
	if reverse, ok := m.edge(other, j, r, i); ok {
		m.Add(l.Not(), reverse.Not())
	}
	for _, step := range [2][2]int{{-1, 0}, {0, 1}} {
		if weaker, ok := m.edge(r, i+step[0], other, j+step[1]); ok {
			m.Add(l.Not(), weaker)
		}
		if stronger, ok := m.edge(r, i-step[0], other, j-step[1]); ok {
			m.Add(stronger.Not(), l)
		}
	}
	return l
}

// edge returns the answer of [encoding.before], if that has been asked.
func (m *encoding) edge(r *timeline, i int, other *timeline, j int) (l sat.Lit, ok bool) {
	if i >= 0 && j >= 0 && i < len(r.moves) && j < len(other.moves) {
		l, ok = m.edges[[2]sat.Node{r.moves[i].node, other.moves[j].node}]
	}
	return l, ok
}

// A crossing is a square that two vehicles, one across and one down, can both
// reach. Each of their timelines has its own view of it, which names the other.
type crossing struct {
	*timeline
	here, there int // the square's place in this lane, and in the other timeline's
	*crossingState
}

// crossingState is what the two views of a crossing share.
type crossingState struct {
	encoded bool // collisions on the square are forbidden
	// waiting holds the supports on the square, until it is encoded.
	waiting []support
}

// reversed returns the other vehicle's view of one of r's crossings.
func (c crossing) reversed(r *timeline) crossing {
	return crossing{r, c.there, c.here, c.crossingState}
}

func (m *encoding) findCrossings() {
	for i, r := range m.timelines {
		for _, other := range m.timelines[:i] {
			here, there := int(other.Across()), int(r.Across())
			if r.Down() != other.Down() && r.reaches(here) && other.reaches(there) {
				c := crossing{other, here, there, new(crossingState)}
				r.crossings = append(r.crossings, c)
				other.crossings = append(other.crossings, c.reversed(r))
			}
		}
	}
}

// encodeUsedCrossings encodes each crossing that both its vehicles sweep in the
// last model, and reports whether any was new.
func (m *encoding) encodeUsedCrossings() (added bool) {
	for _, r := range m.timelines {
		for _, c := range r.crossings {
			if !c.encoded && m.Holds(r.sweeps(c.here)) && m.Holds(c.sweeps(c.there)) {
				m.encodeAllStops(r, c)
				added = true
			}
		}
	}
	return added
}

func (m *encoding) encodeAllStops(r *timeline, c crossing) {
	for j := 1; j < len(c.stops); j++ {
		m.describeSquare(c.timeline, j, c.there)
	}
	for k := range r.stops {
		m.encodeCrossing(r, k, c)
	}
	for _, d := range c.waiting {
		m.encodeCrossingSupport(d)
	}
	c.encoded, c.waiting = true, nil
}

// encodeCrossing forbids collisions between r's stop k and all the stops of the other vehicle.
func (m *encoding) encodeCrossing(r *timeline, k int, c crossing) {
	if k > 0 {
		m.describeSquare(r, k, c.here)
	}
	for j := range c.stops {
		m.forbidCollision(r, k, c, j)
		m.forbidCollision(c.timeline, j, c.reversed(r), k)
	}
}

// describeSquare defines whether stop k covers a square, and whether the move to it enters that.
func (m *encoding) describeSquare(r *timeline, k, square int) {
	from, s := r.stops[k-1], r.stops[k]
	if s.covers[square] != sat.False {
		return
	}
	covers, enters := m.NewLit(), m.NewLit()
	s.covers[square], s.enters[square] = covers, enters
	short, past := s.at.atMost(square-r.length), s.at.atLeast(square+1)
	wasShort, wasPast := from.at.atMost(square-r.length), from.at.atLeast(square+1)
	m.Add(covers, short, past)
	m.Add(covers.Not(), short.Not())
	m.Add(covers.Not(), past.Not())
	m.Add(enters, wasShort.Not(), short)
	m.Add(enters, wasPast.Not(), past)
	m.Add(enters.Not(), r.moves[k-1].made)
	m.Add(enters.Not(), from.covers[square].Not())
	m.Add(enters.Not(), wasShort.Not(), short.Not())
	m.Add(enters.Not(), wasPast.Not(), past.Not())
}

// forbidCollision says that the move to r's stop i does not enter a crossing while the other vehicle covers it from stop j.
func (m *encoding) forbidCollision(r *timeline, i int, c crossing, j int) {
	enters, covers := r.stops[i].enters[c.here], c.stops[j].covers[c.there]
	if enters != sat.False && covers != sat.False {
		m.Add(enters.Not(), covers.Not(), m.before(c.timeline, j, r, i-1), m.before(r, i-1, c.timeline, j-1))
	}
}
