package gardensearch

import (
	"context"
	"encoding/binary"
	"math/bits"

	"budge/game"
	"budge/game/garden"
	"budge/internal/parallel"
)

// Beam looks for a winning line of at most the given number of moves, keeping
// only the width most promising positions at each depth. A line that it finds
// is legal but may not be optimal, and nil proves nothing.
//
// The table may be nil, which gives longer lines, and p must not be won.
func Beam(ctx context.Context, p garden.Position, moves, width int, t Table) ([]game.Move, error) {
	layer := []node{newNode(p, t)}
	for petal := 1; petal < cells; petal++ {
		layer[0].spread += spreadOf[distance[petal][p.Find(petal)]]
	}
	var next []node
	var candidates []candidate
	var trail [][]step
	seen := make(recentSet, 16<<bits.Len(uint(width)))
	for depth := 1; depth <= moves && len(layer) > 0; depth++ {
		candidates = candidates[:0]
		var counts [scores]int
		for i := range layer {
			if i%1024 == 1023 && parallel.Stopped(ctx) {
				return nil, ctx.Err()
			}
			parent := &layer[i]
			for _, to := range neighbours[parent.bee] {
				if depth+int(parent.distances+parent.distanceChange(to)) > moves || depth > 1 && to == trail[depth-2][i].from {
					continue
				}
				child := *parent
				child.moveInBeam(to, t)
				s := step{int32(i), parent.bee, to}
				if child.distances == 0 {
					return lineOf(p, retrace(trail, s)), nil
				}
				if depth+child.bound() <= moves {
					score := child.score()
					candidates = append(candidates, candidate{s, score})
					counts[score]++
				}
			}
		}

		next = next[:0]
		kept := make([]step, 0, min(width, len(candidates)))
		for i, s := range ranked(candidates, &counts) {
			if len(kept) == width {
				break
			}
			if i%1024 == 1023 && parallel.Stopped(ctx) {
				return nil, ctx.Err()
			}
			child := layer[s.parent]
			child.moveInBeam(s.to, t)
			if seen.add(&child) {
				next, kept = append(next, child), append(kept, s)
			}
		}
		layer, next, trail = next, layer, append(trail, kept)
	}
	return nil, nil
}

// A step leads to a position of the beam from one in the layer before.
type step struct {
	parent   int32
	from, to uint8
}

type candidate struct {
	step
	score uint16
}

// ranked sorts the candidates, best first, given how many have each score.
func ranked(candidates []candidate, counts *[scores]int) []step {
	start := 0
	for score, n := range counts {
		counts[score], start = start, start+n
	}
	steps := make([]step, len(candidates))
	for _, c := range candidates {
		steps[counts[c.score]] = c.step
		counts[c.score]++
	}
	return steps
}

func retrace(trail [][]step, last step) []uint8 {
	path := make([]uint8, len(trail)+1)
	path[len(trail)] = last.to
	for depth := len(trail) - 1; depth >= 0; depth-- {
		last = trail[depth][last.parent]
		path[depth] = last.to
	}
	return path
}

// A recentSet is a lossy hash set of recent positions, which keeps the beam from going in
// circles. It may forget or confuse some, which can only make the line longer.
type recentSet []uint32

func (f recentSet) add(n *node) bool {
	var hash uint64
	for _, at := range [...]int{0, 8, cells - 8} {
		high, low := bits.Mul64(hash^binary.LittleEndian.Uint64(n.pieces[at:]), 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	slot, mark := &f[hash&uint64(len(f)-1)], uint32(hash>>32)
	fresh := *slot != mark
	*slot = mark
	return fresh
}

// spreadOf counts a petal at distance d from home as d(d+3), because one that is left far behind is dear to fetch at the end.
var spreadOf = [8]int16{0, 4, 10, 18, 28}

// scores is more than any position scores.
const scores = 1024

// score is lower for a more promising position. The sum of the partitions' excess ranks better than their greatest.
func (n *node) score() uint16 {
	return uint16(n.spread + 2*int16(n.total[0]+n.total[1]+n.total[2]+n.total[3]))
}

// moveInBeam is [node.moveBee] for a node of a beam.
func (n *node) moveInBeam(to uint8, t Table) {
	home := &distance[n.pieces[to]&31]
	n.spread += spreadOf[home[n.bee&31]&7] - spreadOf[home[to&31]&7]
	n.moveBee(to, t)
}
