package states

import "budge/solver/internal/memory"

// A NoveltySearch looks for any winning line, by best-first width search (Lipovetzky and
// Geffner, 2017). It prefers novel states: those that are the first, among states with the
// same heuristic, to have some vehicle at some offset, or else some two vehicles at some
// pair of offsets. That keeps it from trying every arrangement of the vehicles that do not
// matter. It prunes nothing, so it is complete.
type NoveltySearch struct {
	bestFirst
	seen [MaxHeuristic + 1]pairTable // by the bound
}

// How new a state is.
const (
	// The most novel comes first.
	newOffset = iota
	newPair
	nothingNew
)

const (
	// Equally novel states are ranked as in weighted A*, with this weight.
	heuristicWeight = 12
	ranks           = 2048 // for each degree of novelty
)

// NewNoveltySearch prepares a search from a start that is not at the goal.
func NewNoveltySearch(sp *Space, account *memory.Account) *NoveltySearch {
	return &NoveltySearch{bestFirst: newBestFirst(sp, account)}
}

// Step looks at some states, and returns all that the search has found.
// A line ends it. The error is [memory.ErrFull] or nil.
func (s *NoveltySearch) Step(states int) (Bounds, error) { return s.run(states, s.visit) }

func (s *NoveltySearch) visit(n uint32) error {
	k, at := s.states.key(n), node(*s.states.word(n))
	if s.wins(k) {
		s.found.Line = s.lineTo(n)
		return nil
	}
	state, bound := s.load(k), at.bound()
	for !s.heuristic.Within(bound) {
		bound++
	}
	if s.seen[bound] == nil {
		if err := s.states.account.Take(len(s.Vehicles) * side * offsetSetsBytes); err != nil {
			return err
		}
		s.seen[bound] = make(pairTable, len(s.Vehicles))
	}
	rank := min(heuristicWeight*bound+at.depth(), ranks-1)
	s.neighbours(k, s.allVehicles(), func(next key, slide Slide) {
		if m, isNew := s.states.add(next); isNew {
			*s.states.word(m) = uint64(newNode(n, at.depth()+1, bound-1))
			s.open.push(ranks*s.seen[bound].note(state, slide)+rank, m)
		}
	})
	return nil
}

// note records the pairs that a slide makes, and returns how new they are.
func (p pairTable) note(s State, slide Slide) (novelty int) {
	s[slide.Vehicle] = slide.To
	with := &p[slide.Vehicle][slide.To]
	novelty = nothingNew
	if with[slide.Vehicle] == 0 {
		novelty = newOffset
	}
	for other, offset := range s[:len(p)] {
		if with[other]>>offset&1 == 0 {
			with[other] |= 1 << offset
			p[other][offset][slide.Vehicle] |= 1 << slide.To
			novelty = min(novelty, newPair)
		}
	}
	return novelty
}
