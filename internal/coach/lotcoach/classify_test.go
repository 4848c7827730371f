package lotcoach_test

import (
	"context"
	"slices"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/solver"
)

// distancesAround finds the distance of every position that sliding can reach, without the
// solver. It returns nil if there are more than limit.
func distancesAround(start game.Position, limit int) map[game.Position]int {
	positions, parents := []game.Position{start}, map[game.Position][]game.Position{start: nil}
	distances := map[game.Position]int{}
	var queue []game.Position
	for i := 0; i < len(positions); i++ {
		if len(positions) > limit {
			return nil
		}
		if positions[i].Solved() {
			distances[positions[i]] = 0
			queue = append(queue, positions[i])
		}
		for _, m := range positions[i].Moves() {
			next, _ := positions[i].Apply(m)
			if _, seen := parents[next]; !seen {
				positions = append(positions, next)
			}
			parents[next] = append(parents[next], positions[i])
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, parent := range parents[queue[i]] {
			if _, seen := distances[parent]; !seen {
				distances[parent] = distances[queue[i]] + 1
				queue = append(queue, parent)
			}
		}
	}
	return distances
}

// A namedSlide is a move as the notation has it.
type namedSlide struct {
	vehicle string
	squares int
}

func slideNamed(p game.Position, m game.Move) namedSlide {
	l := lot.Of(p)
	who, n := l.SlideOf(m)
	return namedSlide{l.Vehicles[who].Name, n}
}

// allOptimalLines lists every optimal line in full. It stops soon after it has more than limit.
func allOptimalLines(p game.Position, distances map[game.Position]int, limit int) (lines [][]namedSlide) {
	if p.Solved() {
		return [][]namedSlide{nil}
	}
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		if distances[next] >= distances[p] || len(lines) > limit {
			continue
		}
		first := slideNamed(p, m)
		for _, rest := range allOptimalLines(next, distances, limit) {
			lines = append(lines, append([]namedSlide{first}, rest...))
		}
	}
	return lines
}

// kindByDefinition returns the first kind that holds for some line.
func kindByDefinition(played namedSlide, lines [][]namedSlide) coach.MistakeKind {
	holds := map[coach.MistakeKind]bool{}
	for _, line := range lines {
		switch i := slices.IndexFunc(line, func(s namedSlide) bool { return s.vehicle == played.vehicle }); {
		case i < 0:
			holds[coach.Needless] = true
		case line[i].squares*played.squares < 0:
		case i > 0:
			holds[coach.Early] = true
		case line[i].squares*line[i].squares > played.squares*played.squares:
			holds[coach.Short] = true
		default:
			holds[coach.Far] = true
		}
	}
	for _, kind := range []coach.MistakeKind{coach.Short, coach.Far, coach.Early, coach.Needless} {
		if holds[kind] {
			return kind
		}
	}
	return coach.Backwards
}

func TestKindsAgreeWithAListOfAllOptimalLines(t *testing.T) {
	const mostPositions, mostLines, lots = 700, 200, 20
	r, checked, seen := testkit.Rand(21), 0, map[coach.MistakeKind]int{}
	// Few lots have a slide that goes too far. Here b must go left by one square, and no more.
	//
	//	. . a . . c
	//	. . a . . c
	//	x x a . . c
	//	. . . . . .
	//	# # . . b b
	narrowFit := testkit.Parse(t, "lot:..a..c..a..cxxa..c......##..bb......")
	for _, start := range slices.Backward(slices.Concat(coachtest.Starts(), []game.Position{narrowFit})) {
		if start.Puzzle() != lot.Name || checked == lots {
			continue
		}
		distances := distancesAround(start, mostPositions)
		if len(distances) == 0 {
			continue
		}
		checked++
		if err := coachtest.Solver.Study(context.Background(), start); err != nil {
			t.Fatal(err)
		}
		classifier := explain.NewClassifier(coachtest.Solver.Known)
		// Walk towards the goal, with a random move now and then, and judge every move on the way.
		for p := start; !p.Solved(); {
			if distances[p] <= 9 {
				if lines := allOptimalLines(p, distances, mostLines); len(lines) <= mostLines {
					checkEveryMove(t, classifier, p, distances, lines, seen)
				}
			}
			m := coachtest.Solver.Known(p).Line[0]
			if legal := p.Moves(); r.IntN(4) == 0 {
				m = legal[r.IntN(len(legal))]
			}
			p, _ = p.Apply(m)
		}
	}
	for _, info := range explain.MistakeKinds(lot.Name) {
		if seen[info.Kind] == 0 {
			t.Errorf("no mistake was %s", info.Kind)
		}
	}
}

func checkEveryMove(t *testing.T, classifier *explain.Classifier, p game.Position, distances map[game.Position]int, lines [][]namedSlide, seen map[coach.MistakeKind]int) {
	t.Helper()
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		cost := 1 + distances[next] - distances[p]
		mistake, isMistake := classifier.Classify(p, m)
		if isMistake != (cost > 0) || mistake.Cost != cost {
			t.Fatalf("%s %s: cost %d, want %d", p.Code(), p.Notation(m), mistake.Cost, cost)
		}
		if !isMistake {
			continue
		}
		var best []namedSlide
		sample := coachtest.SampleOf(p, mistake.Best, true)
		for i, move := range sample.Moves {
			best = append(best, slideNamed(sample.Positions[i], move))
		}
		want := kindByDefinition(slideNamed(p, m), lines)
		isOptimal := slices.ContainsFunc(lines, func(line []namedSlide) bool { return slices.Equal(line, best) })
		showsKind := kindByDefinition(slideNamed(p, m), [][]namedSlide{best}) == want
		if mistake.Kind != want || !isOptimal || !showsKind {
			t.Fatalf("%s: %s is %q beside %v, want %q", p.Code(), p.Notation(m), mistake.Kind, best, want)
		}
		seen[want]++
	}
}

func TestAKindIsRightOrUnknownWhenDistancesAreMissing(t *testing.T) {
	r, unknown, proved := testkit.Rand(22), 0, 0
	start := testkit.Parse(t, testkit.Lot8)
	if err := coachtest.Solver.Study(context.Background(), start); err != nil {
		t.Fatal(err)
	}
	full := explain.NewClassifier(coachtest.Solver.Known)
	for range 300 {
		p := testkit.Wander(r, start, 12)
		isHidden := map[game.Position]bool{}
		patchy := explain.NewClassifier(func(q game.Position) solver.Answer {
			if _, decided := isHidden[q]; !decided {
				isHidden[q] = r.IntN(8) == 0
			}
			if isHidden[q] {
				return solver.Answer{}
			}
			return coachtest.Solver.Known(q)
		})
		for _, m := range p.Moves() {
			want, _ := full.Classify(p, m)
			switch got, isMistake := patchy.Classify(p, m); {
			case !isMistake:
			case got.Kind == "":
				unknown++
			case got.Kind == want.Kind:
				proved++
			default:
				t.Fatalf("%s: %s is %q, want %q or no kind", p.Code(), p.Notation(m), got.Kind, want.Kind)
			}
		}
	}
	if unknown == 0 || proved == 0 {
		t.Errorf("%d kinds were unknown and %d proved, want some of each", unknown, proved)
	}
}
