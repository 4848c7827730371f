package lns

import (
	"math/rand/v2"
	"slices"

	"budge/solver/internal/lotsearch/states"
)

// A key is a state of a subproblem: four bits for each free vehicle's offset, and the stage above them.
type key uint64

const stageShift = 4 * maxFree

func (k key) stage() int         { return int(k >> stageShift) }
func (k key) offset(f int) uint8 { return uint8(k >> (4 * f) & 15) }

func (k key) moved(f int, to uint8) key { return k&^(15<<(4*f)) | key(to)<<(4*f) }

type node struct {
	key    key
	parent int32
	slides int16 // g
	left   int16 // h
}

// An aStar solves subproblems, and reuses its memory from one to the next.
type aStar struct {
	subproblem
	random *rand.Rand
	nodes  []node
	open   [][]int32 // by g+h
	closed map[key]struct{}
}

// solve returns a shortest line of the subproblem, chosen at random, if it has one
// with at most some slides of free vehicles. It returns nil if it has not found
// one after maxExpansions. It also returns the number of expansions.
func (a *aStar) solve(maxSlides, maxExpansions int) (line []states.Slide, expansions int) {
	clear(a.closed)
	a.nodes = a.nodes[:0]
	a.open = slices.Grow(a.open[:0], maxSlides+1)[:maxSlides+1]
	for total := range a.open {
		a.open[total] = a.open[total][:0]
	}
	var start key
	for f, i := range a.free {
		start = start.moved(f, a.space.Start[i])
	}
	a.push(node{key: start, parent: -1, left: a.heuristic(start)})
	for total := 0; total <= maxSlides && len(a.closed) < maxExpansions; {
		last := len(a.open[total]) - 1
		if last < 0 {
			total++
			continue
		}
		n := a.open[total][last]
		a.open[total] = a.open[total][:last]
		k := a.nodes[n].key
		if k.stage() == len(a.stages) {
			return a.lineTo(n), len(a.closed)
		}
		if _, seen := a.closed[k]; !seen {
			a.closed[k] = struct{}{}
			a.expand(n)
		}
	}
	return nil, len(a.closed)
}

func (a *aStar) heuristic(k key) (left int16) {
	if k.stage() == len(a.stages) {
		return 0
	}
	st := &a.stages[k.stage()]
	for f := range a.free {
		left += int16(st.cost[f][k.offset(f)])
	}
	return left
}

func (a *aStar) push(n node) {
	if total := int(n.slides + n.left); total < len(a.open) {
		a.open[total] = append(a.open[total], int32(len(a.nodes)))
		a.nodes = append(a.nodes, n)
	}
}

// expand queues each slide of a free vehicle, and the step to the next stage.
func (a *aStar) expand(n int32) {
	at := a.nodes[n]
	st := &a.stages[at.key.stage()]
	taken, stageCanEnd := st.taken, true
	for f := range a.free {
		offset := at.key.offset(f)
		stageCanEnd = stageCanEnd && st.allowed[f]>>offset&1 != 0
		for g, squares := range a.covers[f][offset][:len(a.free)] {
			taken[g] |= uint32(squares)
		}
	}
	shuffle := a.random.Uint32()
	for i := range a.free {
		f := (i + int(shuffle>>16)) % len(a.free)
		from := at.key.offset(f)
		first, last := a.space.Vehicles[a.free[f]].RoomIn(taken[f], from)
		for step := range last - first + 1 {
			to := first + step
			if shuffle>>f&1 != 0 {
				to = last - step
			}
			if to != from {
				left := at.left + int16(st.cost[f][to]) - int16(st.cost[f][from])
				a.push(node{at.key.moved(f, to), n, at.slides + 1, left})
			}
		}
	}
	if stageCanEnd {
		next := at.key + 1<<stageShift
		a.push(node{next, n, at.slides, a.heuristic(next)})
	}
}

// lineTo merges the fixed slides with the free vehicles' slides on the way to a node.
func (a *aStar) lineTo(n int32) (line []states.Slide) {
	fixed := a.fixed
	for at := a.nodes[n]; at.parent >= 0; at = a.nodes[at.parent] {
		before := a.nodes[at.parent].key
		for len(fixed) > a.stages[before.stage()].done {
			line, fixed = append(line, fixed[len(fixed)-1]), fixed[:len(fixed)-1]
		}
		for f, i := range a.free {
			if to := at.key.offset(f); to != before.offset(f) {
				line = append(line, states.Slide{Vehicle: i, To: to})
			}
		}
	}
	slices.Reverse(line)
	return slices.Concat(fixed, line)
}
