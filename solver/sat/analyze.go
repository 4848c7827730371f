package sat

import (
	"slices"
)

// A mark is what the analysis of a conflict has found out about a variable.
type mark uint8

const (
	unmarked mark = iota
	implied       // it is in the clause being learnt, or follows from those that are
	needed        // it does not follow from them
)

// analysis is the scratch space of [Solver.learn].
type analysis struct {
	learnt []Lit
	marked []int32
	stamps []int64 // by level: the last conflict whose clause had that level
}

func (s *Solver) setMark(v int32, m mark) {
	s.variables[v].mark = m
	s.analysis.marked = append(s.analysis.marked, v)
}

func (s *Solver) clearMarks() {
	for _, v := range s.analysis.marked {
		s.variables[v].mark = unmarked
	}
	s.analysis.marked = s.analysis.marked[:0]
}

// learn analyses a conflict, adds the learnt clause, and backjumps to the level at which
// that clause is unit.
func (s *Solver) learn(conflict []Lit) {
	learnt := s.firstUIP(conflict)
	stamps := s.analysis.stamps
	for len(stamps) <= len(s.levels) {
		stamps = append(stamps, 0)
	}
	s.analysis.stamps = stamps
	lbd := 0
	for _, l := range learnt {
		if level := s.variables[l.variable()].level; stamps[level] != s.conflicts {
			stamps[level] = s.conflicts
			lbd++
		}
	}
	rest := slices.DeleteFunc(learnt[1:], func(l Lit) bool { return s.redundant(l.variable(), 0) })
	learnt = learnt[:1+len(rest)]
	s.clearMarks()
	s.order.decayActivities()

	if len(rest) == 0 {
		s.backtrack(0)
		s.assign(learnt[0], noClause)
		return
	}
	for i, l := range rest {
		if s.variables[l.variable()].level > s.variables[rest[0].variable()].level {
			rest[0], rest[i] = l, rest[0]
		}
	}
	s.backtrack(s.variables[rest[0].variable()].level)
	c := s.clauses.add(learnt, min(lbd, len(learnt)))
	s.watch(c)
	s.assign(learnt[0], c)
}

// firstUIP resolves the conflict with its literals' reasons until only one literal is of
// the current level: the first unique implication point. That one comes first.
func (s *Solver) firstUIP(lits []Lit) []Lit {
	learnt, open, at := s.analysis.learnt[:0], 0, len(s.trail)
	learnt = append(learnt, False)
	for {
		for _, l := range lits {
			v := &s.variables[l.variable()]
			if v.mark != unmarked || v.level == 0 {
				continue
			}
			s.setMark(l.variable(), implied)
			s.order.bumpActivity(l.variable())
			if v.level == s.level() {
				open++
			} else {
				learnt = append(learnt, l)
			}
		}
		at--
		for s.variables[s.trail[at].variable()].mark == unmarked {
			at--
		}
		open--
		if open == 0 {
			learnt[0] = s.trail[at].Not()
			s.analysis.learnt = learnt
			return learnt
		}
		lits = s.use(s.variables[s.trail[at].variable()].reason)
	}
}

// redundant reports whether a variable's value is implied by the rest of the learnt
// clause, so that clause minimisation can drop it.
func (s *Solver) redundant(v int32, depth int) bool {
	const deepest = 100
	reason := s.variables[v].reason
	if reason == noClause || depth > deepest {
		return false
	}
	for _, l := range s.clauses.lits(reason) {
		cause := &s.variables[l.variable()]
		switch {
		case l.variable() == v || cause.level == 0 || cause.mark == implied:
		case cause.mark == needed:
			return false
		case s.analysis.stamps[cause.level] == s.conflicts && s.redundant(l.variable(), depth+1):
			s.setMark(l.variable(), implied)
		default:
			s.setMark(l.variable(), needed)
			return false
		}
	}
	return true
}

// analyzeFinal sets the core to the assumptions that made some literals false.
func (s *Solver) analyzeFinal(lits []Lit) {
	for _, l := range lits {
		s.setMark(l.variable(), implied)
	}
	for _, l := range slices.Backward(s.trail[s.levels[0]:]) {
		switch v := s.variables[l.variable()]; {
		case v.mark == unmarked:
		case v.reason == noClause:
			s.core = append(s.core, l)
		default:
			for _, cause := range s.clauses.lits(v.reason) {
				s.setMark(cause.variable(), implied)
			}
		}
	}
	s.clearMarks()
}

// vsids is the decision heuristic (variable state independent decaying sum): a heap of the
// variables, with the one most active in recent conflicts first.
type vsids struct {
	heap      []int32
	place     []int32 // of each variable in the heap, or absent
	activity  []float64
	increment float64
	shuffle   uint64
}

const (
	absent = -1
	decay  = 0.95
	huge   = 1e100
)

func (o *vsids) add() {
	o.shuffle *= 0xd1342543de82ef95
	o.place, o.activity = append(o.place, absent), append(o.activity, float64(o.shuffle>>40)/(1<<30))
	o.restore(int32(len(o.place) - 1))
}

func (o *vsids) restore(v int32) {
	if o.place[v] == absent {
		o.heap = append(o.heap, v)
		o.siftUp(v, int32(len(o.heap)-1))
	}
}

func (o *vsids) bumpActivity(v int32) {
	o.activity[v] += o.increment
	if o.place[v] != absent {
		o.siftUp(v, o.place[v])
	}
}

// decayActivities makes later conflicts count for more than those so far.
func (o *vsids) decayActivities() {
	o.increment /= decay
	if o.increment > huge {
		o.increment /= huge
		for v := range o.activity {
			o.activity[v] /= huge
		}
	}
}

func (o *vsids) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *vsids) siftUp(v, at int32) {
	for at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v] {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(v, at)
}

// pop takes out the first variable. There must be one.
func (o *vsids) pop() int32 {
	first, size := o.heap[0], int32(len(o.heap)-1)
	v, at := o.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(v, at)
	o.heap, o.place[first] = o.heap[:size], absent
	return first
}
