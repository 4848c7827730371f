package practice

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/solver"
	"budge/solver/lotsearch"
)

// lotTopics lists the kinds of mistake, the commonest first. The shares are of 13,312
// mistakes in a study of people, which docs/benchmarks.md credits.
var lotTopics = []Topic{
	lotTopic(coach.Early, 0.47, lotAppeal, anyPosition, 5),
	lotTopic(coach.Backwards, 0.30, lotAppeal, goesAgainstTheLine, 4),
	lotTopic(coach.Needless, 0.19, lotAppeal, anyPosition, 4),
	lotTopic(coach.Far, 0.03, lotAppeal, mustStopMidway, 4),
	lotTopic(coach.Short, 0.01, appealOfLeastSlide, hasAClearPurpose, 4),
}

func lotTopic(kind coach.MistakeKind, share float64, appeal func(game.Position, game.Move) int, promising filter, fewest int) Topic {
	return Topic{Puzzle: lot.Name, Kind: kind, Share: share, Appeal: appeal, Candidates: promising.candidates, MinMoves: fewest, MaxMoves: 7}
}

const (
	// A drill has few enough vehicles to take in at a glance, and enough to have a trap.
	minVehicles, maxVehicles = 7, 8
	// A lot with more than maxArrangements is passed over, since it is slow to explore.
	maxArrangements = 5000
	// minMoves is the shortest drill. With fewer moves there is no room for a trap.
	minMoves = 4
	// maxCandidates bounds the arrangements that are tried of one lot.
	maxCandidates = 100
)

// A filter is a quick test that passes over most positions which cannot be a drill of some kind.
type filter func(p lot.Position, graph *lotsearch.ClassicGraph) bool

// candidates parks vehicles at random, and returns arrangements of them that need so many moves.
func (promising filter) candidates(ctx context.Context, _ *solver.Solver, r *rand.Rand, moves int) (Batch, error) {
	graph, err := lotsearch.ExploreClassic(ctx, randomLot(r), maxArrangements)
	if errors.Is(err, lotsearch.ErrTooLarge) {
		return Batch{}, nil
	}
	if err != nil {
		return Batch{}, err
	}
	batch := Batch{Solve: func(p game.Position) solver.Answer { return answerIn(graph, p) }}
	// Nudging the red car forward is the easiest trap to find, and would fill most drills.
	redMayAdvance := r.IntN(4) == 0
	arrangements := graph.Needing(max(min(moves, graph.Depth()), minMoves))
	for _, i := range r.Perm(len(arrangements)) {
		p := arrangements[i]
		if _, forth := lot.Of(p).Range(0); (forth == 0 || redMayAdvance) && promising(p, graph) {
			batch.Positions = append(batch.Positions, p)
		}
		if len(batch.Positions) == maxCandidates {
			break
		}
	}
	return batch, nil
}

func anyPosition(lot.Position, *lotsearch.ClassicGraph) bool { return true }

// hasAClearPurpose reports whether the least slide that looks best does more than give another vehicle room.
func hasAClearPurpose(p lot.Position, _ *lotsearch.ClassicGraph) bool {
	return slideOf(p, MostAppealing(p, appealOfLeastSlide)[0]).purpose() >= leavesLane
}

// mustStopMidway reports whether the first slide of an optimal line would lose a move by going on to the end.
func mustStopMidway(p lot.Position, graph *lotsearch.ClassicGraph) bool {
	line, _ := graph.Line(p)
	s := slideOf(p, line[0])
	back, end := s.before.Range(s.vehicle)
	if s.squares < 0 {
		end = back
	}
	overshot, _ := p.Apply(s.before.Slide(s.before.Vehicles[s.vehicle], end))
	return answerIn(graph, overshot).AtLeast >= len(line)
}

// goesAgainstTheLine reports whether an optimal line first slides the vehicle of the most appealing move the other way.
func goesAgainstTheLine(p lot.Position, graph *lotsearch.ClassicGraph) bool {
	line, _ := graph.Line(p)
	tempting := MostAppealing(p, lotAppeal)[0]
	i := slices.IndexFunc(line, func(m game.Move) bool { return m.From == tempting.From })
	return i >= 0 && !line[i].SameWay(tempting)
}

func answerIn(graph *lotsearch.ClassicGraph, p game.Position) solver.Answer {
	if p.Solved() {
		return solver.Answer{Line: []game.Move{}}
	}
	line, _ := graph.Line(p.(lot.Position))
	return solver.Answer{AtLeast: len(line), Line: line}
}

// randomLot parks the red car in the third row, and other vehicles wherever they fit. They lie down
// and across by turns, and those that lie down are ahead of the red car: other lots are mostly too easy.
func randomLot(r *rand.Rand) lot.Position {
	const redRow, redLength, maxTries = 2, 2, 100
	l := lot.Lot{Rows: lot.Side, Cols: lot.Side, Vehicles: []lot.Vehicle{{Row: redRow, Length: redLength}}}
	count := minVehicles + r.IntN(maxVehicles-minVehicles+1)
	for tries := 0; len(l.Vehicles) < count && tries < maxTries; tries++ {
		v := lot.Vehicle{Row: r.IntN(lot.Side), Col: r.IntN(lot.Side), Length: 2 + r.IntN(2), Down: len(l.Vehicles)%2 == 1}
		isIdle := v.Down && v.Col < redLength || !v.Down && v.Row == redRow
		if !isIdle && l.HasRoomFor(v) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	p, _ := l.Standard().Position() // every vehicle had room
	return p.(lot.Position)
}

// What makes people choose a slide. The weights are ten times the coefficients of a conditional
// logit model of the moves in a study's games: docs/benchmarks.md has the method and the credit.
const (
	goesAllTheWay   = 30 // it slides as far as it can
	letsBlockerOut  = 10 // afterwards, a vehicle that was stuck in the red car's lane can leave it
	leavesLane      = 9  // it takes a vehicle out of the red car's lane
	advancesRedCar  = 3
	givesAnotherWay = 3 // afterwards, another vehicle can slide farther
)

// lotAppeal scores a slide as people choose them.
func lotAppeal(p game.Position, m game.Move) int {
	s := slideOf(p, m)
	if back, forth := s.before.Range(s.vehicle); s.squares == back || s.squares == forth {
		return s.purpose() + goesAllTheWay
	}
	return s.purpose()
}

// appealOfLeastSlide scores a slide for a player who stops as soon as its purpose seems to be
// served. Most people slide all the way, so by [lotAppeal] a short slide is never the most tempting.
func appealOfLeastSlide(p game.Position, m game.Move) int {
	s := slideOf(p, m)
	return s.purpose()*lot.Side - max(s.squares, -s.squares)
}

// A slide is a legal move in a classic lot.
type slide struct {
	before, after lot.Lot
	vehicle       int
	squares       int // negative for left and up
}

func slideOf(p game.Position, m game.Move) slide {
	after, _ := p.Apply(m)
	s := slide{before: lot.Of(p), after: lot.Of(after)}
	s.vehicle, s.squares = s.before.SlideOf(m)
	return s
}

// purpose scores what the slide visibly achieves.
func (s slide) purpose() (score int) {
	lane, v := laneOf(s.before), s.before.Vehicles[s.vehicle]
	switch {
	case s.vehicle == 0 && s.squares > 0:
		score += advancesRedCar
	case s.before.Squares(v).Meets(lane) && !s.before.Squares(v.Moved(s.squares)).Meets(lane):
		score += leavesLane
	}
	givesWay, letsOut := false, false
	for other := 1; other < len(s.before.Vehicles); other++ {
		if other == s.vehicle {
			continue
		}
		back, forth := s.before.Range(other)
		backAfter, forthAfter := s.after.Range(other)
		givesWay = givesWay || backAfter < back || forthAfter > forth
		letsOut = letsOut || isStuckIn(lane, s.before, other) && !isStuckIn(lane, s.after, other)
	}
	if givesWay {
		score += givesAnotherWay
	}
	if letsOut {
		score += letsBlockerOut
	}
	return score
}

// laneOf returns the squares between the red car and the exit.
func laneOf(l lot.Lot) lot.Squares {
	ahead := l.Vehicles[0].Moved(l.Vehicles[0].Length)
	ahead.Length = l.ToExit()
	return l.Squares(ahead)
}

// isStuckIn reports whether a vehicle is in the lane, and no slide takes it out.
func isStuckIn(lane lot.Squares, l lot.Lot, vehicle int) bool {
	meets := func(n int) bool { return l.Squares(l.Vehicles[vehicle].Moved(n)).Meets(lane) }
	back, forth := l.Range(vehicle)
	return meets(0) && meets(back) && meets(forth)
}
