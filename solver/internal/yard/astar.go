package yard

import (
	"cmp"
	"slices"

	"budge/solver/internal/memory"
)

// A Search is a best-first search from a yard's start, ordered by the moves so
// far plus a weight times the bound. With a weight of 1 it is A*, and its line
// is optimal. A greater weight finds a longer line sooner.
type Search struct {
	*Yard
	found   Finding
	weight  int
	bounder *Bounder
	states  set
	open    queue
}

// A node is the word that the search keeps with a state: where it came from,
// the moves so far, and a number that its bound is known to reach.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth, bound int) node {
	return node(depth)<<40 | node(bound)<<32 | node(parent)
}
func (n node) parent() uint32 { return uint32(n) }
func (n node) bound() int     { return int(uint8(n >> 32)) }
func (n node) depth() int     { return int(n &^ closed >> 40) }

// NewSearch prepares a search from a start that is not at the goal.
func NewSearch(y *Yard, weight int, account *memory.Account) *Search {
	return &Search{Yard: y, weight: weight, bounder: NewBounder(y), states: newSet(y, account), open: queue{account: account}}
}

func (s *Search) rank(n node) int { return n.depth() + s.weight*n.bound() }

// Step looks at some states, and returns all that the search has found.
// A line ends it. The error is [memory.ErrFull] or nil.
func (s *Search) Step(states int) (Finding, error) {
	for ; states > 0 && s.found.Line == nil && !s.found.Trapped; states-- {
		if err := cmp.Or(s.states.makeRoom(), s.open.settle()); err != nil {
			return s.found, err
		}
		if s.states.count == 0 {
			s.begin()
			continue
		}
		n, ok := s.open.pop()
		if !ok {
			s.found.Trapped = true
			break
		}
		if s.weight == 1 {
			s.found.AtLeast = s.open.least
		}
		s.visit(n)
	}
	return s.found, nil
}

// States returns the number of states met so far.
func (s *Search) States() int { return int(s.states.count) }

func (s *Search) begin() {
	s.bounder.Load(&s.Start)
	s.found.Trapped = !s.bounder.Within(MostBound)
	s.states.add(s.pack(&s.Start))
	s.open.push(0, 0)
}

// visit checks a state's bound only now that its turn has come: most states never have theirs.
func (s *Search) visit(n uint32) {
	word, k := s.states.word(n), s.states.key(n)
	at := node(*word)
	if at&closed != 0 || s.rank(at) != s.open.least {
		return // it has been queued again since
	}
	var state State
	s.unpack(k, &state)
	s.bounder.Load(&state)
	switch {
	case !s.bounder.Within(at.bound()):
		at = newNode(at.parent(), at.depth(), at.bound()+1)
		*word = uint64(at)
		s.open.push(s.rank(at), n)
	case s.wins(k):
		s.found.Line = s.lineTo(n)
	default:
		*word |= uint64(closed)
		s.expand(n, k, at)
	}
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
		s.open.push(s.rank(child), m)
	})
}

func (s *Search) lineTo(n uint32) (line []Slide) {
	for n != 0 {
		parent := node(*s.states.word(n)).parent()
		line = append(line, s.slideBetween(s.states.key(parent), s.states.key(n)))
		n = parent
	}
	slices.Reverse(line)
	return line
}
