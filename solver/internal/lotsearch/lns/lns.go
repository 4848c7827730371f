// Package lns shortens a winning line by large neighbourhood search (Shaw, 1998).
//
// Each trial frees a few vehicles that get in each other's way, keeps the slides
// of all the others, and finds the fewest slides for the free ones by A*. A line
// of the same length is taken too, since another trial may be able to shorten it.
// It proves nothing: its lines are upper bounds.
package lns

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"budge/game/anylot"
	"budge/solver/internal/lotsearch/states"
)

const (
	// maxExpansions ends a trial that has freed too many vehicles.
	maxExpansions = 300
	// setupWork is the cost of a trial apart from its search, counted in expansions.
	setupWork = 100
)

// A Search holds a winning line, and keeps changing it without making it longer.
type Search struct {
	aStar
	line    []states.Slide
	size    int // how many vehicles to free
	stalled int
}

// New prepares a search. [Search.Start] must be called before its first step.
func New(sp *states.Space, seed uint64) *Search {
	s := &Search{size: 3}
	s.space, s.random, s.closed = sp, rand.New(rand.NewPCG(seed, 1)), map[key]struct{}{}
	return s
}

// Start replaces the line.
func (s *Search) Start(line []states.Slide) { s.line, s.stalled = s.space.Simplify(line), 0 }

// Stalled returns the number of trials since the line last got shorter.
func (s *Search) Stalled() int { return s.stalled }

// Step makes trials worth about some expansions, and returns the line.
func (s *Search) Step(work int) []states.Slide {
	for work > 0 {
		line := s.shuffled()
		slides := s.load(line, s.chooseFree(line))
		found, expansions := s.solve(min(slides, never-1), maxExpansions)
		work -= setupWork + expansions
		s.stalled++
		// The size settles where about half of the trials succeed.
		if found == nil {
			s.size = max(s.size-1, 2)
			continue
		}
		s.size = min(s.size+1, maxFree)
		found = s.space.Simplify(found)
		if len(found) < len(line) {
			s.stalled = 0
		}
		s.line = found
	}
	return s.line
}

// shuffled returns the line with its independent slides in a random order, so that
// no accident of their order stays in the free vehicles' way.
func (s *Search) shuffled() []states.Slide {
	paths := s.space.Paths(s.line)
	order := make([]int, 0, len(paths))
	for i, path := range paths {
		earliest := len(order)
		for earliest > 0 && !path.Meets(paths[order[earliest-1]]) {
			earliest--
		}
		order = slices.Insert(order, earliest+s.random.IntN(len(order)-earliest+1), i)
	}
	line := make([]states.Slide, len(order))
	for i, j := range order {
		line[i] = s.line[j]
	}
	return line
}

// chooseFree returns, as bits, a random vehicle of the line and some that are linked to it.
// Two vehicles are linked if the squares that they use in the line meet.
func (s *Search) chooseFree(line []states.Slide) (free uint64) {
	vehicles, used := s.space.Vehicles, s.squaresUsed(line)
	var linked uint64
	next := int(line[s.random.IntN(len(line))].Vehicle)
	for {
		free |= 1 << next
		squares := used[next]
		if s.random.IntN(4) == 0 { // now and then, take in a vehicle that keeps this one from going farther
			squares |= squares<<1 | squares>>1
		}
		for i := range vehicles {
			if vehicles[i].Shared(&vehicles[next], squares)&used[i] != 0 {
				linked |= 1 << i
			}
		}
		linked &^= free
		if linked == 0 || bits.OnesCount64(free) == s.size {
			return free
		}
		next = s.anyOf(linked)
	}
}

// squaresUsed returns the squares of its lane that each vehicle is ever on.
func (s *Search) squaresUsed(line []states.Slide) (used [anylot.MaxVehicles]uint32) {
	vehicles, start := s.space.Vehicles, &s.space.Start
	for i := range vehicles {
		used[i] = vehicles[i].Body(start[i])
	}
	for _, slide := range line {
		used[slide.Vehicle] |= vehicles[slide.Vehicle].Swept(start[slide.Vehicle], slide.To)
	}
	return used
}

// anyOf returns a random member of a set that is not empty.
func (s *Search) anyOf(set uint64) int {
	for range s.random.IntN(bits.OnesCount64(set)) {
		set &= set - 1
	}
	return bits.TrailingZeros64(set)
}
