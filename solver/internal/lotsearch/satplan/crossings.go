package satplan

import "budge/solver/internal/sat"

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
