package states

import (
	"cmp"
	"slices"

	"budge/solver/internal/memory"
)

// AStar is A* from the start of a space, with the [Heuristic] evaluated lazily.
type AStar struct {
	*Space
	found     Bounds
	heuristic *Heuristic
	states    stateTable
	open      *Queue
}

// NewAStar prepares a search from a start that is not at the goal.
func NewAStar(sp *Space, account *memory.Account) *AStar {
	return &AStar{Space: sp, heuristic: NewHeuristic(sp), states: newStateTable(sp, account), open: NewQueue(account)}
}

// States returns the number of states met so far.
func (s *AStar) States() int { return int(s.states.count) }

// Step visits the next few states in the queue, unless the search is over.
// It visits fewer if their bounds are slow to compute, so that it always returns soon.
// The error is [memory.ErrFull] or nil.
func (s *AStar) Step(states int) (Bounds, error) {
	const choicesPerState = 40
	limit := s.heuristic.choices + choicesPerState*states
	for ; states > 0 && s.heuristic.choices < limit && s.found.Line == nil && !s.found.Trapped; states-- {
		if err := cmp.Or(s.states.makeRoom(), s.open.Charge()); err != nil {
			return s.found, err
		}
		if s.states.count == 0 {
			s.pushRoot()
		}
		n, ok := s.open.Pop()
		if !ok {
			s.found.Trapped = true
			break
		}
		s.visit(n)
	}
	return s.found, nil
}

// pushRoot queues the start, unless the relaxed problem has no solution, which means that
// the player is trapped. If it has one at the start, it has one in every reachable state.
func (s *AStar) pushRoot() {
	s.states.add(s.pack(&s.Start))
	s.heuristic.Load(&s.Start)
	if s.heuristic.Within(MaxHeuristic) {
		s.open.Push(0, 0)
	}
}

// load makes a state the heuristic's.
func (s *AStar) load(k key) {
	var state State
	s.unpack(k, &state)
	s.heuristic.Load(&state)
}

func (s *AStar) lineTo(n uint32) (line []Slide) {
	for n != 0 {
		parent := node(*s.states.word(n)).parent()
		line = append(line, s.slideBetween(s.states.key(parent), s.states.key(n)))
		n = parent
	}
	slices.Reverse(line)
	return line
}

// visit evaluates a state that has left the queue. If its heuristic is higher than the
// estimate that it was queued with, it goes back in. Otherwise it is expanded. Most states
// never leave the queue, and so are never evaluated.
func (s *AStar) visit(n uint32) {
	s.found.AtLeast = s.open.least
	word, k := s.states.word(n), s.states.key(n)
	at := node(*word)
	if at&closed != 0 || at.total() != s.open.least {
		return // it has been queued again since
	}
	s.load(k)
	switch {
	case !s.heuristic.Within(at.bound()):
		at = newNode(at.parent(), at.depth(), at.bound()+1)
		*word = uint64(at)
		s.open.Push(at.total(), n)
	case s.wins(k):
		s.found.Line = s.lineTo(n)
	default:
		*word |= uint64(closed)
		s.expand(n, k, at)
	}
}

// expand adds the neighbours of the state that is loaded in the heuristic. A slide
// lowers the bound by one at most, and not at all unless its vehicle is involved
// in showing that the bound is no lower.
func (s *AStar) expand(n uint32, k key, at node) {
	s.heuristic.Within(at.bound() - 1)
	involved := s.heuristic.involved
	s.neighbours(k, s.AllVehicles(), func(next key, slide Slide) {
		child := newNode(n, at.depth()+1, at.bound()-int(involved>>slide.Vehicle&1))
		m, isNew := s.states.add(next)
		word := s.states.word(m)
		if old := node(*word); !isNew {
			if old&closed != 0 || old.depth() <= child.depth() {
				return
			}
			child = newNode(n, child.depth(), max(child.bound(), old.bound()))
		}
		*word = uint64(child)
		s.open.Push(child.total(), m)
	})
}
