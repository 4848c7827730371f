package garden

import (
	"math/bits"
	"sync"

	rules "budge/game/garden"
)

// The board is full of triangles, so many flights of the bee have the same
// effect. A routes is an automaton that lets through only the first flight,
// by length and then by cell number, of each effect. The first optimal line in
// that order has no part that an earlier flight could replace, so it gets through.
//
// State s is where the bee's last few moves lead; states 0 to 18 are the bee
// on that cell with no moves made.
type routes [][]turn

// A turn is a move that a state allows.
type turn struct {
	to    uint8
	state int32
}

// allowed compares flights of up to four moves. Comparing up to eight prunes a
// third more, but the larger automaton misses the cache and saves almost no time.
var allowed = sync.OnceValue(func() routes { return learnRoutes(4) })

// learnRoutes compares all flights of up to the given length.
func learnRoutes(length int) routes {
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
	var r routes
	for state := 0; state < len(flights); state++ {
		f := flights[state]
		var candidates, turns []turn
		if f.length > 0 {
			candidates = r[f.tail]
		} else {
			for m := around[f.bee]; m != 0; m &= m - 1 {
				to := bits.TrailingZeros32(m)
				candidates = append(candidates, turn{uint8(to), int32(to)})
			}
		}
		for _, t := range candidates {
			next := flight{f.effect, f.length + 1, t.state}
			next.pieces[f.bee], next.pieces[t.to], next.bee = f.pieces[t.to], f.pieces[f.bee], t.to
			if seen[next.effect] {
				continue
			}
			seen[next.effect] = true
			if next.length < length {
				t.state = int32(len(flights))
				flights = append(flights, next)
			}
			turns = append(turns, t)
		}
		r = append(r, turns)
	}
	return r
}
