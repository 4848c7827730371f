package lotsearch

import (
	"cmp"
	"slices"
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
func NewAStar(sp *Space, account *Account) *AStar {
	return &AStar{Space: sp, heuristic: &Heuristic{Space: sp}, states: newStateTable(sp, account), open: &Queue{account: account}}
}

// States returns the number of states met so far.
func (s *AStar) States() int { return int(s.states.count) }

// Step visits the next few states in the queue, unless the search is over.
// It visits fewer if their bounds are slow to compute, so that it always returns soon.
// The error is [ErrFull] or nil.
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
	var state State
	s.unpack(k, &state)
	s.heuristic.Load(&state)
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

// A node is the word that a search keeps with a state. It packs the state's parent, its
// depth (g), a lower bound on its heuristic (h), and whether it is closed.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth, bound int) node {
	return node(depth)<<40 | node(bound)<<32 | node(parent)
}
func (n node) parent() uint32 { return uint32(n) }
func (n node) bound() int     { return int(uint8(n >> 32)) }
func (n node) depth() int     { return int(n &^ closed >> 40) }

// total is the f of A*.
func (n node) total() int { return n.depth() + n.bound() }

// A Queue is a bucket queue of numbers: the least rank first, and within a
// rank the latest first. Each rank is a stack of blocks, which are reused.
type Queue struct {
	account   *Account // that [Queue.Charge] takes its memory from
	tops      []*block // by rank
	least     int      // no lower rank has any
	spare     *block
	uncharged int // bytes allocated, and not yet taken from the account
}

const blockSize = 252 // which makes a block 1 KB

type block struct {
	under *block
	count int
	items [blockSize]uint32
}

// Push adds a number.
func (q *Queue) Push(rank int, n uint32) {
	for len(q.tops) <= rank {
		q.tops = append(q.tops, nil)
	}
	top := q.tops[rank]
	if top == nil || top.count == blockSize {
		fresh := q.spare
		if fresh == nil {
			fresh = new(block)
			q.uncharged += 1 << 10
		}
		q.spare, fresh.under = fresh.under, top
		top, q.tops[rank] = fresh, fresh
	}
	top.items[top.count] = n
	top.count++
	q.least = min(q.least, rank)
}

// Pop takes out the first number, or reports false if there is none.
func (q *Queue) Pop() (n uint32, ok bool) {
	for q.least < len(q.tops) && q.tops[q.least] == nil {
		q.least++
	}
	if q.least == len(q.tops) {
		return 0, false
	}
	top := q.tops[q.least]
	top.count--
	if top.count == 0 {
		q.tops[q.least], top.under, q.spare = top.under, q.spare, top
	}
	return top.items[top.count], true
}

// Clear empties the queue, and keeps its blocks for reuse.
func (q *Queue) Clear() {
	for rank := range q.tops {
		for top := q.tops[rank]; top != nil; top = q.tops[rank] {
			q.tops[rank] = top.under
			top.count, top.under = 0, q.spare
			q.spare = top
		}
	}
}

// Charge takes the blocks allocated since its last call from the memory account.
func (q *Queue) Charge() error {
	uncharged := q.uncharged
	q.uncharged = 0
	return q.account.Take(uncharged)
}
