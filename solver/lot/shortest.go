package lot

import (
	"context"
	"slices"
	"sync"

	"budge/game"
	rules "budge/game/lot"
)

// sets spares a run over many levels from growing a new table for each.
var sets = sync.Pool{New: func() any { return new(set) }}

// Shortest returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It is a breadth-first search that stops at the first win.
func Shortest(ctx context.Context, p rules.Position) ([]game.Move, error) {
	l := newLayout(p)
	start, _ := l.keyOf(p)
	if l.wins(start) {
		return l.driveOut(start), nil
	}
	seen := sets.Get().(*set)
	defer sets.Put(seen)
	seen.reset(entry{key: start, parent: noParent})
	var path []key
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
