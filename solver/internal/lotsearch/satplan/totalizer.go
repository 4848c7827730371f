package satplan

import "budge/solver/internal/sat"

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
