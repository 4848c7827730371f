package states

import (
	"context"
	"errors"

	"budge/solver/internal/memory"
	"budge/solver/internal/yield"
)

// ErrTooLarge reports a lot with more states than a [Lister] was allowed.
var ErrTooLarge = errors.New("the lot has too many positions")

// A Lister builds a [Graph], a step at a time. It lists the states, and then
// searches outwards from the wins among them. Every slide can be reversed, so
// that finds the shortest ways to them.
//
// The states along one vehicle's lane are all neighbours of each other, so both
// passes follow each lane only once.
type Lister struct {
	graph   *Graph
	limit   int
	listed  uint32 // until all are, a state's word holds the vehicles whose slides from it have been followed
	sorted  uint32 // the states that have been told apart into wins and others
	queue   []uint32
	slid    []uint64 // the vehicles followed in the second pass, by state
	visited int      // how much of the queue
}

// scratchBytes is what each state takes in the queue and in slid.
const scratchBytes = 12

// NewLister prepares to list up to limit states. The graph stays on the account.
func NewLister(y *Yard, limit int, account *memory.Account) *Lister {
	return &Lister{graph: &Graph{y, newSet(y, account)}, limit: limit}
}

// Step looks at some states, and returns the graph once it is whole, which ends
// the listing. The error is [ErrTooLarge], [memory.ErrFull] or nil.
func (l *Lister) Step(states int) (*Graph, error) {
	all := &l.graph.states
	for range states {
		switch {
		case l.listed < all.count || all.count == 0:
			if err := l.list(); err != nil {
				return nil, err
			}
		case l.slid == nil:
			if err := all.account.Take(scratchBytes * int(all.count)); err != nil {
				return nil, err
			}
			l.queue, l.slid = make([]uint32, 0, all.count), make([]uint64, all.count)
		case l.sorted < all.count:
			l.sort()
		case l.visited < len(l.queue):
			l.measure()
		default:
			l.queue, l.slid = nil, nil
			all.account.Give(scratchBytes * int(all.count))
			return l.graph, nil
		}
	}
	return nil, nil
}

func (l *Lister) list() error {
	g, all := l.graph, &l.graph.states
	if err := all.makeRoom(); err != nil {
		return err
	}
	if all.count == 0 {
		all.add(g.pack(&g.Start))
	}
	g.neighbours(all.key(l.listed), g.everyone()&^*all.word(l.listed), func(next key, slide Slide) {
		n, _ := all.add(next)
		*all.word(n) |= 1 << slide.Vehicle
	})
	l.listed++
	if int(all.count) > l.limit {
		return ErrTooLarge
	}
	return nil
}

// sort goes through a run of states, since each is little work.
func (l *Lister) sort() {
	all := &l.graph.states
	for end := min(l.sorted+64, all.count); l.sorted < end; l.sorted++ {
		n := l.sorted
		*all.word(n) = unreached
		if l.graph.wins(all.key(n)) {
			*all.word(n), l.slid[n] = 0, ^uint64(1) // only the player's own slides lead away from the wins
			l.queue = append(l.queue, n)
		}
	}
}

func (l *Lister) measure() {
	g, all, n := l.graph, &l.graph.states, l.queue[l.visited]
	l.visited++
	farther := uint64(newNode(n, g.node(n).depth()+1, 0))
	g.neighbours(all.key(n), g.everyone()&^l.slid[n], func(next key, slide Slide) {
		m, _ := all.find(next)
		l.slid[m] |= 1 << slide.Vehicle
		if word := all.word(m); *word == unreached {
			*word = farther
			l.queue = append(l.queue, m)
		}
	})
}

// States returns the number of states met so far.
func (l *Lister) States() int { return int(l.graph.states.count) }

// Explore lists up to limit states in one go.
func Explore(ctx context.Context, y *Yard, limit int, account *memory.Account) (*Graph, error) {
	const pollEvery = 256
	l := NewLister(y, limit, account)
	for {
		if g, err := l.Step(pollEvery); g != nil || err != nil {
			return g, err
		}
		if yield.Stopped(ctx) {
			return nil, ctx.Err()
		}
	}
}
