package satplan

import (
	"slices"

	"budge/solver/lotsearch"
	"budge/solver/sat"
)

// CoreGuided raises the lower bound one move at a time, and ends with an optimal line. It
// is the OLL algorithm of core-guided MaxSAT (Morgado, Dodaro and Marques-Silva, 2014).
//
// It starts by assuming that no move is made. Each unsatisfiable core of assumptions
// proves one more move, and is replaced by the assumption that at most one of its members
// fails. If that is in a later core, it becomes "at most two", and so on.
type CoreGuided struct {
	*encoding
	found       lotsearch.Bounds
	assumptions []sat.Lit
	weaker      map[sat.Lit]sat.Lit // maps "at most n of a core fail" to "at most n+1 do"
}

// NewCoreGuided prepares a search from a start that is not at the goal. The seed varies
// the SAT solver's first decisions.
func NewCoreGuided(sp *lotsearch.Space, seed uint64) *CoreGuided {
	p := &CoreGuided{encoding: newEncoding(sp, seed), weaker: map[sat.Lit]sat.Lit{}}
	for _, r := range p.timelines {
		p.assumptions = append(p.assumptions, r.overflow().Not())
	}
	return p
}

// Step does some work, and returns all that the search has found.
func (p *CoreGuided) Step(effort int) lotsearch.Bounds {
	for limit := p.Work() + int64(effort); p.Work() <= limit && !p.found.Exact(); {
		switch p.Solve(p.assumptions, limit) {
		case sat.Satisfiable:
			overflow, refined := p.refine()
			for _, l := range overflow {
				p.assumptions = append(p.assumptions, l.Not())
			}
			if !refined {
				p.found.Line = p.line()
			}
		case sat.Unsatisfiable:
			p.relaxCore(p.Core())
		}
	}
	return p.found
}

// relaxCore counts one more move, and replaces the core's assumptions by weaker ones.
func (p *CoreGuided) relaxCore(core []sat.Lit) {
	if len(core) == 0 {
		p.found.Trapped = true
		return
	}
	p.found.AtLeast++
	p.assumptions = slices.DeleteFunc(p.assumptions, func(l sat.Lit) bool { return slices.Contains(core, l) })
	var failures []sat.Lit
	for _, assumption := range core {
		if next, ok := p.weaker[assumption]; ok {
			p.assumptions = append(p.assumptions, next)
		}
		failures = append(failures, assumption.Not())
	}
	failed := p.newTotalizer(failures)
	p.Add(failures...)
	p.Add(failed.atLeast(1))
	if len(failed) > 1 {
		p.assumptions = append(p.assumptions, failed.atLeast(2).Not())
	}
	for n := 2; n < len(failed); n++ {
		p.weaker[failed.atLeast(n).Not()] = failed.atLeast(n + 1).Not()
	}
}

// A totalizer counts true literals in unary (Bailleux and Boufkhad, 2003): element i is
// forced true if more than i of them are.
type totalizer []sat.Lit

// atLeast is true if n or more of the literals are.
func (c totalizer) atLeast(n int) sat.Lit {
	switch {
	case n <= 0:
		return sat.True
	case n > len(c):
		return sat.False
	}
	return c[n-1]
}

// newTotalizer counts one or more literals.
func (m *encoding) newTotalizer(lits []sat.Lit) totalizer {
	if len(lits) == 1 {
		return totalizer{lits[0]}
	}
	return m.sum(m.newTotalizer(lits[:len(lits)/2]), m.newTotalizer(lits[len(lits)/2:]))
}

func (m *encoding) sum(a, b totalizer) totalizer {
	total := make(totalizer, len(a)+len(b))
	for i := range total {
		total[i] = m.NewLit()
	}
	for i := range len(a) + 1 {
		for j := range len(b) + 1 {
			m.Add(a.atLeast(i).Not(), b.atLeast(j).Not(), total.atLeast(i+j))
		}
	}
	return total
}
