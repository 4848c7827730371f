package gardensearch

import (
	"sync"

	"budge/game/garden"
)

// An automaton is a finite-state machine that prunes duplicate paths (Taylor and Korf,
// 1993). The board is full of triangles, so many short paths of the bee have the same
// effect on the petals. Of those, the automaton accepts only the first, by length and then
// by cell number. The first shortest line between two positions has no part that an
// earlier path could replace, so it is accepted.
//
// A state stands for the bee's last few moves. States 0 to 18 are the bee on that cell with no moves made.
type automaton [states]struct {
	transitions [6]transition
	count       uint64
}

// states is at least their number. An array of this length, indexed modulo it, needs no bounds checks.
const states = 2048

// A transition is a move that a state allows.
type transition struct {
	to, edge uint8 // the bee's new cell, and the index of its move in edges
	state    uint16
}

// standing returns the transition that a search starts from: the bee on a cell, with no moves made.
func standing(bee uint8) transition { return transition{to: bee, state: uint16(bee)} }

// after returns the moves that are worth trying after one.
func (a *automaton) after(last transition) []transition {
	state := &a[last.state%states]
	return state.transitions[:state.count]
}

// pruning returns the automaton for paths of up to four moves. One for eight
// prunes a third more, but misses the processor's cache and saves almost no time.
var pruning = sync.OnceValue(func() *automaton {
	const longest = 4
	type effect struct {
		pieces [cells]uint8 // for each cell, where its piece came from
		bee    uint8
	}
	type path struct {
		effect
		length int
		tail   transition // leads to the state of the same path without its first move
	}
	var paths []path
	seen := map[effect]bool{}
	var firstMoves [cells][]transition
	for number, e := range edges {
		firstMoves[e.from] = append(firstMoves[e.from], transition{e.to, uint8(number), uint16(e.to)})
	}
	for cell := range uint8(cells) {
		paths = append(paths, path{effect: effect{newNode(garden.Goal(), nil).pieces, cell}})
		seen[paths[cell].effect] = true
	}

	a := new(automaton)
	for state := 0; state < len(paths); state++ {
		from := paths[state]
		candidates := firstMoves[from.bee]
		if from.length > 0 {
			candidates = a.after(from.tail)
		}
		for _, t := range candidates {
			next := path{from.effect, from.length + 1, t}
			next.pieces[from.bee], next.pieces[t.to], next.bee = from.pieces[t.to], from.pieces[from.bee], t.to
			if seen[next.effect] {
				continue
			}
			seen[next.effect] = true
			if next.length < longest {
				t.state = uint16(len(paths))
				paths = append(paths, next)
			}
			a[state].transitions[a[state].count] = t
			a[state].count++
		}
	}
	return a
})
