package lot

import (
	"context"
	"errors"
	"slices"

	"budge/game"
	rules "budge/game/lot"
	"budge/solver/internal/pace"
)

// A Graph knows the distance to the exit from every position that sliding can
// reach from one start. It is safe for concurrent use.
type Graph struct {
	layout   *layout
	all      set
	solvable []key // by rising distance
}

// ErrTooLarge reports a lot with more positions than [Explore] was allowed.
var ErrTooLarge = errors.New("the lot has too many positions")

// Explore enumerates the positions reachable from p, and searches backwards
// from the winning ones. If limit is positive, it gives up beyond that many.
func Explore(ctx context.Context, p rules.Position, limit int) (*Graph, error) {
	g := &Graph{layout: newLayout(p)}
	start, _ := g.layout.keyOf(p)
	g.all.reset()
	g.all.add(start)

	// Slides of one square reach the same positions, with fewer lookups.
	var buffer [maxMoves]key
	for i := 0; i < len(g.all.keys); i++ {
		if i%pollEvery == pollEvery-1 && pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		if limit > 0 && len(g.all.keys) > limit {
			return nil, ErrTooLarge
		}
		g.all.add(g.layout.neighbours(g.all.keys[i], 1, &buffer)...)
	}

	// Every slide can be reversed, so searching out from the wins finds the way to them.
	queue := make([]key, 0, len(g.all.keys))
	for _, k := range g.all.keys {
		if g.layout.wins(k) {
			g.all.reach(k, 0)
			queue = append(queue, k)
		}
	}
	for i, end, depth := 0, 0, 0; i < len(queue); i++ {
		if i == end {
			end, depth = len(queue), depth+1
		}
		if i%pollEvery == pollEvery-1 && pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		for _, k := range g.layout.neighbours(queue[i], anyLength, &buffer) {
			if g.all.reach(k, depth) {
				queue = append(queue, k)
			}
		}
	}
	g.solvable = queue
	return g, nil
}

// Line returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It reports false if p is not in the graph.
func (g *Graph) Line(p rules.Position) ([]game.Move, bool) {
	k, ok := g.layout.keyOf(p)
	if !ok {
		return nil, false
	}
	depth, ok := g.all.depth(k)
	switch {
	case !ok || depth == unknown:
		return nil, ok
	case depth == 0:
		return g.layout.driveOut(k), true
	}
	line := make([]game.Move, 0, depth)
	var buffer [maxMoves]key
	for ; depth > 0; depth-- {
		for _, next := range g.layout.neighbours(k, anyLength, &buffer) {
			if d, _ := g.all.depth(next); d == depth-1 {
				line, k = append(line, g.layout.move(k, next)), next
				break
			}
		}
	}
	return line, true
}

// Depth returns the number of moves that the hardest position needs, or 0 if
// the player is trapped.
func (g *Graph) Depth() int {
	if len(g.solvable) == 0 {
		return 0
	}
	depth, _ := g.all.depth(g.solvable[len(g.solvable)-1])
	return max(depth, 1)
}

// Needing returns a position that needs exactly the given number of moves, from
// 1 to [Graph.Depth]. The choice does not depend on the order of the search.
func (g *Graph) Needing(moves int) (rules.Position, error) {
	var found []key
	for _, k := range g.solvable {
		if depth, _ := g.all.depth(k); max(depth, 1) == moves {
			found = append(found, k)
		}
	}
	if len(found) == 0 {
		return rules.Position{}, errors.New("no arrangement of this lot needs that many moves")
	}
	return g.layout.position(slices.Min(found))
}
