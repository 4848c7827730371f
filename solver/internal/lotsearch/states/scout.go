package states

import "budge/solver/internal/memory"

// A Scout looks for any line at all. It goes first to the states that show
// something new among those with the same bound: a vehicle at a new offset, or
// else two at a new pair of offsets. So it does not lose itself in the countless
// ways of shuffling vehicles that do not matter. It skips no state for good.
type Scout struct {
	tree
	seen [MostBound + 1]pairing // by the bound
}

// How new a state is.
const (
	newOffset = iota
	newPair
	nothingNew
)

const (
	// Among states that are equally new, a lower bound is worth greed moves.
	greed = 12
	ranks = 2048 // for each degree of newness
)

// NewScout prepares a search from a start that is not at the goal.
func NewScout(y *Yard, account *memory.Account) *Scout { return &Scout{tree: newTree(y, account)} }

// Step looks at some states, and returns all that the scout has found.
// A line ends it. The error is [memory.ErrFull] or nil.
func (s *Scout) Step(states int) (Finding, error) { return s.grow(states, s.visit) }

func (s *Scout) visit(n uint32) error {
	k, at := s.states.key(n), node(*s.states.word(n))
	if s.wins(k) {
		s.found.Line = s.lineTo(n)
		return nil
	}
	state, bound := s.load(k), at.bound()
	for !s.bounder.Within(bound) {
		bound++
	}
	if s.seen[bound] == nil {
		if err := s.states.account.Take(len(s.Vehicles) * side * companyBytes); err != nil {
			return err
		}
		s.seen[bound] = make(pairing, len(s.Vehicles))
	}
	rank := min(greed*bound+at.depth(), ranks-1)
	s.neighbours(k, s.everyone(), func(next key, slide Slide) {
		if m, isNew := s.states.add(next); isNew {
			*s.states.word(m) = uint64(newNode(n, at.depth()+1, bound-1))
			s.open.push(ranks*s.seen[bound].note(state, slide)+rank, m)
		}
	})
	return nil
}

// note records the pairs that a slide makes, and returns how new they are.
func (p pairing) note(s State, slide Slide) (newness int) {
	s[slide.Vehicle] = slide.To
	with := &p[slide.Vehicle][slide.To]
	newness = nothingNew
	if with[slide.Vehicle] == 0 {
		newness = newOffset
	}
	for other, offset := range s[:len(p)] {
		if with[other]>>offset&1 == 0 {
			with[other] |= 1 << offset
			p[other][offset][slide.Vehicle] |= 1 << slide.To
			newness = min(newness, newPair)
		}
	}
	return newness
}
