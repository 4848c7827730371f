package lotsearch

import (
	"context"
	"errors"
	"slices"

	"budge/internal/parallel"
)

// ErrTooLarge reports a lot with more states than a [Enumerator] was allowed.
var ErrTooLarge = errors.New("the lot has too many positions")

// An Enumerator builds a [Graph] by retrograde analysis, a step at a time. Its first pass
// lists every reachable state. Its second is a breadth-first search from all the wins
// among them. Every slide can be reversed, so that gives each state's distance.
//
// The states that differ only in one vehicle's offset are all neighbours of each other, so
// each pass tries that vehicle's slides from only one of them.
type Enumerator struct {
	graph    *Graph
	limit    int
	listed   uint32 // until all are, a state's word holds the vehicles whose slides from it have been followed
	scanned  uint32 // the states that have been told apart into wins and others
	queue    []uint32
	expanded []uint64 // the vehicles followed in the second pass, by state
	visited  int      // how much of the queue
}

// scratchBytes is what each state takes in the queue and in expanded.
const scratchBytes = 12

// NewEnumerator prepares to list up to limit states. The graph stays on the account.
func NewEnumerator(sp *Space, limit int, account *Account) *Enumerator {
	return &Enumerator{graph: &Graph{sp, newStateTable(sp, account)}, limit: limit}
}

// Step looks at some states, and returns the graph once it is whole, which ends
// the listing. The error is [ErrTooLarge], [ErrFull] or nil.
func (e *Enumerator) Step(states int) (*Graph, error) {
	all := &e.graph.states
	for range states {
		switch {
		case e.listed < all.count || all.count == 0:
			if err := e.list(); err != nil {
				return nil, err
			}
		case e.expanded == nil:
			if err := all.account.Take(scratchBytes * int(all.count)); err != nil {
				return nil, err
			}
			e.queue, e.expanded = make([]uint32, 0, all.count), make([]uint64, all.count)
		case e.scanned < all.count:
			e.queueWins()
		case e.visited < len(e.queue):
			e.searchBack()
		default:
			e.queue, e.expanded = nil, nil
			all.account.Give(scratchBytes * int(all.count))
			return e.graph, nil
		}
	}
	return nil, nil
}

func (e *Enumerator) list() error {
	g, all := e.graph, &e.graph.states
	if err := all.makeRoom(); err != nil {
		return err
	}
	if all.count == 0 {
		all.add(g.pack(&g.Start))
	}
	g.neighbours(all.key(e.listed), g.AllVehicles()&^*all.word(e.listed), func(next key, slide Slide) {
		n, _ := all.add(next)
		*all.word(n) |= 1 << slide.Vehicle
	})
	e.listed++
	if int(all.count) > e.limit {
		return ErrTooLarge
	}
	return nil
}

// queueWins starts the second pass from the wins among the next few states.
func (e *Enumerator) queueWins() {
	all := &e.graph.states
	for end := min(e.scanned+64, all.count); e.scanned < end; e.scanned++ {
		n := e.scanned
		*all.word(n) = unreached
		if e.graph.wins(all.key(n)) {
			*all.word(n), e.expanded[n] = 0, ^uint64(1) // only the player's own slides lead away from the wins
			e.queue = append(e.queue, n)
		}
	}
}

func (e *Enumerator) searchBack() {
	g, all, n := e.graph, &e.graph.states, e.queue[e.visited]
	e.visited++
	farther := uint64(newNode(n, g.node(n).depth()+1, 0))
	g.neighbours(all.key(n), g.AllVehicles()&^e.expanded[n], func(next key, slide Slide) {
		m, _ := all.find(next)
		e.expanded[m] |= 1 << slide.Vehicle
		if word := all.word(m); *word == unreached {
			*word = farther
			e.queue = append(e.queue, m)
		}
	})
}

// States returns the number of states met so far.
func (e *Enumerator) States() int { return int(e.graph.states.count) }

// Explore lists up to limit states in one go.
func Explore(ctx context.Context, sp *Space, limit int, account *Account) (*Graph, error) {
	const pollEvery = 256
	e := NewEnumerator(sp, limit, account)
	for {
		if g, err := e.Step(pollEvery); g != nil || err != nil {
			return g, err
		}
		if parallel.Stopped(ctx) {
			return nil, ctx.Err()
		}
	}
}

// A Graph knows the way out from every state that sliding can reach from a
// space's start. It is safe for concurrent use.
type Graph struct {
	*Space
	states stateTable // each one's word is a node of the search from the wins
}

// unreached is the node of a state from which there is no way out.
const unreached = 1<<64 - 1

// Line returns an optimal line from s, or nil if the player is trapped or at
// the edge already. It reports false if s is not in the graph.
func (g *Graph) Line(s State) (line []Slide, ok bool) {
	n, ok := g.states.find(g.pack(&s))
	if !ok || g.node(n) == unreached {
		return nil, ok
	}
	for ; g.node(n).depth() > 0; n = g.node(n).parent() {
		line = append(line, g.slideBetween(g.states.key(n), g.states.key(g.node(n).parent())))
	}
	return line, true
}

func (g *Graph) node(n uint32) node { return node(*g.states.word(n)) }

// Hardest returns the state that is farthest from the goal, and its distance,
// which is -1 if the player is trapped. Of several it takes the one with the
// least offsets, so the choice does not depend on the order of the search.
func (g *Graph) Hardest() (hardest State, distance int) {
	distance = -1
	var s State
	for n := range g.states.count {
		at := g.node(n)
		if at == unreached || at.depth() < distance {
			continue
		}
		g.unpack(g.states.key(n), &s)
		if at.depth() > distance || slices.Compare(s[:], hardest[:]) < 0 {
			hardest, distance = s, at.depth()
		}
	}
	return hardest, distance
}
