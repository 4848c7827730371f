package solver_test

import (
	"context"
	"math"
	"testing"
	"time"

	"budge/game"
	rules "budge/game/garden"
	"budge/internal/dev/testkit"
	"budge/solver"
	"budge/solver/garden"
)

// A study that starts beside a proved position goes straight to the last round.
func TestAHardGardenAndItsNeighbours(t *testing.T) {
	s, p := needsTables(t), testkit.Parse(t, testkit.Garden51)
	mustBe(t, p, study(t, s, p), 51)
	for _, m := range p.Moves()[:2] {
		next, _ := p.Apply(m)
		moves := solve(t, s, next, solver.Limits{}).AtLeast
		if moves != 50 && moves != 52 {
			t.Errorf("%s is beside 51 moves, and needs %d", next.Code(), moves)
		}
		mustBe(t, next, study(t, s, next), moves)
	}
}

func TestALimitOfMovesStopsAHardGarden(t *testing.T) {
	s := needsTables(t)
	for _, c := range cases(t, "garden-slow") {
		most := c.moves - 8
		if a := solve(t, s, c.Position, solver.Limits{Moves: most}); a.AtLeast <= most || a.AtLeast > c.moves {
			t.Errorf("%s needs %d moves, and with a limit of %d has a bound of %d", c.Code(), c.moves, most, a.AtLeast)
		}
	}
}

// oneEnded is the baseline for hard gardens: rounds of IDA* and ever wider beams
// ranked by distance, as in release 36be1d6. It returns 0 if ctx ends first.
func oneEnded(ctx context.Context, p rules.Position, t garden.Table) (moves int) {
	var best []game.Move
	atLeast, effort, width := garden.Bound(p, t), 0, 0
	for len(best) != atLeast {
		var line []game.Move
		var err error
		if want := min(max(effort/100, 300), 60_000); effort >= 2_000 && want > 2*width {
			width = want
			most := 110
			if best != nil {
				most = len(best) - 2
			}
			line, err = garden.Beam(ctx, p, most, width, t)
		} else {
			line, effort, err = garden.Within(ctx, p, atLeast, t)
			if line == nil {
				atLeast += 2
			}
		}
		if err != nil {
			return 0
		}
		if line != nil {
			best = line
		}
	}
	return atLeast
}

// versusOneEnded proves each case both ways. The baseline is stopped after 30 s
// and counts as that, so with any unproved the ratios are too low.
func versusOneEnded(b *testing.B, all []known) {
	s, table := ready(), garden.BuildTable(func(float64) {})
	var fast, slow, worst, unproved float64
	least := math.Inf(1)
	for b.Loop() {
		for _, c := range all {
			start := time.Now()
			mustBe(b, c.Position, solve(b, s, c.Position, solver.Limits{}), c.moves)
			ours := time.Since(start).Seconds()

			ctx, stop := context.WithTimeout(b.Context(), 30*time.Second)
			start = time.Now()
			moves := oneEnded(ctx, c.Position.(rules.Position), table)
			theirs := time.Since(start).Seconds()
			stop()
			if moves == 0 {
				unproved++
			} else if moves != c.moves {
				b.Fatalf("%s: the baseline gives %d moves", c.Code(), moves)
			}
			b.Logf("%s: %.3f s, baseline %.3f s", c.Code(), ours, theirs)
			fast, slow, worst, least = fast+ours, slow+theirs, max(worst, ours), min(least, theirs/ours)
		}
	}
	b.ReportMetric(fast/float64(b.N), "budge-s")
	b.ReportMetric(worst, "worst-s")
	b.ReportMetric(slow/float64(b.N), "baseline-s")
	b.ReportMetric(unproved/float64(b.N), "baseline-unproved")
	b.ReportMetric(slow/fast, "times-faster")
	b.ReportMetric(least, "least-times-faster")
}

func BenchmarkGardenTail(b *testing.B) {
	b.Run("shuffled", func(b *testing.B) { versusOneEnded(b, cases(b, "garden-random")) })
	b.Run("slow", func(b *testing.B) { versusOneEnded(b, cases(b, "garden-slow")) })
}
