package states

import "budge/solver/internal/memory"

// A Search is A* from a yard's start, on the bound by ranges of travel.
type Search struct{ tree }

// NewSearch prepares a search from a start that is not at the goal.
func NewSearch(y *Yard, account *memory.Account) *Search { return &Search{newTree(y, account)} }

// Step looks at some states, and returns all that the search has found.
// The error is [memory.ErrFull] or nil.
func (s *Search) Step(states int) (Finding, error) { return s.grow(states, s.visit) }

func (n node) total() int { return n.depth() + n.bound() }

// visit checks a state's bound only now that its turn has come: most states never have theirs.
func (s *Search) visit(n uint32) error {
	s.found.AtLeast = s.open.least
	word, k := s.states.word(n), s.states.key(n)
	at := node(*word)
	if at&closed != 0 || at.total() != s.open.least {
		return nil // it has been queued again since
	}
	s.load(k)
	switch {
	case !s.bounder.Within(at.bound()):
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

// expand adds the neighbours of the state that is loaded in the bounder. A slide
// lowers the bound by one at most, and not at all unless its vehicle is involved
// in showing that the bound is no lower.
func (s *Search) expand(n uint32, k key, at node) {
	s.bounder.Within(at.bound() - 1)
	involved := s.bounder.involved
	s.neighbours(k, s.everyone(), func(next key, slide Slide) {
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
