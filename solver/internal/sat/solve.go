package sat

import "slices"

// A Result is the answer to a question.
type Result uint8

// The results.
const (
	Undecided Result = iota
	Satisfiable
	Unsatisfiable
)

// A schedule says when to restart and when to cull.
type schedule struct {
	fastGlue, slowGlue float64 // moving averages
	restarted, culled  int64   // at which conflict
	culls              int64
}

// These are numbers of conflicts.
const (
	leastRun   = 50
	firstCull  = 2000
	cullGrowth = 100
)

func (p *schedule) record(glue int, conflicts int64) {
	p.fastGlue += (float64(glue) - p.fastGlue) / float64(min(conflicts, 32))
	p.slowGlue += (float64(glue) - p.slowGlue) / float64(min(conflicts, 8192))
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
	for !s.impossible {
		conflict := s.propagate()
		switch {
		case conflict != nil && s.level() == 0:
			s.impossible = true
		case conflict != nil && s.level() == 1:
			s.blame(conflict)
			s.backtrack(0)
			return Unsatisfiable
		case conflict != nil:
			s.conflicts++
			p.record(s.learn(conflict), s.conflicts)
		case s.Work() > limit:
			return Undecided
		case s.conflicts-p.culled > firstCull+cullGrowth*p.culls:
			p.culled = s.conflicts
			p.culls++
			s.cull()
		case s.level() == 0:
			if !s.assume() {
				return Unsatisfiable
			}
		case s.conflicts-p.restarted > leastRun && p.fastGlue > 1.1*p.slowGlue:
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
		case no:
			s.blame([]Lit{l})
			s.core = append(s.core, l)
			s.backtrack(0)
			return false
		case unset:
			s.assign(l, noClause)
		}
	}
	return true
}

// decide makes the most active variable false. For lots, that measures better than giving it its last value.
func (s *Solver) decide() {
	v := s.order.pop()
	for s.values[2*v] != unset {
		v = s.order.pop()
	}
	s.work += decisionWork
	s.levels = append(s.levels, len(s.trail))
	s.assign(Lit(2*v).Not(), noClause)
}
