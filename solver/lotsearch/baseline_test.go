package lotsearch

import (
	"container/heap"
	"context"
)

// PlainAStar is the benchmarks' baseline: A* with the bound by ranges of travel,
// a heap and a map of states. It returns the optimum, or its bound when ctx ends.
func PlainAStar(ctx context.Context, sp *Space) (moves int, proved bool) {
	heuristic := &Heuristic{Space: sp}
	depths, open := map[State]int{sp.Start: 0}, frontier{{state: sp.Start}}
	for len(open) > 0 {
		at := heap.Pop(&open).(waiting)
		if won := at.state[0] == sp.Goal; won || ctx.Err() != nil {
			return at.total, won
		}
		if at.depth > depths[at.state] {
			continue
		}
		sp.neighbours(sp.pack(&at.state), sp.AllVehicles(), func(_ key, slide Slide) {
			next := waiting{state: at.state, depth: at.depth + 1}
			next.state[slide.Vehicle] = slide.To
			if depth, seen := depths[next.state]; !seen || next.depth < depth {
				depths[next.state] = next.depth
				next.total = next.depth + boundOf(heuristic, &next.state)
				heap.Push(&open, next)
			}
		})
	}
	return -1, true
}

// boundOf returns more than MaxHeuristic if there is no choice of ranges.
func boundOf(b *Heuristic, s *State) (moves int) {
	b.Load(s)
	for moves <= MaxHeuristic && !b.Within(moves) {
		moves++
	}
	return moves
}

type waiting struct {
	state        State
	depth, total int
}

// A frontier is a heap with the least total first, and of those the deepest.
type frontier []waiting

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(w any)   { *f = append(*f, w.(waiting)) }

func (f frontier) Less(i, j int) bool {
	return f[i].total < f[j].total || f[i].total == f[j].total && f[i].depth > f[j].depth
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
