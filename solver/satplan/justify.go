package satplan

import (
	"budge/game/lot"
	"budge/solver/sat"
)

// A support is a causal link whose consumer is still open. Its literal says that some move
// of a vehicle, among those not yet unrolled, is what justifies another's stop.
type support struct {
	pending sat.Lit
	mover   *timeline
	to      *timeline // whose stop is justified
	stop    int
}

// requireJustified says that while a vehicle is at stop k, another enters the last square
// that it left on its way there. Otherwise it could have stopped a square short:
//
//	a a . . .        . . a a .
//	. b . . .   ->   . b . . .    a's stop is justified if b then enters the top row
//	. b . . .        . b . . .
func (m *encoding) requireJustified(r *timeline, k int) {
	s := r.stops[k]
	var movers [1 + lot.MaxSide + 1][]sat.Lit // by square, from the one before the lane
	for _, c := range r.crossings {
		uses := m.NewLit()
		d := support{uses, c.timeline, r, k}
		if c.encoded {
			m.encodeCrossingSupport(d)
		} else {
			c.waiting = append(c.waiting, d)
		}
		m.Add(uses.Not(), c.sweeps(c.there))
		m.Add(uses.Not(), r.sweeps(c.here))
		m.Add(uses.Not(), s.at.atLeast(c.here-r.length))
		m.Add(uses.Not(), s.at.atMost(c.here+1))
		movers[1+c.here] = append(movers[1+c.here], uses)
	}
	followedForth, followedBack := m.newSupport(r.behind, r, k), m.newSupport(r.ahead, r, k)
	m.Add(followedForth.Not(), s.forth)
	m.Add(followedBack.Not(), s.back)
	for at := r.first; at <= r.last; at++ {
		below, above := s.at.atMost(at-1), s.at.atLeast(at+1)
		if r.behind != nil {
			m.Add(followedForth.Not(), below, r.behind.high.atLeast(at-r.behind.length))
		}
		if r.ahead != nil {
			m.Add(followedBack.Not(), above, r.ahead.low.atMost(at+r.length))
		}
		if r != m.timelines[0] || at != m.goal {
			m.Add(append([]sat.Lit{s.forth.Not(), below, above, followedForth}, movers[1+at-1]...)...)
			m.Add(append([]sat.Lit{s.back.Not(), below, above, followedBack}, movers[1+at+r.length]...)...)
		}
	}
}

// newSupport returns the literal that says that one of the mover's moves justifies r's
// stop k. The mover may be nil.
func (m *encoding) newSupport(mover, r *timeline, k int) sat.Lit {
	if mover == nil {
		return sat.False
	}
	uses := m.NewLit()
	m.encodeSupport(support{uses, mover, r, k})
	return uses
}

// encodeCrossingSupport is encodeSupport for a mover that crosses the stop's lane,
// on a square that the stop must leave free.
func (m *encoding) encodeCrossingSupport(d support) {
	m.Add(d.pending.Not(), d.to.stops[d.stop].covers[d.mover.Across()].Not())
	m.encodeSupport(d)
}

// encodeSupport offers a support to each of the mover's unrolled moves, and keeps it for those to come.
func (m *encoding) encodeSupport(d support) {
	m.Add(d.pending.Not(), m.before(d.mover, 0, d.to, d.stop))
	for j := 1; j < len(d.mover.stops); j++ {
		d = m.extendSupport(d, j)
	}
	d.mover.supports = append(d.mover.supports, d)
}

// extendSupport says that if support d is pending, either the move to the mover's stop j
// provides it, or a later move does. It returns the support for the second case.
func (m *encoding) extendSupport(d support, j int) support {
	mover, r, later := d.mover, d.to, m.NewLit()
	m.Add(later.Not(), d.pending)
	m.Add(later.Not(), m.before(mover, j, r, d.stop))
	m.Add(d.pending.Not(), later, m.before(r, d.stop-1, mover, j-1))
	s, arrival := r.stops[d.stop], mover.stops[j]
	switch mover {
	case r.behind:
		m.Add(d.pending.Not(), later, arrival.forth)
		for at := r.first; at <= r.last; at++ {
			m.Add(d.pending.Not(), later, s.at.atLeast(at).Not(), arrival.at.atLeast(at-mover.length))
		}
	case r.ahead:
		m.Add(d.pending.Not(), later, arrival.back)
		for at := r.first; at <= r.last; at++ {
			m.Add(d.pending.Not(), later, s.at.atMost(at).Not(), arrival.at.atMost(at+r.length))
		}
	default:
		m.Add(d.pending.Not(), later, arrival.enters[r.Across()])
	}
	return support{later, mover, r, d.stop}
}
