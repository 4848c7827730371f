package satplan

import (
	"budge/game/anylot"
	"budge/solver/internal/sat"
)

// A debt says that one of a route's further moves is the reason for another vehicle's stop.
type debt struct {
	owed sat.Lit
	to   *route
	stop int
}

// requireTight says that while a vehicle is at stop k, another enters the last
// square that it left on its way there. If none did, it could have stopped short.
func (m *model) requireTight(r *route, k int) {
	s := r.stops[k]
	var users [1 + anylot.MaxSide + 1][]sat.Lit // by square, from the one before the lane
	for _, c := range r.crossings {
		uses := m.owe(c.route, r, k)
		m.Add(uses.Not(), c.sweeps(c.there))
		m.Add(uses.Not(), s.covers[c.here].Not())
		m.Add(uses.Not(), s.at.atLeast(c.here-r.length))
		m.Add(uses.Not(), s.at.atMost(c.here+1))
		users[1+c.here] = append(users[1+c.here], uses)
	}
	followedForth, followedBack := m.owe(r.behind, r, k), m.owe(r.ahead, r, k)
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
		if r != m.routes[0] || at != m.goal {
			m.Add(append([]sat.Lit{s.forth.Not(), below, above, followedForth}, users[1+at-1]...)...)
			m.Add(append([]sat.Lit{s.back.Not(), below, above, followedBack}, users[1+at+r.length]...)...)
		}
	}
}

// owe returns whether one of the user's moves is the reason for r's stop k. The user may be nil.
func (m *model) owe(user, r *route, k int) sat.Lit {
	if user == nil {
		return sat.False
	}
	uses := m.NewLit()
	m.Add(uses.Not(), m.before(user, 0, r, k))
	d := debt{uses, r, k}
	for j := 1; j < len(user.stops); j++ {
		d = m.payOrPass(user, j, d)
	}
	user.debts = append(user.debts, d)
	return uses
}

// payOrPass says that the move to the user's stop j pays a debt, or else the one that it returns is owed.
func (m *model) payOrPass(user *route, j int, d debt) debt {
	r, passed := d.to, m.NewLit()
	m.Add(passed.Not(), d.owed)
	m.Add(passed.Not(), m.before(user, j, r, d.stop))
	m.Add(d.owed.Not(), passed, m.before(r, d.stop-1, user, j-1))
	s, arrival := r.stops[d.stop], user.stops[j]
	switch user {
	case r.behind:
		m.Add(d.owed.Not(), passed, arrival.forth)
		for at := r.first; at <= r.last; at++ {
			m.Add(d.owed.Not(), passed, s.at.atLeast(at).Not(), arrival.at.atLeast(at-user.length))
		}
	case r.ahead:
		m.Add(d.owed.Not(), passed, arrival.back)
		for at := r.first; at <= r.last; at++ {
			m.Add(d.owed.Not(), passed, s.at.atMost(at).Not(), arrival.at.atMost(at+r.length))
		}
	default:
		m.Add(d.owed.Not(), passed, arrival.enters[r.Across()])
	}
	return debt{passed, r, d.stop}
}
