package gardencoach

import (
	"slices"

	"budge/game/garden"
	"budge/internal/coach"
)

// A shape is a kind of route for the bee that a player can learn. In the drawings
// the bee is @, and visits the numbered cells in order.
//
//	triangle circle      run
//	 1        1 2       2 3 4
//	@ 2      @ 3       1 . . .
//	                  @ . . . .
type shape int

const (
	trail    shape = iota // no shape in particular
	triangle              // round a triangle and back, so that two petals change places
	circle                // round a longer loop and back, which rotates its petals the other way
	run                   // along the outer ring, or part of the way round one cell
)

const (
	shortestRun       = 4 // moves; fewer do not look like a run round anything
	longestLoop       = 7 // moves in a circle
	mostPlacedInTrail = 4 // petals that one trail brings home

	firstOuterCell = 7 // the outer ring has the cells from this one on
	outerRingCells = 12
	outerRingHub   = -1 // the hub of a run along the outer ring, which is no cell
)

// A pattern is a run of moves that has one shape.
type pattern struct {
	coach.Span
	shape     shape
	hub       int  // the cell that a run goes round, or outerRingHub
	clockwise bool // the bee's way round
}

// route returns the bee's cells through a span, with the one that it starts on.
func (line *analysis) route(s coach.Span) []int { return line.bee[s.First : s.Last+2] }

// patternOf recognises the shape of a span.
func (line *analysis) patternOf(s coach.Span) pattern {
	pat, route := pattern{Span: s}, line.route(s)
	if len(coach.CellSet(0).With(route[1:]...).Cells()) < s.Len() { // it comes to a cell twice
		return pat
	}
	closed := route[0] == route[len(route)-1]
	switch hub, round := hubOf(route); {
	case closed && s.Len() == 3:
		pat.shape = triangle
	case closed && s.Len() > 3 && s.Len() <= longestLoop:
		pat.shape = circle
		pat.clockwise = turnsClockwise(route)
	case round && s.Len() >= shortestRun:
		centre := max(hub, 0) // the outer ring goes round cell 0
		pat.shape = run
		pat.hub = hub
		pat.clockwise = turnsClockwise([]int{centre, route[0], route[1], centre})
	}
	return pat
}

// hubOf returns the cell that a route goes round without turning back, or outerRingHub.
func hubOf(route []int) (hub int, ok bool) {
	if len(route) < 3 || route[0] == route[2] {
		return 0, false
	}
	if slices.Min(route) >= firstOuterCell {
		return outerRingHub, true
	}
	for hub := range firstOuterCell {
		if !slices.ContainsFunc(route, func(cell int) bool { return garden.Distance(cell, hub) != 1 }) {
			return hub, true
		}
	}
	return 0, false
}

// turnsClockwise tells the direction of a closed route by the sign of its area (the shoelace formula).
func turnsClockwise(route []int) bool {
	area := 0
	for i, cell := range route[1:] {
		from, to := garden.Spiral(route[i]), garden.Spiral(cell)
		area += from.Q*to.R - to.Q*from.R
	}
	return area < 0
}

// patterns divides the line so that triangles, circles and runs cover as much as they can.
// The moves between them form trails, each ending after a run of placing moves.
func (line *analysis) patterns() (patterns []pattern) {
	const trailCost, runCost, loopCost = 2, 5, 3
	spans, _ := coach.Partition(len(line.Moves), outerRingCells, func(s coach.Span) (int, bool) {
		switch line.patternOf(s).shape {
		case trail:
			return trailCost, false
		case run:
			return runCost, true
		}
		return loopCost, true
	})
	for _, s := range spans {
		pat, last := line.patternOf(s), len(patterns)-1
		followsTrail := last >= 0 && patterns[last].shape == trail
		if pat.shape == trail && followsTrail && line.trailContinues(patterns[last].Span) {
			patterns[last].Last = s.Last
			continue
		}
		patterns = append(patterns, pat)
	}
	return patterns
}

// endsPlacingRun reports whether a move places and the next does not.
func (line *analysis) endsPlacingRun(i int) bool { return line.Places[i] && !line.Places[i+1] }

// trailContinues reports whether the move after a trail belongs to it. A trail that
// has placed mostPlacedInTrail petals ends, unless that would leave one placing move by itself.
func (line *analysis) trailContinues(trail coach.Span) bool {
	next := trail.Last + 1
	nextEndsRun := next+1 == len(line.Moves) || line.endsPlacingRun(next)
	return !line.endsPlacingRun(trail.Last) && (nextEndsRun || len(line.Placings(trail)) < mostPlacedInTrail)
}

// stages groups the patterns so that each group places a petal, and none is needlessly short.
func (line *analysis) stages(patterns []pattern) (stages []coach.Span) {
	const short, long = 2, 6 // a stage of up to short moves joins its neighbour, if together they have at most long
	first := 0
	for _, pat := range patterns {
		s, last := coach.Span{First: first, Last: pat.Last}, len(stages)-1
		placing := line.NextPlacing[first]
		placesNothing := placing == coach.None || placing > pat.Last
		if placesNothing && pat.Last < len(line.Moves)-1 {
			continue
		}
		first = pat.Last + 1
		worthJoining := last >= 0 && min(s.Len(), stages[last].Len()) <= short && s.Len()+stages[last].Len() <= long
		if worthJoining && placing != coach.None {
			stages[last].Last = s.Last
			continue
		}
		stages = append(stages, s)
	}
	return stages
}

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
	return "the bee goes round it by " + petalNames(v.petals[v.now+1:v.NextOfPiece[v.now]]) + ", and swaps with it again"
}
