package satplan

import "budge/solver/internal/sat"

// A count is a number of true literals: count[i] holds if more than i of them do.
type count []sat.Lit

// atLeast is true if n or more of the literals are.
func (c count) atLeast(n int) sat.Lit {
	switch {
	case n <= 0:
		return sat.True
	case n > len(c):
		return sat.False
	}
	return c[n-1]
}

// countOf counts one or more literals, up to most.
func (m *model) countOf(lits []sat.Lit, most int) count {
	if len(lits) == 1 {
		return count{lits[0]}
	}
	return m.sum(m.countOf(lits[:len(lits)/2], most), m.countOf(lits[len(lits)/2:], most), most)
}

func (m *model) sum(a, b count, most int) count {
	total := make(count, min(len(a)+len(b), most))
	for i := range total {
		total[i] = m.NewLit()
	}
	for i := range len(a) + 1 {
		for j := range min(len(b), len(total)-i) + 1 {
			m.Add(a.atLeast(i).Not(), b.atLeast(j).Not(), total.atLeast(i+j))
		}
	}
	return total
}
