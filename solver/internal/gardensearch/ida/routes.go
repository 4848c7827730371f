package ida

import (
	"math/bits"
	"sync"

	rules "budge/game/garden"
)

// Routes is an automaton that lets through only the first flight, by length and
// then by cell number, of each effect: the board is full of triangles, so many
// flights have the same one. The first shortest line between two positions has no
// part that an earlier flight could replace, so it gets through.
//
// State s is where the bee's last few moves lead; states 0 to 18 are the bee
// on that cell with no moves made.
type Routes [][]Turn

// A Turn is a move that a state allows.
type Turn struct {
	To    uint8
	State int32
}

// Allowed compares flights of up to four moves. Comparing up to eight prunes a
// third more, but the larger automaton misses the cache and saves almost no time.
var Allowed = sync.OnceValue(func() Routes { return learnRoutes(4) })

// learnRoutes compares all flights of up to the given length.
func learnRoutes(length int) Routes {
	type effect struct {
		pieces [cells]uint8 // for each cell, where its piece came from
		bee    uint8
	}
	type flight struct {
		effect
		length int
		tail   int32 // the same flight without its first move
	}
	var flights []flight
	seen := map[effect]bool{}
	for cell := range uint8(cells) {
		flights = append(flights, flight{effect: effect{newNode(rules.Goal(), nil).pieces, cell}})
		seen[flights[cell].effect] = true
	}
	var r Routes
	for state := 0; state < len(flights); state++ {
		f := flights[state]
		var candidates, turns []Turn
		if f.length > 0 {
			candidates = r[f.tail]
		} else {
			for m := around[f.bee]; m != 0; m &= m - 1 {
				to := bits.TrailingZeros32(m)
				candidates = append(candidates, Turn{uint8(to), int32(to)})
			}
		}
		for _, t := range candidates {
			next := flight{f.effect, f.length + 1, t.State}
			next.pieces[f.bee], next.pieces[t.To], next.bee = f.pieces[t.To], f.pieces[f.bee], t.To
			if seen[next.effect] {
				continue
			}
			seen[next.effect] = true
			if next.length < length {
				t.State = int32(len(flights))
				flights = append(flights, next)
			}
			turns = append(turns, t)
		}
		r = append(r, turns)
	}
	return r
}
