package sat

import (
	"cmp"
	"slices"
)

// A clause is the index of a clause's header in the store.
type clause int32

const noClause clause = 0

// A store holds the clauses end to end: each is a header and then its literals.
type store struct {
	words  []Lit
	learnt []clause
	ever   int64 // the words of all the clauses that it has held
}

// The words of a header.
const (
	sizeWord = iota
	lbdWord  // the number of decision levels that it spanned when it was learnt
	usedWord // 1 if it has been in a conflict since the last reduction
	header
)

// Values of the LBD word.
const (
	// original marks a clause that was not learnt. A learnt one has its LBD (literal block
	// distance): the lower, the more useful it is likely to be.
	original = 0
	coreLBD  = 2 // a clause with at most this LBD is kept for ever
	tier2LBD = 6 // a clause with at most this LBD is kept while it is used
	deleted  = -1
)

func (st *store) add(lits []Lit, lbd int) clause {
	c := clause(len(st.words))
	st.words = append(append(st.words, Lit(len(lits)), Lit(lbd), 1), lits...)
	st.ever += int64(header + len(lits))
	if lbd > coreLBD {
		st.learnt = append(st.learnt, c)
	}
	return c
}

func (st *store) lits(c clause) []Lit {
	return st.words[c+header : c+header+clause(st.words[c+sizeWord])]
}

// A watch is an entry in a literal's watch list. A clause watches its first two literals,
// and is visited only when one of them turns false.
type watch struct {
	blocker Lit    // another of its literals: if that is true, the clause need not be read
	clause  clause // negated for a clause of two literals
}

// newWatches returns an empty list with the room that most ever need, without an allocation for each.
func (s *Solver) newWatches() []watch {
	const room, lists = 8, 256
	if len(s.spare) == 0 {
		s.spare = make([]watch, room*lists)
	}
	list := s.spare[:0:room]
	s.spare = s.spare[room:]
	return list
}

func (s *Solver) watch(c clause) {
	lits := s.clauses.lits(c)
	if len(lits) == 2 {
		c = -c
	}
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{lits[1], c})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{lits[0], c})
}

// propagate does unit propagation, and then checks the graph for a cycle. It returns the
// literals of a conflicting clause, or nil.
func (s *Solver) propagate() []Lit {
	for s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		if conflict := s.propagateFalse(l.Not()); conflict != noClause {
			return s.use(conflict)
		}
	}
	return s.graph.addEdges(s.trail)
}

// propagateFalse visits the clauses that watch a literal that has turned false.
func (s *Solver) propagateFalse(l Lit) (conflict clause) {
	watches, values, words, kept := s.watches[l], s.values, s.clauses.words, 0
	s.work += int64(len(watches))
next:
	for i, w := range watches {
		watches[kept] = w
		kept++
		if values[w.blocker] == isTrue {
			continue
		}
		c, other := -w.clause, w.blocker
		if w.clause > 0 {
			c = w.clause
			lits := words[c+header:][:words[c+sizeWord]]
			other = lits[0] ^ lits[1] ^ l
			watches[kept-1].blocker = other
			if values[other] == isTrue {
				continue
			}
			for k := 2; k < len(lits); k++ {
				if free := lits[k]; values[free] != isFalse {
					lits[0], lits[1], lits[k] = other, free, l
					s.watches[free] = append(s.watches[free], watch{other, c})
					kept--
					continue next
				}
			}
		}
		if values[other] == isFalse {
			kept += copy(watches[kept:], watches[i+1:])
			conflict = c
			break
		}
		s.assign(other, c)
	}
	s.watches[l] = watches[:kept]
	return conflict
}

// use returns the literals of a clause that takes part in a conflict.
func (s *Solver) use(c clause) []Lit {
	s.clauses.words[c+usedWord] = 1
	return s.clauses.lits(c)
}

// reduce deletes the less useful half of the learnt clauses, and every clause that is
// satisfied at level 0. Nothing may be left to propagate.
func (s *Solver) reduce() {
	s.backtrack(0)
	st := &s.clauses
	candidates := slices.DeleteFunc(st.learnt, func(c clause) bool {
		return st.words[c+usedWord] == 1 && st.words[c+lbdWord] <= tier2LBD
	})
	slices.SortFunc(candidates, func(a, b clause) int {
		return cmp.Or(int(st.words[a+usedWord]-st.words[b+usedWord]), int(st.words[b+lbdWord]-st.words[a+lbdWord]), int(a-b))
	})
	for _, c := range candidates[:len(candidates)/2] {
		st.words[c+lbdWord] = deleted
	}
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	st.learnt = st.learnt[:0]
	end := clause(1)
	for c := end; int(c) < len(st.words); {
		lits, lbd := st.lits(c), st.words[c+lbdWord]
		c += clause(header + len(lits))
		if lbd == deleted || slices.ContainsFunc(lits, func(l Lit) bool { return s.values[l] == isTrue }) {
			continue
		}
		lits = slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] == isFalse })
		copy(st.words[end+header:], lits)
		st.words[end+sizeWord], st.words[end+lbdWord], st.words[end+usedWord] = Lit(len(lits)), lbd, 0
		s.watch(end)
		if lbd > coreLBD {
			st.learnt = append(st.learnt, end)
		}
		end += clause(header + len(lits))
	}
	st.words = st.words[:end]
}
