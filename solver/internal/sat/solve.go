package sat

import "slices"

// A Result is the outcome of [Solver.Solve].
type Result uint8

// The results.
const (
	Undecided Result = iota
	Satisfiable
	Unsatisfiable
)

// The learnt clauses are reduced after this many conflicts, and a few more each time.
const (
	firstReduction  = 2000
	reductionGrowth = 100
)

// Solve looks for a model in which the assumptions hold, and gives up once
// [Solver.Work] passes limit. Asked the same again, it goes on where it left off.
func (s *Solver) Solve(assumptions []Lit, limit int64) Result {
	if !slices.Equal(assumptions, s.assumed) {
		s.backtrack(0)
		s.assumed = append(s.assumed[:0], assumptions...)
	}
	s.core = s.core[:0]
	for !s.unsatisfiable {
		conflict := s.propagate()
		switch {
		case conflict != nil && s.level() == 0:
			s.unsatisfiable = true
		case conflict != nil && s.level() == 1:
			s.analyzeFinal(conflict)
			s.backtrack(0)
			return Unsatisfiable
		case conflict != nil:
			s.conflicts++
			s.learn(conflict)
		case s.Work() > limit:
			return Undecided
		case s.conflicts-s.reduced > firstReduction+reductionGrowth*s.reductions:
			s.reduced = s.conflicts
			s.reductions++
			s.reduce()
		case s.level() == 0:
			if !s.assume() {
				return Unsatisfiable
			}
		case len(s.trail) == len(s.variables):
			s.model = append(s.model[:0], s.values...)
			return Satisfiable
		default:
			s.decide()
		}
	}
	return Unsatisfiable
}

// assume makes all the assumptions, on one level. If one is false already, it sets the core.
func (s *Solver) assume() bool {
	s.levels = append(s.levels, len(s.trail))
	for _, l := range s.assumed {
		switch s.values[l] {
		case isFalse:
			s.analyzeFinal([]Lit{l})
			s.core = append(s.core, l)
			s.backtrack(0)
			return false
		case unset:
			s.assign(l, noClause)
		}
	}
	return true
}

// decide makes the most active variable false. For lots, that measures better than phase
// saving.
func (s *Solver) decide() {
	v := s.order.pop()
	for s.values[2*v] != unset {
		v = s.order.pop()
	}
	s.work += decisionWork
	s.levels = append(s.levels, len(s.trail))
	s.assign(Lit(2*v).Not(), noClause)
}
