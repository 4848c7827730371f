package satplan

import (
	"slices"

	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/sat"
)

// A Finder looks for any line at all, and then for ever shorter ones until there is none.
type Finder struct {
	*model
	found   states.Finding
	total   count // of the moves, once there is a line to beat
	most    int   // where total stops counting
	counted []int // how many of each route's moves are in it
	// loose allows further moves, because there is no shorter line without them.
	loose bool
}

// NewFinder starts a search from a start that is not at the goal. Each seed takes another course.
func NewFinder(y *states.Yard, seed uint64) *Finder {
	return &Finder{model: newModel(y, seed), counted: make([]int, len(y.Vehicles))}
}

// Step does some work on beating the best line, and returns all that the finder has found.
func (f *Finder) Step(effort int, best states.Finding) states.Finding {
	limit := f.Work() + int64(effort)
	if best.Line == nil {
		f.findAny(limit)
	} else {
		f.beat(len(best.Line), limit)
	}
	return f.found
}

// findAny allows no further moves. If that is in the way, it spells out more of the shortest routes to blame.
func (f *Finder) findAny(limit int64) {
	switch f.Solve(f.noFurther(), limit) {
	case sat.Satisfiable:
		f.found.Line = f.line()
	case sat.Unsatisfiable:
		failed := f.Core()
		cramped := slices.DeleteFunc(slices.Clone(f.routes), func(r *route) bool { return !slices.Contains(failed, r.further().Not()) })
		if len(cramped) == 0 {
			f.found.Trapped = true
			return
		}
		shortest := len(slices.MinFunc(cramped, func(a, b *route) int { return len(a.moves) - len(b.moves) }).moves)
		for _, r := range cramped {
			if len(r.moves) == shortest {
				f.spellOut(r)
			}
		}
	}
}

// beat looks for a line of fewer than some moves.
func (f *Finder) beat(moves int, limit int64) {
	hopes := []sat.Lit{f.movesReach(moves).Not()}
	if !f.loose {
		hopes = append(hopes, f.noFurther()...)
	}
	switch f.Solve(hopes, limit) {
	case sat.Satisfiable:
		f.loose = false
		if len(f.refine()) == 0 {
			f.found.Line = f.line()
		}
	case sat.Unsatisfiable:
		if f.loose {
			f.found.AtLeast = moves
		}
		f.loose = true
	}
}

// movesReach returns whether n or more moves are made. It is never asked about more than before.
func (f *Finder) movesReach(n int) sat.Lit {
	var uncounted []sat.Lit
	for i, r := range f.routes {
		for _, m := range r.moves[f.counted[i]:] {
			uncounted = append(uncounted, m.made)
		}
		f.counted[i] = len(r.moves)
	}
	f.most = max(f.most, n)
	if len(uncounted) > 0 {
		f.total = f.sum(f.total, f.countOf(uncounted, f.most), f.most)
	}
	return f.total.atLeast(n)
}
