package lotcoach

import (
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
)

// MistakeKinds lists the kinds of mistake in the lot.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{
			Kind: coach.Short, Title: "Not far enough", Did: "stopped short",
			Meaning: "The right vehicle goes the right way, but stops short of where it is needed.",
		},
		{
			Kind: coach.Far, Title: "Too far", Did: "went too far",
			Meaning: "The right vehicle goes the right way, but past where it is needed.",
		},
		{
			Kind: coach.Early, Title: "Too early", Did: "came too early",
			Meaning: "The vehicle can go that way later, but something else has to happen first.",
		},
		{
			Kind: coach.Needless, Title: "Not needed", Did: "were not needed",
			Meaning: "The lot can be won in the fewest moves without moving that vehicle at all.",
		},
		{
			Kind: coach.Backwards, Title: "Wrong way", Did: "went the wrong way",
			Meaning: "Every shortest way out first slides that vehicle in the other direction.",
		},
	}
}

// Classify finds the kind, and puts first in the best line the slides that show what was wrong.
func (Coach) Classify(m coach.Mistake, graph *coach.OptimalGraph) coach.Mistake {
	m.Kind, m.Best = classify(m, graph)
	m.Best = compare(m).bestInTeachingOrder()
	return m
}

// classify tries the kinds in their order, and returns an optimal line that shows the one found.
// The kind stays unknown unless it is
// proved to hold, and the kinds before it are proved not to.
func classify(m coach.Mistake, graph *coach.OptimalGraph) (coach.MistakeKind, []game.Move) {
	kind, best, certain := classifyByDistance(m, graph)
	switch {
	case !certain:
		return "", m.Best
	case kind != "":
		return kind, best
	}
	found := searchFirstSlides(m, graph)
	switch {
	case found.sameWay != nil:
		return coach.Early, found.sameWay
	case !found.complete:
		return "", m.Best
	case found.never != nil:
		return coach.Needless, found.never
	}
	return coach.Backwards, found.otherWay
}

// classifyByDistance looks for an optimal slide of the same vehicle in the same direction:
// first a longer one, then a shorter. In each case it takes the nearest to the one played.
func classifyByDistance(m coach.Mistake, graph *coach.OptimalGraph) (kind coach.MistakeKind, best []game.Move, certain bool) {
	l := lot.Of(m.Before)
	who, played := l.SlideOf(m.Move)
	step := played / abs(played)
	var candidates []int
	for n := played + step; slices.Contains(m.Before.Moves(), l.Slide(l.Vehicles[who], n)); n += step {
		candidates = append(candidates, n)
	}
	for n := played - step; n != 0; n -= step {
		candidates = append(candidates, n)
	}
	longerIsOpen, anyIsOpen := false, false
	for _, n := range candidates {
		slide := l.Slide(l.Vehicles[who], n)
		optimal, decided := graph.IsOptimal(m.Before, len(m.Best), slide)
		isLonger := abs(n) > abs(played)
		switch {
		case optimal && isLonger:
			return coach.Short, lineThrough(graph, m.Before, slide), true
		case optimal:
			return coach.Far, lineThrough(graph, m.Before, slide), !longerIsOpen
		case !decided:
			anyIsOpen = true
			longerIsOpen = longerIsOpen || isLonger
		}
	}
	return "", nil, !anyIsOpen
}

// lineThrough returns an optimal line that starts with some optimal moves.
func lineThrough(graph *coach.OptimalGraph, p game.Position, first ...game.Move) []game.Move {
	for _, m := range first {
		p, _ = p.Apply(m)
	}
	return slices.Concat(first, graph.Known(p).Line)
}

// firstSlides holds optimal lines by what they first do with the vehicle of a mistake.
// Each is nil if none was found, and otherwise slides the vehicle as soon as any can.
type firstSlides struct {
	sameWay, otherWay, never []game.Move
	complete                 bool // no optimal line was missed
}

// A visit is a position that optimal moves reach without the vehicle of the mistake.
type visit struct {
	position game.Position
	distance int       // from the goal
	parent   int       // the index of the visit before
	move     game.Move // from the parent
}

// searchFirstSlides goes breadth first along all optimal lines, and follows each
// until it slides the vehicle. It stops at the first that slides it the same way.
func searchFirstSlides(m coach.Mistake, graph *coach.OptimalGraph) firstSlides {
	visits := []visit{{position: m.Before, distance: len(m.Best)}}
	seen := map[game.Position]bool{}
	lineVia := func(i int, last game.Move) []game.Move {
		moves := []game.Move{last}
		for ; i > 0; i = visits[i].parent {
			moves = append(moves, visits[i].move)
		}
		slices.Reverse(moves)
		return lineThrough(graph, m.Before, moves...)
	}
	found := firstSlides{complete: true}
	for i := 0; i < len(visits); i++ {
		edges, complete := graph.Edges(visits[i].position, visits[i].distance)
		found.complete = found.complete && complete
		for _, edge := range edges {
			// The vehicle has not moved yet, so its slides still start from the same cell.
			slidesIt := edge.Move.From == m.Move.From
			sameWay := (edge.Move.To > edge.Move.From) == (m.Move.To > m.Move.From)
			switch {
			case slidesIt && sameWay:
				found.sameWay = lineVia(i, edge.Move)
				return found
			case slidesIt:
				if found.otherWay == nil {
					found.otherWay = lineVia(i, edge.Move)
				}
			case edge.To.Solved():
				if found.never == nil {
					found.never = lineVia(i, edge.Move)
				}
			case !seen[edge.To]:
				seen[edge.To] = true
				visits = append(visits, visit{edge.To, visits[i].distance - 1, i, edge.Move})
			}
		}
	}
	return found
}
