package satplan

import (
	"slices"

	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/sat"
)

// A Descent lowers the upper bound, by the linear SAT-UNSAT search of MaxSAT: it finds any
// line, and then asks for a shorter one until there is none.
type Descent struct {
	*encoding
	found   states.Bounds
	total   totalizer // of the moves, once there is a line to findShorter
	most    int       // where total stops counting
	counted []int     // how many of each timeline's moves are in it
	// relaxed allows overflow. It is set once there is no shorter line without it.
	relaxed bool
}

// NewDescent prepares a search from a start that is not at the goal. The seed varies the
// SAT solver's first decisions.
func NewDescent(sp *states.Space, seed uint64) *Descent {
	return &Descent{encoding: newEncoding(sp, seed), counted: make([]int, len(sp.Vehicles))}
}

// Step does some work towards a line shorter than the best, and returns all that the
// search has found.
func (f *Descent) Step(effort int, best states.Bounds) states.Bounds {
	limit := f.Work() + int64(effort)
	if best.Line == nil {
		f.findAny(limit)
	} else {
		f.findShorter(len(best.Line), limit)
	}
	return f.found
}

// findAny looks for a line with no overflow. If there is none, it unrolls the shortest
// timelines in the unsatisfiable core.
func (f *Descent) findAny(limit int64) {
	switch f.Solve(f.noOverflow(), limit) {
	case sat.Satisfiable:
		f.found.Line = f.line()
	case sat.Unsatisfiable:
		failed := f.Core()
		inCore := slices.DeleteFunc(slices.Clone(f.timelines), func(r *timeline) bool { return !slices.Contains(failed, r.overflow().Not()) })
		if len(inCore) == 0 {
			f.found.Trapped = true
			return
		}
		shortest := len(slices.MinFunc(inCore, func(a, b *timeline) int { return len(a.moves) - len(b.moves) }).moves)
		for _, r := range inCore {
			if len(r.moves) == shortest {
				f.unroll(r)
			}
		}
	}
}

// findShorter looks for a line of fewer than some moves.
func (f *Descent) findShorter(moves int, limit int64) {
	assumptions := []sat.Lit{f.totalAtLeast(moves).Not()}
	if !f.relaxed {
		assumptions = append(assumptions, f.noOverflow()...)
	}
	switch f.Solve(assumptions, limit) {
	case sat.Satisfiable:
		f.relaxed = false
		if len(f.refine()) == 0 {
			f.found.Line = f.line()
		}
	case sat.Unsatisfiable:
		if f.relaxed {
			f.found.AtLeast = moves
		}
		f.relaxed = true
	}
}

// totalAtLeast returns the literal that says that n or more moves are made. n must not
// rise from call to call.
func (f *Descent) totalAtLeast(n int) sat.Lit {
	var uncounted []sat.Lit
	for i, r := range f.timelines {
		for _, m := range r.moves[f.counted[i]:] {
			uncounted = append(uncounted, m.made)
		}
		f.counted[i] = len(r.moves)
	}
	f.most = max(f.most, n)
	if len(uncounted) > 0 {
		f.total = f.sum(f.total, f.newTotalizer(uncounted, f.most), f.most)
	}
	return f.total.atLeast(n)
}
