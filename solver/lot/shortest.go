package lot

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"budge/game"
	rules "budge/game/lot"
	"budge/solver/internal/pace"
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
	seen.reset()
	seen.add(start)

	var buffer [maxMoves]key
	var layers []int // where each depth begins in seen.keys
	for i, end := 0, 0; i < len(seen.keys); i++ {
		if i == end {
			layers, end = append(layers, i), len(seen.keys)
		}
		if i%pollEvery == pollEvery-1 && pace.Stopped(ctx) {
			return nil, ctx.Err()
		}
		added := len(seen.keys)
		seen.add(l.neighbours(seen.keys[i], anyLength, &buffer)...)
		for _, k := range seen.keys[added:] {
			if l.wins(k) {
				return l.trace(k, seen.keys, append(layers, end)), nil
			}
		}
	}
	return nil, nil
}

// pollEvery is the number of positions between looks at the context.
const pollEvery = 4096

// trace walks back from a win, finding in each layer a position one slide away.
func (l *layout) trace(k key, keys []key, layers []int) []game.Move {
	line := make([]game.Move, len(layers)-1)
	var buffer [maxMoves]key
	for depth := range slices.Backward(line) {
		neighbours := l.neighbours(k, anyLength, &buffer)
		for _, before := range keys[layers[depth]:layers[depth+1]] {
			// The first test is a quick filter: a slide changes one offset.
			if diff := before ^ k; diff>>bits.TrailingZeros64(diff) <= offsetMask && slices.Contains(neighbours, before) {
				line[depth], k = l.move(before, k), before
				break
			}
		}
	}
	return line
}
