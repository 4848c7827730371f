package lot

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"budge/game"
	rules "budge/game/lot"
)

// A Graph holds an optimal line from every arrangement of one lot: every way of placing
// its vehicles in their lanes, in the same order. It is built by retrograde analysis, a
// breadth-first search backwards from all the wins. It is safe for concurrent use.
type Graph struct {
	layout *layout
	// solvable is in order of distance, and each position is linked to one a move closer.
	solvable set
	layers   []int // where each distance ends in solvable
}

// ErrTooLarge reports a lot with more positions than [Explore] was allowed.
var ErrTooLarge = errors.New("the lot has too many positions")

// Explore lists the winning arrangements of p, and searches out from them all.
// Every slide can be reversed, so that finds the shortest ways to them. If limit
// is positive, it gives up beyond that many positions.
func Explore(ctx context.Context, p rules.Position, limit int) (*Graph, error) {
	g := &Graph{layout: newLayout(p)}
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
	var place func(vehicle int, k key, rows, columns uint64)
	place = func(vehicle int, k key, rows, columns uint64) {
		lane := &l.lanes[vehicle]
		free := ^board{rows, columns}[lane.word&1] >> lane.shift & (1<<rules.Side - 1)
		offsets := free & (free >> 1) & (free >> (l.vehicles[vehicle].Length - 1)) & lane.orderedOffsets(k)
		if vehicle == 0 {
			offsets &= 1 << l.exit
		}
		for ; offsets != 0; offsets &= offsets - 1 {
			offset := bits.TrailingZeros64(offsets) & offsetMask
			if next := k | key(offset)<<(offsetBits*vehicle); vehicle+1 < len(l.lanes) {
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
func (g *Graph) Line(p rules.Position) ([]game.Move, bool) {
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
func (g *Graph) Depth() int {
	if len(g.layers) == 1 {
		return 1 // a car at the edge still has to drive out
	}
	return max(len(g.layers)-1, 0)
}

// Needing returns the arrangements that need exactly the given number of moves,
// in an order that does not depend on the order of the search.
func (g *Graph) Needing(moves int) []rules.Position {
	if moves < 1 || moves > g.Depth() {
		return nil
	}
	from := g.layers[moves-1]
	if moves == 1 {
		from = 0
	}
	var keys []key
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

// Hardest returns the start that needs the most moves, of those that sliding
// can reach from p. That is p itself if none is harder, or if it is trapped.
func Hardest(ctx context.Context, p rules.Position) (rules.Position, error) {
	g, err := Explore(ctx, p, 0)
	if err != nil {
		return p, err
	}
	start, _ := g.layout.keyOf(p)
	var reachable set
	reachable.reset(entry{key: start})
	if err := reachable.breadthFirst(ctx, g.layout, func([]entry) bool { return false }); err != nil {
		return p, err
	}
	var last uint32 // the greater the index, the greater the distance
	for _, e := range reachable.entries {
		last = max(last, *g.solvable.slot(e.key))
	}
	if last == 0 {
		return p, nil
	}
	hardest := g.layout.position(g.solvable.entries[last-1].key)
	now, _ := g.Line(p)
	if then, _ := g.Line(hardest); len(then) == len(now) {
		return p, nil
	}
	return hardest, nil
}
