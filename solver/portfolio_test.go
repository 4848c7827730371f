package solver

import (
	"flag"
	"iter"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/solver/lotsearch"
)

var (
	seeds   = flag.Uint64("lots", 600, "how many random lots each property is checked on")
	longest = flag.Int("side", 6, "their longest side")
)

// A sample is a lot with the moves that it needs, or -1 if it is trapped.
type sample struct {
	game.Position
	space *lotsearch.Space
	moves int
}

// breadthFirst is the plain search, on the rules alone. It gives up beyond some positions.
func breadthFirst(start game.Position, limit int) (moves int, ok bool) {
	distances := map[game.Position]int{start: 0}
	for queue := []game.Position{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, m := range p.Moves() {
			next, _ := p.Apply(m)
			if next.Solved() {
				return distances[p] + 1, true
			}
			if _, seen := distances[next]; !seen {
				distances[next], queue = distances[p]+1, append(queue, next)
			}
		}
		if len(distances) > limit {
			return 0, false
		}
	}
	return -1, true
}

// samples yields random lots. Most of those are easy, so each that can be won is first slid to its hardest start.
func samples(t *testing.T) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		limit := 100 * *longest * *longest
		for seed := range *seeds {
			l := testkit.AnyLot(testkit.Rand(seed), *longest-int(seed%4)/3)
			g, err := lotsearch.Explore(t.Context(), lotsearch.NewSpace(l), limit, lotsearch.NewBudget().Open())
			if err != nil {
				continue
			}
			if hardest, distance := g.Hardest(); distance > 0 {
				l = g.Lot(hardest)
			}
			p, _ := l.Position()
			moves, ok := breadthFirst(p, limit)
			if ok && l.ToExit() != 0 && !yield(sample{p, lotsearch.NewSpace(lot.Of(p)), moves}) {
				return
			}
		}
	}
}

// check fails the test if a finding says anything untrue.
func (s sample) check(t *testing.T, who string, f lotsearch.Bounds) {
	t.Helper()
	if f.Trapped && s.moves >= 0 || s.moves >= 0 && f.AtLeast > s.moves {
		t.Fatalf("%s: %s needs %d moves, not %+v", who, s.Code(), s.moves, f)
	}
	if f.Line != nil {
		testkit.MustWin(t, s.Position, s.space.Moves(s.space.Start, s.space.Simplify(f.Line)))
	}
}

// alone runs one member with no other to cover for it, and checks all that it says.
// It stops after some steps, or once its bounds are exact or its line is optimal.
func (s sample) alone(t *testing.T, who string, m *member, steps int) (best lotsearch.Bounds) {
	t.Helper()
	defer m.account.Close()
	for goesOn := true; goesOn && !best.Exact() && len(best.Line) != s.moves && steps > 0; steps-- {
		var found lotsearch.Bounds
		found, goesOn = m.step(best)
		s.check(t, who, found)
		best.AtLeast, best.Trapped = max(best.AtLeast, found.AtLeast), found.Trapped
		if found.Line != nil && (best.Line == nil || len(found.Line) < len(best.Line)) {
			best.Line = found.Line
		}
	}
	return best
}

func TestEachSearchAgreesWithAPlainOne(t *testing.T) {
	const plenty, few = 100_000, 3
	budget := lotsearch.NewBudget()
	var hard, caught, missed int
	for s := range samples(t) {
		all := &portfolio{space: s.space, budget: budget}
		mustSettle := func(who string, m *member) {
			if b := s.alone(t, who, m, plenty); !b.Exact() || !b.Trapped && b.AtLeast != s.moves {
				t.Fatalf("%s: %s needs %d moves, not %+v", who, s.Code(), s.moves, b)
			}
		}
		mustSettle("A*", all.aStar())
		mustSettle("enumeration", all.enumeration())
		if s.moves < 0 { // these may never see that a lot is trapped
			s.alone(t, "SAT", all.coreGuided(0, 0), few)
			s.alone(t, "the line search", all.lines(0, 0), few)
		} else {
			mustSettle("SAT", all.coreGuided(uint64(hard%2), 0))
			s.alone(t, "projection", all.projection(), 10)
			if b := s.alone(t, "the line search", all.lines(0, 0), 1000); len(b.Line) != s.moves {
				missed++
			}
		}
		if s.alone(t, "pair analysis", all.pairAnalysis(), plenty).Trapped {
			caught++
		}
		if s.moves > 0 {
			mustSettle("SAT with mutexes", all.coreGuided(0, 0))
		}
		if s.moves >= 7 {
			hard++
		}
	}
	// The line search promises nothing, but on such small lots it nearly always finds an optimal line.
	if missed > int(*seeds)/500 {
		t.Errorf("the line search missed the optimum in %d lots", missed)
	}
	if hard < 10 || caught < 10 || budget.Held() != 0 {
		t.Errorf("%d lots were hard, the pairs caught %d, and %d bytes are still held", hard, caught, budget.Held())
	}
}
