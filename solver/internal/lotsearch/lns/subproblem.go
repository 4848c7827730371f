package lns

import (
	"math/bits"
	"slices"

	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
)

const (
	side = anylot.MaxSide
	// maxFree is as many vehicles as fit in a key.
	maxFree = 12
	// never is the cost of what cannot be done. It is more than a line's free vehicles are
	// allowed.
	never = 200
)

// A subproblem is a line with some vehicles freed. The other vehicles' slides are fixed,
// in their order, and the free ones may slide at any time between them. With b and c free:
//
//	the line        a+1  b-2  c+1  d+3  b+2  x+4
//	the subproblem  ...  a+1  ...  d+3  ...  x+4
type subproblem struct {
	space *states.Space
	free  []uint8
	fixed []states.Slide
	// stages has an entry for the time before each fixed slide that enters a free
	// vehicle's lane, and one for the end. The free vehicles lose nothing by waiting
	// through the other fixed slides, which can only give them more room.
	stages []stage
	// covers[f][offset][g] is the squares of free vehicle g's lane that f covers from an offset.
	covers [maxFree][side][maxFree]uint16
}

// A stage is a time at which the free vehicles may slide. Its arrays are by free vehicle.
type stage struct {
	done    int             // how many fixed slides have been made
	taken   [maxFree]uint32 // the squares of its lane under walls and fixed vehicles
	allowed [maxFree]uint16 // the offsets at which it may end the stage
	// cost is the fewest slides that it needs from each offset to the end, if it
	// were the only free vehicle. The sum of these is the heuristic.
	cost [maxFree][side]uint8
}

// load sets up the subproblem, and returns how many slides the line's free vehicles make.
func (p *subproblem) load(line []states.Slide, free uint64) (slides int) {
	sp := p.space
	p.free, p.fixed, p.stages = p.free[:0], p.fixed[:0], p.stages[:0]
	state, taken := sp.Start, sp.Taken(&sp.Start)
	for rest := free; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		p.free = append(p.free, uint8(i))
		taken.Flip(&sp.Vehicles[i], state[i])
	}
	for _, slide := range line {
		if free>>slide.Vehicle&1 != 0 {
			continue
		}
		v, from := &sp.Vehicles[slide.Vehicle], state[slide.Vehicle]
		p.addStage(&taken, v, v.Swept(from, slide.To)&^v.Body(from))
		taken.Flip(v, from)
		taken.Flip(v, slide.To)
		state[slide.Vehicle] = slide.To
		p.fixed = append(p.fixed, slide)
	}
	p.addLastStage(&taken)
	for f := range p.free {
		p.findCovers(f)
		p.findCosts(f)
	}
	return len(line) - len(p.fixed)
}

// addStage adds the stage before a fixed vehicle enters some squares, if a free one could be on them.
func (p *subproblem) addStage(taken *states.Lanes, mover *states.Vehicle, entered uint32) {
	st, matters := stage{done: len(p.fixed)}, false
	for f, i := range p.free {
		v := &p.space.Vehicles[i]
		squares := v.Shared(mover, entered)
		st.taken[f], st.allowed[f] = taken[v.Lane], ^v.Touching(squares)
		matters = matters || squares != 0
	}
	if matters {
		p.stages = append(p.stages, st)
	}
}

func (p *subproblem) addLastStage(taken *states.Lanes) {
	st := stage{done: len(p.fixed)}
	for f, i := range p.free {
		st.taken[f], st.allowed[f] = taken[p.space.Vehicles[i].Lane], 1<<side-1
		if i == 0 {
			st.allowed[f] = 1 << p.space.Goal
		}
	}
	p.stages = append(p.stages, st)
}

func (p *subproblem) findCovers(f int) {
	v := &p.space.Vehicles[p.free[f]]
	for offset := v.Min; offset <= v.Max; offset++ {
		for g, i := range p.free {
			p.covers[f][offset][g] = uint16(p.space.Vehicles[i].Shared(v, v.Body(offset)))
		}
	}
}

// findCosts works backwards through the stages, by dynamic programming.
func (p *subproblem) findCosts(f int) {
	v := &p.space.Vehicles[p.free[f]]
	var after [side]uint8
	for i := range slices.Backward(p.stages) {
		st := &p.stages[i]
		cost, fits := &st.cost[f], ^v.Touching(st.taken[f])
		for first := v.Min; first <= v.Max; first++ {
			// The vehicle can slide between the offsets from first up to end.
			end, least := first, uint8(never)
			for ; end <= v.Max && fits>>end&1 != 0; end++ {
				cost[end] = never
				if st.allowed[f]>>end&1 != 0 {
					cost[end] = after[end]
				}
				least = min(least, cost[end])
			}
			for ; first < end; first++ {
				cost[first] = min(cost[first], least+1)
			}
		}
		after = *cost
	}
}
