package lotsearch

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"budge/game"
	rules "budge/game/lot"
)

// sets spares a run over many levels from growing a new table for each.
var sets = sync.Pool{New: func() any { return new(set) }}

// ShortestClassic returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It is a breadth-first search that stops at the first win.
func ShortestClassic(ctx context.Context, p rules.Position) ([]game.Move, error) {
	l := newLayout(p)
	start, _ := l.keyOf(p)
	if l.wins(start) {
		return l.driveOut(start), nil
	}
	seen := sets.Get().(*set)
	defer sets.Put(seen)
	seen.reset(entry{key: start, parent: noParent})
	var path []classicKey
	err := seen.breadthFirst(ctx, l, func(layer []entry) bool {
		i := slices.IndexFunc(layer, func(e entry) bool { return l.wins(e.key) })
		if i >= 0 {
			path = seen.pathToRoot(layer[i])
		}
		return i >= 0
	})
	slices.Reverse(path)
	return l.line(path), err
}

// A ClassicGraph holds an optimal line from every arrangement of one lot: every way of placing
// its vehicles in their lanes, in the same order. It is built by retrograde analysis, a
// breadth-first search backwards from all the wins. It is safe for concurrent use.
type ClassicGraph struct {
	layout *layout
	// solvable is in order of distance, and each position is linked to one a move closer.
	solvable set
	layers   []int // where each distance ends in solvable
}

// ExploreClassic lists the winning arrangements of p, and searches out from them all.
// Every slide can be reversed, so that finds the shortest ways to them. If limit
// is positive, it gives up beyond that many positions.
func ExploreClassic(ctx context.Context, p rules.Position, limit int) (*ClassicGraph, error) {
	g := &ClassicGraph{layout: newLayout(p)}
	seen := &g.solvable
	seen.reset(g.layout.allWins()...)
	tooLarge := false
	err := seen.breadthFirst(ctx, g.layout, func([]entry) bool {
		g.layers, tooLarge = append(g.layers, len(seen.entries)), limit > 0 && len(seen.entries) > limit
		return tooLarge
	})
	if tooLarge {
		err = ErrTooLarge
	}
	return g, err
}

// allWins lists the arrangements with the player at the edge.
func (l *layout) allWins() []entry {
	var wins []entry
	var place func(vehicle int, k classicKey, rows, columns uint64)
	place = func(vehicle int, k classicKey, rows, columns uint64) {
		lane := &l.lanes[vehicle]
		free := ^board{rows, columns}[lane.word&1] >> lane.shift & (1<<rules.Side - 1)
		offsets := free & (free >> 1) & (free >> (lane.length - 1)) & lane.orderedOffsets(k)
		if vehicle == 0 {
			offsets &= 1 << l.exit
		}
		for ; offsets != 0; offsets &= offsets - 1 {
			offset := bits.TrailingZeros64(offsets) & offsetMask
			if next := k | classicKey(offset)<<(offsetBits*vehicle); vehicle+1 < len(l.lanes) {
				place(vehicle+1, next, rows|lane.squares[offset][0], columns|lane.squares[offset][1])
			} else {
				// Only the player's own slides lead away from the wins.
				wins = append(wins, entry{key: next, parent: noParent, expanded: ^uint32(1)})
			}
		}
	}
	place(0, 0, l.walls[0], l.walls[1])
	return wins
}

// Line returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It reports false if p is not an arrangement of this lot.
func (g *ClassicGraph) Line(p rules.Position) ([]game.Move, bool) {
	k, ok := g.layout.keyOf(p)
	if !ok || *g.solvable.slot(k) == 0 {
		return nil, ok
	}
	if g.layout.wins(k) {
		return g.layout.driveOut(k), true
	}
	return g.layout.line(g.solvable.pathToRoot(g.solvable.entries[*g.solvable.slot(k)-1])), true
}

// Depth returns the number of moves that the hardest arrangement needs, or 0 if
// none can be won.
func (g *ClassicGraph) Depth() int {
	if len(g.layers) == 1 {
		return 1 // a car at the edge still has to drive out
	}
	return max(len(g.layers)-1, 0)
}

// Needing returns the arrangements that need exactly the given number of moves,
// in an order that does not depend on the order of the search.
func (g *ClassicGraph) Needing(moves int) []rules.Position {
	if moves < 1 || moves > g.Depth() {
		return nil
	}
	from := g.layers[moves-1]
	if moves == 1 {
		from = 0
	}
	var keys []classicKey
	for _, e := range g.solvable.entries[from:g.layers[min(moves, len(g.layers)-1)]] {
		keys = append(keys, e.key)
	}
	slices.Sort(keys)
	positions := make([]rules.Position, len(keys))
	for i, k := range keys {
		positions[i] = g.layout.position(k)
	}
	return positions
}
