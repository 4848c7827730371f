package gardencoach

import (
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// longestWayRound is the most moves that the bee needs to get to the far side of a petal.
const longestWayRound = 3

// carries reports whether move i starts to carry its petal: it takes the petal nearer home, and
// then the bee goes round the petal and does so again. Here c is carried two cells to the right:
//
//	c @ .      @ c .      . c @      . @ c
//	 . .   ->   1 2   ->   . .   ->   . .
func (line *analysis) carries(i int) bool {
	again := line.NextOfPiece[i]
	if again == coach.None || again-i-1 > longestWayRound || line.progress(i) <= 0 || line.progress(again) <= 0 {
		return false
	}
	return !slices.ContainsFunc(line.bee[i+1:again+1], func(cell int) bool { return garden.Distance(cell, line.Moves[i].To) != 1 })
}

// startsCarry reports whether this move is best told as carrying its petal. A triangle,
// a circle or a run is told as that, unless it goes on carrying the same petal.
func (v view) startsCarry() bool {
	before := v.PreviousOfPiece[v.now]
	goesOn := v.startsPattern() && before != coach.None && v.carries(before)
	return v.carries(v.now) && (v.pattern.shape == trail || goesOn)
}

// carried returns the petal that the bee is going round during a trail, in order to carry it.
func (v view) carried() (petal int, ok bool) {
	for i := max(v.now-longestWayRound, v.pattern.First); i < v.now; i++ {
		if v.pattern.shape == trail && v.carries(i) && v.NextOfPiece[i] > v.now {
			return v.petals[i], true
		}
	}
	return 0, false
}

// wayRoundCarried says how the bee gets from this move to the next of the same petal.
func (v view) wayRoundCarried() string {
	return "the bee goes round it by " + prose.List(prose.Each(v.petals[v.now+1:v.NextOfPiece[v.now]], letter)) + ", and swaps with it again"
}
