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

// A schedule says when to restart, and when to reduce the learnt clauses.
type schedule struct {
	fastLBD, slowLBD   float64 // moving averages
	restarted, reduced int64   // at which conflict
	reductions         int64
}

// These are numbers of conflicts.
const (
	minRestartInterval = 50
	firstReduction     = 2000
	reductionGrowth    = 100
)

func (p *schedule) record(lbd int, conflicts int64) {
	p.fastLBD += (float64(lbd) - p.fastLBD) / float64(min(conflicts, 32))
	p.slowLBD += (float64(lbd) - p.slowLBD) / float64(min(conflicts, 8192))
}

// Solve looks for a model in which the assumptions hold, and gives up once
// [Solver.Work] passes limit. Asked the same again, it goes on where it left off.
func (s *Solver) Solve(assumptions []Lit, limit int64) Result {
	if !slices.Equal(assumptions, s.assumed) {
		s.backtrack(0)
		s.assumed = append(s.assumed[:0], assumptions...)
	}
	s.core = s.core[:0]
	p := &s.schedule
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
			p.record(s.learn(conflict), s.conflicts)
		case s.Work() > limit:
			return Undecided
		case s.conflicts-p.reduced > firstReduction+reductionGrowth*p.reductions:
			p.reduced = s.conflicts
			p.reductions++
			s.reduce()
		case s.level() == 0:
			if !s.assume() {
				return Unsatisfiable
			}
		case s.conflicts-p.restarted > minRestartInterval && p.fastLBD > 1.1*p.slowLBD:
			p.restarted = s.conflicts
			s.backtrack(1)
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
