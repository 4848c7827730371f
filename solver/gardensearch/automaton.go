package gardensearch

import (
	"math/bits"
	"sync"

	"budge/game/garden"
)

// An Automaton is a finite-state machine that prunes duplicate paths (Taylor and Korf,
// 1993). The board is full of triangles, so many short paths of the bee have the same
// effect on the petals. Of those, the automaton accepts only the first, by length and then
// by cell number. The first shortest line between two positions has no part that an
// earlier path could replace, so it is accepted.
//
// It lists the transitions of each state. A state stands for the bee's last few moves.
// States 0 to 18 are the bee on that cell with no moves made.
type Automaton [][]Transition

// A Transition is a move that a state allows.
type Transition struct {
	To    uint8
	State int32
}

// PruningAutomaton returns the automaton for paths of up to four moves. One for eight
// prunes a third more, but misses the processor's cache and saves almost no time.
var PruningAutomaton = sync.OnceValue(func() Automaton { return buildAutomaton(4) })

// buildAutomaton compares all paths of up to the given length.
func buildAutomaton(length int) Automaton {
	type effect struct {
		pieces [cells]uint8 // for each cell, where its piece came from
		bee    uint8
	}
	type path struct {
		effect
		length int
		tail   int32 // the same path without its first move
	}
	var paths []path
	seen := map[effect]bool{}
	for cell := range uint8(cells) {
		paths = append(paths, path{effect: effect{newNode(garden.Goal(), nil).pieces, cell}})
		seen[paths[cell].effect] = true
	}
	var r Automaton
	for state := 0; state < len(paths); state++ {
		f := paths[state]
		var candidates, transitions []Transition
		if f.length > 0 {
			candidates = r[f.tail]
		} else {
			for m := neighbours[f.bee]; m != 0; m &= m - 1 {
				to := bits.TrailingZeros32(m)
				candidates = append(candidates, Transition{uint8(to), int32(to)})
			}
		}
		for _, t := range candidates {
			next := path{f.effect, f.length + 1, t.State}
			next.pieces[f.bee], next.pieces[t.To], next.bee = f.pieces[t.To], f.pieces[f.bee], t.To
			if seen[next.effect] {
				continue
			}
			seen[next.effect] = true
			if next.length < length {
				t.State = int32(len(paths))
				paths = append(paths, next)
			}
			transitions = append(transitions, t)
		}
		r = append(r, transitions)
	}
	return r
}
