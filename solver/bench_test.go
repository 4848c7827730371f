package solver_test

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"budge/game"
	"budge/internal/testkit"
	"budge/solver"
)

const (
	largestLot   = "lot:abbc..a..cdd.exxfg.ehhfgiij..k#.jllk" // the most positions, 147,355, in a sample of Fogleman's database
	roomyLot     = "lot:aa..bc....bcxx.d..ee.d..f.gg.hf.ii.h"
	hardestJumps = "knights:000001100010101111101.011"
)

// each times work on every case, and reports the median and the worst.
func each(b *testing.B, all []known, work func(known)) {
	var times []float64
	for b.Loop() {
		for _, c := range all {
			start := time.Now()
			work(c)
			times = append(times, time.Since(start).Seconds()*1000)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}

func solveEach(b *testing.B, s *solver.Solver, all []known) {
	each(b, all, func(c known) { mustBe(b, c.Position, solve(b, s, c.Position, solver.Limits{}), c.moves) })
}

// versusTextbook solves the same cases both ways, on one core.
func versusTextbook(b *testing.B, all []known) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	s := solver.New("")
	var fast, slow time.Duration
	for b.Loop() {
		for _, c := range all {
			start := time.Now()
			solve(b, s, c.Position, solver.Limits{})
			middle := time.Now()
			if testkit.Distance(c.Position) != c.moves {
				b.Fatal(c.Code())
			}
			fast, slow = fast+middle.Sub(start), slow+time.Since(middle)
		}
	}
	b.ReportMetric(fast.Seconds()*1000/float64(b.N), "budge-ms")
	b.ReportMetric(slow.Seconds()*1000/float64(b.N), "textbook-ms")
	b.ReportMetric(float64(slow)/float64(fast), "times-faster")
}

func upTo(moves int, all []known) []known {
	return slices.DeleteFunc(all, func(c known) bool { return c.moves > moves })
}

func BenchmarkTextbook(b *testing.B) {
	b.Run("lot", func(b *testing.B) { versusTextbook(b, cases(b, "lot")) })
	b.Run("knights-to-10", func(b *testing.B) { versusTextbook(b, upTo(10, cases(b, "knights"))) })
	b.Run("garden-to-11", func(b *testing.B) { versusTextbook(b, upTo(11, cases(b, "garden"))) })
}

func BenchmarkLotAnalysis(b *testing.B) {
	for name, code := range map[string]string{"largest": largestLot, "roomy": roomyLot} {
		b.Run(name, func(b *testing.B) {
			for p := testkit.Parse(b, code); b.Loop(); {
				study(b, solver.New(""), p)
			}
		})
	}
}

func BenchmarkLaterQuery(b *testing.B) {
	for name, code := range map[string]string{"lot": "lot:IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", "knights": hardestJumps} {
		b.Run(name, func(b *testing.B) {
			s, p := ready(), testkit.Parse(b, code)
			study(b, s, p)
			var nearby []game.Position
			for r := testkit.Rand(1); len(nearby) < 1000; {
				nearby = append(nearby, testkit.Wander(r, p, 10))
			}
			for i := 0; b.Loop(); i++ {
				if !s.Known(nearby[i%len(nearby)]).Exact() {
					b.Fatal("it is not known")
				}
			}
		})
	}
}

func BenchmarkFirstRun(b *testing.B) {
	for name, code := range map[string]string{"knights": hardestJumps, "garden": testkit.Garden51} {
		b.Run(name, func(b *testing.B) {
			for p := testkit.Parse(b, code); b.Loop(); {
				solve(b, solver.New(b.TempDir()), p, solver.Limits{})
			}
		})
	}
}

func BenchmarkGarden(b *testing.B) {
	b.Run("to-20-without-table", func(b *testing.B) { solveEach(b, solver.New(""), upTo(20, cases(b, "garden"))) })
	b.Run("to-35", func(b *testing.B) { solveEach(b, ready(), cases(b, "garden")) })
	b.Run("shuffled", func(b *testing.B) { solveEach(b, ready(), cases(b, "garden-random")) })
	b.Run("first-line-from-empty-cache", func(b *testing.B) {
		s := solver.New("")
		each(b, cases(b, "garden-random"), func(c known) {
			if a, _ := s.Solve(context.Background(), c.Position, solver.Limits{Time: time.Nanosecond}); a.Line == nil {
				b.Fatal("there is no line")
			}
		})
	})
}
