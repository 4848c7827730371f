package lotsearch_test

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"testing"
	"time"

	"budge/game/lot"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
	"budge/solver/lotsearch"
)

// patience is how long the baseline may take. Its map would soon fill the memory.
const patience = 20 * time.Second

// BenchmarkLargeLots solves each lot on one core and on all, beside the baseline.
// BUDGE_LOTS may name a level file to take in place of the generated lots.
func BenchmarkLargeLots(b *testing.B) {
	for l, err := range levels.Load(cmp.Or(os.Getenv("BUDGE_LOTS"), "testdata/large.txt"), read.Options{}) {
		if err != nil || l.Problem != nil {
			b.Fatal(err, l.Problem)
		}
		b.Run(l.Name, func(b *testing.B) { versusPlainAStar(b, l) })
	}
}

func versusPlainAStar(b *testing.B, l levels.Level) {
	var answer solver.Answer
	solve := func() time.Duration {
		start := time.Now()
		answer, _ = solver.New("").Solve(b.Context(), l.Position, solver.Limits{})
		return time.Since(start)
	}
	var one, all time.Duration
	cores := runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(cores)
	for b.Loop() {
		runtime.GOMAXPROCS(cores)
		all += solve()
		runtime.GOMAXPROCS(1)
		one += solve()
	}
	ctx, stop := context.WithTimeout(b.Context(), patience)
	defer stop()
	start, runs, bound, proved := time.Now(), 0, 0, false
	for ; time.Since(start) < time.Second; runs++ {
		bound, proved = lotsearch.PlainAStar(ctx, lotsearch.NewSpace(lot.Of(l.Position)))
	}
	baseline := time.Since(start) / time.Duration(runs)
	if moves, exact := answer.Moves(); !exact || bound > moves || proved && bound != moves {
		b.Fatalf("the baseline reached %d, and the answer is %+v", bound, answer)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(answer.AtLeast), "moves")
	b.ReportMetric(float64(bound), "baseline-bound")
	b.ReportMetric(baseline.Seconds()*1000, "baseline-ms")
	b.ReportMetric(one.Seconds()*1000/float64(b.N), "one-core-ms")
	b.ReportMetric(all.Seconds()*1000/float64(b.N), "all-cores-ms")
	b.ReportMetric(float64(baseline)*float64(b.N)/float64(one), "times-faster")
}
