package lotsearch

import (
	"iter"
	"slices"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
)

// graphs yields small random lots, with the distances that package portfolio checks against a plain search.
func graphs(t *testing.T) iter.Seq[*Graph] {
	return func(yield func(*Graph) bool) {
		for seed := range uint64(150) {
			g, err := Explore(t.Context(), NewSpace(testkit.AnyLot(testkit.Rand(seed), 6)), 500, NewBudget().Open())
			if err == nil && !yield(g) {
				return
			}
		}
	}
}

func TestSlidesAreThoseOfTheRules(t *testing.T) {
	for seed := range uint64(100) {
		r := testkit.Rand(seed)
		p, _ := testkit.AnyLot(r, 3+int(seed%14)).Position()
		sp := NewSpace(lot.Of(p))
		p = testkit.Wander(r, p, 30)
		s, inReach := sp.StateOf(lot.Of(p))
		var slides []Slide
		sp.neighbours(sp.pack(&s), sp.AllVehicles(), func(next key, _ Slide) { slides = append(slides, sp.slideBetween(sp.pack(&s), next)) })
		for i, m := range p.Moves() {
			if !inReach || len(slides) != len(p.Moves()) || sp.Moves(s, slides[i:i+1])[0] != m {
				t.Fatalf("%s has the slides %v", p.Code(), slides)
			}
		}
	}
}

func TestTheBoundHoldsAndFallsOnlyWithAVehicleInvolved(t *testing.T) {
	for g := range graphs(t) {
		b := &Heuristic{Space: g.Space}
		for n := uint32(0); n < g.states.count; n += 7 {
			var s State
			g.unpack(g.states.key(n), &s)
			bound := boundOf(b, &s)
			if bound > MaxHeuristic && g.node(n) == unreached {
				break
			}
			if bound > g.node(n).depth() {
				t.Fatalf("%v: the bound is %d", g.Lot(s).Drawn(), bound)
			}
			b.Within(bound - 1)
			involved := b.involved
			g.neighbours(g.states.key(n), g.AllVehicles(), func(_ key, slide Slide) {
				next := s
				next[slide.Vehicle] = slide.To
				if after := boundOf(b, &next); after < bound-int(involved>>slide.Vehicle&1) {
					t.Fatalf("%v: %v takes the bound from %d to %d", g.Lot(s).Drawn(), slide, bound, after)
				}
			})
		}
	}
}

func TestSimplifyingALongWayRound(t *testing.T) {
	tidied := 0
	for g := range graphs(t) {
		p, _ := g.Lot(g.Start).Position()
		r, s := testkit.Rand(1), g.Start
		var detour []Slide
		for range 20 {
			var slides []Slide
			g.neighbours(g.pack(&s), g.AllVehicles(), func(_ key, slide Slide) { slides = append(slides, slide) })
			slides = slices.DeleteFunc(slides, func(slide Slide) bool { return slide == Slide{0, g.Goal} })
			if len(slides) > 0 {
				slide := slides[r.IntN(len(slides))]
				detour, s[slide.Vehicle] = append(detour, slide), slide.To
			}
		}
		if rest, _ := g.Line(s); rest != nil {
			line := g.Simplify(slices.Concat(detour, rest))
			testkit.MustWin(t, p, g.Moves(g.Start, line))
			tidied += len(detour) + len(rest) - len(line)
		}
	}
	if tidied < 500 {
		t.Errorf("only %d slides were dropped", tidied)
	}
}

func TestPairAnalysisHasEveryReachablePair(t *testing.T) {
	for g := range graphs(t) {
		pairs := NewPairAnalysis(g.Space)
		for finished := false; !finished; {
			finished = pairs.Step()
		}
		for n := range g.states.count {
			var s State
			g.unpack(g.states.key(n), &s)
			for i := range g.Vehicles {
				for j := range g.Vehicles {
					if pairs.Partners(i, int(s[i]), j)>>s[j]&1 == 0 {
						t.Fatalf("%v: vehicles %d and %d are not paired", g.Lot(s).Drawn(), i, j)
					}
				}
			}
		}
	}
}

func TestTakingVehiclesAwayMakesNoLotHarder(t *testing.T) {
	r, easier := testkit.Rand(1), 0
	for g := range graphs(t) {
		whole := g.node(0)
		for range 4 {
			kept := 1 | r.Uint64() | r.Uint64()
			part, err := Explore(t.Context(), g.Project(kept), 5000, NewBudget().Open())
			if err != nil || whole == unreached {
				continue
			}
			if part.node(0) == unreached || part.node(0).depth() > whole.depth() {
				t.Fatalf("%v is harder with only the vehicles %b", g.Lot(g.Start).Drawn(), kept)
			}
			if part.node(0).depth() < whole.depth() {
				easier++
			}
		}
	}
	if easier < 20 {
		t.Errorf("only %d projections were easier", easier)
	}
}
