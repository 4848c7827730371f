package yard

import (
	"context"
	"slices"

	"budge/solver/internal/memory"
	"budge/solver/internal/pace"
)

// A Search is A* from a yard's start. It works in rounds: each shows that there
// is no line of some length, or finds one.
type Search struct {
	*Yard
	// AtLeast is the number of moves that is proved necessary.
	AtLeast int
	// Line is an optimal line, once one is found.
	Line []Slide
	// Trapped says that every state has been tried.
	Trapped bool

	bounder   *Bounder
	states    set
	now, next []uint32
}

// A node is the word that the search keeps with a state.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth int) node { return node(depth)<<32 | node(parent) }
func (n node) parent() uint32               { return uint32(n) }
func (n node) depth() int                   { return int(n &^ closed >> 32) }

// NewSearch starts a search from a start that is not at the goal.
func NewSearch(y *Yard, account *memory.Account) (*Search, error) {
	s := &Search{Yard: y, bounder: NewBounder(y), states: newSet(y, account), now: []uint32{0}}
	if err := s.states.makeRoom(1); err != nil {
		return nil, err
	}
	s.states.add(y.pack(&y.Start))
	s.bounder.Load(&y.Start)
	s.Trapped = !s.bounder.Within(MostBound)
	return s, nil
}

// Round runs until AtLeast rises, or the search is over.
func (s *Search) Round(ctx context.Context) error {
	var state State
	for i := 1; len(s.now) > 0; i++ {
		if i%pollEvery == 0 && pace.Stopped(ctx) {
			return ctx.Err()
		}
		n := s.now[len(s.now)-1]
		s.now = s.now[:len(s.now)-1]
		word, k := s.states.word(n), s.states.key(n)
		if node(*word)&closed != 0 {
			continue
		}
		depth := node(*word).depth()
		s.unpack(k, &state)
		s.bounder.Load(&state)
		if !s.bounder.Within(s.AtLeast - depth) {
			s.next = append(s.next, n)
			continue
		}
		if s.wins(k) {
			s.Line = s.lineTo(n)
			return nil
		}
		*word |= uint64(closed)
		if err := s.states.makeRoom(mostSlides); err != nil {
			return err
		}
		s.neighbours(k, s.everyone(), func(next key, _ Slide) {
			m, isNew := s.states.add(next)
			if word := s.states.word(m); isNew || node(*word).depth() > depth+1 {
				*word = uint64(newNode(n, depth+1))
				s.now = append(s.now, m)
			}
		})
	}
	s.now, s.next = s.next, s.now
	s.AtLeast++
	s.Trapped = len(s.now) == 0
	return nil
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
