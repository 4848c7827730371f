package gardencoach

import (
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
)

// A shape is a kind of route for the bee that a player can learn.
type shape int

const (
	trail  shape = iota // no shape in particular
	swap                // round a triangle, so that two petals change places
	circle              // round a longer loop, which turns its petals the other way
	ring                // along the outer ring, or round one cell
)

const (
	shortestRing    = 4
	longestTrailRun = 4 // petals that one trail brings home
	longestLoop     = 7
	firstOuter      = 7 // the outer ring has the cells from this one on
	outerRing       = 12
	outer           = coach.None // as a ring's hub
)

// A figure is a run of moves that has one shape.
type figure struct {
	coach.Span
	shape     shape
	hub       int  // what a ring goes round
	clockwise bool // the bee's way round
}

// route returns the bee's cells through a span, with the one that it starts on.
func (line *gardenLine) route(s coach.Span) []int { return line.bee[s.First : s.Last+2] }

// figureOf returns the shape of a span.
func (line *gardenLine) figureOf(s coach.Span) figure {
	f, route := figure{Span: s}, line.route(s)
	if !distinct(route[1:]) {
		return f
	}
	closed := route[0] == route[len(route)-1]
	switch hub, round := hubOf(route); {
	case closed && s.Len() == 3:
		f.shape = swap
	case closed && s.Len() > 3 && s.Len() <= longestLoop:
		f.shape, f.clockwise = circle, turnsClockwise(route)
	case round && s.Len() >= shortestRing:
		f.shape, f.hub, f.clockwise = ring, hub, turnsClockwise([]int{max(hub, 0), route[0], route[1], max(hub, 0)})
	}
	return f
}

func distinct(cells []int) bool {
	var seen [garden.Cells]bool
	for _, cell := range cells {
		if seen[cell] {
			return false
		}
		seen[cell] = true
	}
	return true
}

// hubOf returns what a route keeps going round, one way.
func hubOf(route []int) (hub int, ok bool) {
	if len(route) < 3 || route[0] == route[2] {
		return 0, false
	}
	if slices.Min(route) >= firstOuter {
		return outer, true
	}
	for hub := range firstOuter {
		if !slices.ContainsFunc(route, func(cell int) bool { return garden.Distance(cell, hub) != 1 }) {
			return hub, true
		}
	}
	return 0, false
}

// turnsClockwise tells the way round a closed route by the sign of its area.
func turnsClockwise(route []int) bool {
	area := 0
	for i, cell := range route[1:] {
		from, to := garden.Spiral(route[i]), garden.Spiral(cell)
		area += from.Q*to.R - to.Q*from.R
	}
	return area < 0
}

// figures cuts the line so that as much of it as can has a shape. What lies
// between the shapes is cut into trails, each ending where petals stop coming home.
func (line *gardenLine) figures() (figures []figure) {
	const trailCost, ringCost, loopCost = 2, 5, 3
	spans, _ := coach.Partition(len(line.Moves), outerRing, func(s coach.Span) (int, bool) {
		switch line.figureOf(s).shape {
		case trail:
			return trailCost, false
		case ring:
			return ringCost, true
		}
		return loopCost, true
	})
	for _, s := range spans {
		f, last := line.figureOf(s), len(figures)-1
		if last >= 0 && f.shape == trail && figures[last].shape == trail && line.goesOn(figures[last].Span) {
			figures[last].Last = s.Last
			continue
		}
		figures = append(figures, f)
	}
	return figures
}

// endsRun reports whether a move places and the next does not.
func (line *gardenLine) endsRun(i int) bool { return line.Places[i] && !line.Places[i+1] }

// goesOn reports whether a trail takes in the move after it.
func (line *gardenLine) goesOn(trail coach.Span) bool {
	next := trail.Last + 1
	lone := next+1 == len(line.Moves) || line.endsRun(next) // the last of a run is not left by itself
	return !line.endsRun(trail.Last) && (lone || len(line.Placings(trail)) < longestTrailRun)
}

// stages groups the figures so that each group puts a petal home, and none is needlessly short.
func (line *gardenLine) stages(figures []figure) (stages []coach.Span) {
	const short, long = 2, 6
	first := 0
	for _, f := range figures {
		s, last := coach.Span{First: first, Last: f.Last}, len(stages)-1
		placing := line.NextPlacing[first]
		if f.Last < len(line.Moves)-1 && (placing == coach.None || placing > f.Last) {
			continue
		}
		first = f.Last + 1
		if last >= 0 && placing != coach.None && min(s.Len(), stages[last].Len()) <= short && s.Len()+stages[last].Len() <= long {
			stages[last].Last = s.Last
			continue
		}
		stages = append(stages, s)
	}
	return stages
}
