// Package sat is an incremental CDCL (conflict-driven clause learning) SAT solver with one
// extra constraint: some variables are the edges of a graph, which must stay acyclic.
//
// Its design is that of MiniSat (Eén and Sörensson, 2003): two watched literals, first-UIP
// learning, VSIDS, and solving under assumptions. Clause deletion goes by LBD, as in
// Glucose (Audemard and Simon, 2009). It restarts only to delete clauses, since more
// restarts measure slower on lots. The graph constraint is "SAT modulo acyclicity"
// (Gebser, Janhunen and Rintanen, 2014).
//
// With a general SAT library, acyclicity would have to be written as extra clauses, which even the
// compact encodings make many, and the search could not be stopped at once or held to a memory cap.
package sat

import (
	"slices"
)

// A Lit is a variable or its negation.
type Lit int32

// The constants, which any clause may hold.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// A truth is a literal's value.
type truth int8

const (
	unset   truth = 0
	isTrue  truth = 1
	isFalse truth = -1
)

// A variable records the decision level of its assignment, and the clause that forced it.
type variable struct {
	level  int32
	reason clause
	mark   mark
}

// A Solver holds a formula, and what has been learnt about it.
type Solver struct {
	values    []truth // by literal
	watches   [][]watch
	spare     []watch // room for the watches of new literals
	variables []variable
	clauses   store
	order     vsids
	graph     graph

	trail         []Lit
	levels        []int // where each decision level starts in the trail
	propagated    int
	unsatisfiable bool // the clauses contradict each other under no assumption

	analysis   analysis
	assumed    []Lit
	model      []truth
	core       []Lit
	scratch    []Lit
	conflicts  int64
	reduced    int64 // at which conflict
	reductions int64
	work       int64
}

// New returns a solver with no clauses. A seed other than zero shuffles its first choices.
func New(seed uint64) *Solver {
	s := &Solver{order: vsids{increment: 1, shuffle: seed}}
	s.clauses.words = make([]Lit, 1) // so that no clause is at zero
	s.assign(s.NewLit(), noClause)
	return s
}

// NewLit returns a new variable, which the search tries to leave false.
func (s *Solver) NewLit() Lit {
	l := Lit(len(s.values))
	s.values = append(s.values, unset, unset)
	s.watches = append(s.watches, s.newWatches(), s.newWatches())
	s.variables = append(s.variables, variable{})
	s.graph.edges = append(s.graph.edges, edge{})
	s.order.add()
	return l
}

// Add adds a clause: at least one of the literals must be true.
func (s *Solver) Add(lits ...Lit) {
	s.backtrack(0)
	s.work += additionWork
	open := s.scratch[:0]
	for _, l := range lits {
		if s.values[l] == isTrue || slices.Contains(open, l.Not()) {
			return
		}
		if s.values[l] == unset && !slices.Contains(open, l) {
			open = append(open, l)
		}
	}
	s.scratch = open
	switch len(open) {
	case 0:
		s.unsatisfiable = true
	case 1:
		s.assign(open[0], noClause)
	default:
		s.watch(s.clauses.add(open, original))
	}
}

// Holds reports whether a literal is true in the last model found.
func (s *Solver) Holds(l Lit) bool { return int(l) < len(s.model) && s.model[l] == isTrue }

// Core returns an unsatisfiable core, after an answer of [Unsatisfiable]: assumptions that
// cannot all hold. It is empty if the clauses alone contradict each other.
func (s *Solver) Core() []Lit { return slices.Clone(s.core) }

// Bytes returns a generous estimate of the memory in use, with that of any slice being regrown.
func (s *Solver) Bytes() int64 {
	const perWord, perVariable = 12, 400
	return perWord*int64(cap(s.clauses.words)) + perVariable*int64(cap(s.variables))
}

// The cost of a decision and of adding a clause, where visiting a clause costs 1.
const (
	decisionWork = 4
	additionWork = 3
)

// Work returns a measure of the time spent so far that is the same on every machine.
func (s *Solver) Work() int64 { return s.work + s.graph.work/8 }

// Written returns the bytes of all the clauses so far, the forgotten ones too.
func (s *Solver) Written() int64 { return 4 * s.clauses.ever }

func (s *Solver) level() int32 { return int32(len(s.levels)) }

func (s *Solver) assign(l Lit, reason clause) {
	s.values[l], s.values[l.Not()] = isTrue, isFalse
	v := &s.variables[l.variable()]
	v.level, v.reason = s.level(), reason
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(level int32) {
	if s.level() <= level {
		return
	}
	keep := s.levels[level]
	for _, l := range s.trail[keep:] {
		s.values[l], s.values[l.Not()] = unset, unset
		s.order.restore(l.variable())
	}
	s.graph.backtrack(keep)
	s.trail, s.levels, s.propagated = s.trail[:keep], s.levels[:level], keep
}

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
