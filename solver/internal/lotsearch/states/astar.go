package states

import "budge/solver/internal/memory"

// AStar is A* from the start of a space, with the [Heuristic] evaluated lazily.
type AStar struct{ bestFirst }

// NewAStar prepares a search from a start that is not at the goal.
func NewAStar(sp *Space, account *memory.Account) *AStar { return &AStar{newBestFirst(sp, account)} }

// Step looks at some states, and returns all that the search has found.
// The error is [memory.ErrFull] or nil.
func (s *AStar) Step(states int) (Bounds, error) { return s.run(states, s.visit) }

func (n node) total() int { return n.depth() + n.bound() }

// visit evaluates a state that has left the queue. If its heuristic is higher than the
// estimate that it was queued with, it goes back in. Otherwise it is expanded. Most states
// never leave the queue, and so are never evaluated.
func (s *AStar) visit(n uint32) error {
	s.found.AtLeast = s.open.least
	word, k := s.states.word(n), s.states.key(n)
	at := node(*word)
	if at&closed != 0 || at.total() != s.open.least {
		return nil // it has been queued again since
	}
	s.load(k)
	switch {
	case !s.heuristic.Within(at.bound()):
		at = newNode(at.parent(), at.depth(), at.bound()+1)
		*word = uint64(at)
		s.open.push(at.total(), n)
	case s.wins(k):
		s.found.Line = s.lineTo(n)
	default:
		*word |= uint64(closed)
		s.expand(n, k, at)
	}
	return nil
}

// expand adds the neighbours of the state that is loaded in the heuristic. A slide
// lowers the bound by one at most, and not at all unless its vehicle is involved
// in showing that the bound is no lower.
func (s *AStar) expand(n uint32, k key, at node) {
	s.heuristic.Within(at.bound() - 1)
	involved := s.heuristic.involved
	s.neighbours(k, s.allVehicles(), func(next key, slide Slide) {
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
		s.open.push(child.total(), m)
	})
}
