package lotdrills

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/practice/drill"
	"budge/solver"
	search "budge/solver/lot"
)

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
type filter func(p lot.Position, graph *search.Graph) bool

// candidates parks vehicles at random, and returns arrangements of them that need so many moves.
func (promising filter) candidates(ctx context.Context, _ *solver.Solver, r *rand.Rand, moves int) (drill.Batch, error) {
	graph, err := search.Explore(ctx, randomLot(r), maxArrangements)
	if errors.Is(err, search.ErrTooLarge) {
		return drill.Batch{}, nil
	}
	if err != nil {
		return drill.Batch{}, err
	}
	batch := drill.Batch{Solve: func(p game.Position) solver.Answer { return answerIn(graph, p) }}
	// Nudging the red car forward is the easiest trap to find, and would fill most drills.
	redMayAdvance := r.IntN(4) == 0
	arrangements := graph.Needing(max(min(moves, graph.Depth()), minMoves))
	for _, i := range r.Perm(len(arrangements)) {
		p := arrangements[i]
		if _, forth := p.Range(p.Vehicles()[0]); (forth == 0 || redMayAdvance) && promising(p, graph) {
			batch.Positions = append(batch.Positions, p)
		}
		if len(batch.Positions) == maxCandidates {
			break
		}
	}
	return batch, nil
}

func anyPosition(lot.Position, *search.Graph) bool { return true }

// hasAClearPurpose reports whether the least slide that looks best does more than give another vehicle room.
func hasAClearPurpose(p lot.Position, _ *search.Graph) bool {
	return slideOf(p, drill.MostAppealing(p, appealOfLeastSlide)[0]).purpose() >= leavesLane
}

// mustStopMidway reports whether the first slide of an optimal line would lose a move by going on to the end.
func mustStopMidway(p lot.Position, graph *search.Graph) bool {
	line, _ := graph.Line(p)
	s := slideOf(p, line[0])
	back, end := p.Range(s.vehicle)
	if s.squares < 0 {
		end = back
	}
	overshot, _ := p.Apply(s.vehicle.Slide(end))
	return answerIn(graph, overshot).AtLeast >= len(line)
}

// goesAgainstTheLine reports whether an optimal line first slides the vehicle of the most appealing move the other way.
func goesAgainstTheLine(p lot.Position, graph *search.Graph) bool {
	line, _ := graph.Line(p)
	tempting := drill.MostAppealing(p, appeal)[0]
	i := slices.IndexFunc(line, func(m game.Move) bool { return m.From == tempting.From })
	return i >= 0 && (line[i].To > line[i].From) != (tempting.To > tempting.From)
}

func answerIn(graph *search.Graph, p game.Position) solver.Answer {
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
	p, _ := lot.New([]lot.Vehicle{{Letter: 'x', First: redRow * lot.Side, Length: redLength}}, 0)
	count := minVehicles + r.IntN(maxVehicles-minVehicles+1)
	for range maxTries {
		vehicles := p.Vehicles()
		if len(vehicles) == count {
			break
		}
		row, col := r.IntN(lot.Side), r.IntN(lot.Side)
		v := lot.Vehicle{Letter: 'z', First: uint8(row*lot.Side + col), Length: uint8(2 + r.IntN(2)), Down: len(vehicles)%2 == 1}
		if v.Down && col < redLength || !v.Down && row == redRow {
			continue
		}
		if fuller, err := lot.New(append(vehicles, v), 0); err == nil {
			p = fuller.Standard()
		}
	}
	return p
}
