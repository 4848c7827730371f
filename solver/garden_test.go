package solver_test

import (
	"testing"
	"time"

	"budge/internal/testkit"
	"budge/solver"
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

// BenchmarkHardGardens proves full shuffles, and the slowest that are known.
func BenchmarkHardGardens(b *testing.B) {
	for _, name := range []string{"garden-random", "garden-slow"} {
		b.Run(name, func(b *testing.B) {
			s, all, worst := ready(), cases(b, name), time.Duration(0)
			for b.Loop() {
				for _, c := range all {
					start := time.Now()
					mustBe(b, c.Position, solve(b, s, c.Position, solver.Limits{}), c.moves)
					worst = max(worst, time.Since(start))
				}
			}
			b.ReportMetric(worst.Seconds(), "worst-s")
		})
	}
}
