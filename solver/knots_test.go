package solver_test

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/testkit"
	"budge/solver"
)

// BenchmarkKnots gives each of some dense lots 1 s on one core. The baseline is a plain search of up to 200,000 positions.
// A row of the file has a proved lower bound, the length of a line or "?", and the lot.
func BenchmarkKnots(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	text, err := os.ReadFile("testdata/knots.txt")
	if err != nil {
		b.Fatal(err)
	}
	counts := map[string]float64{"proved": 0, "no-line": 0, "baseline-proved": 0}
	for b.Loop() {
		for row := range strings.Lines(string(text)) {
			fields := strings.Fields(row)
			p := testkit.Parse(b, fields[2])
			a := solve(b, solver.New(""), p, solver.Limits{Time: time.Second})
			if best, err := strconv.Atoi(fields[1]); err == nil && (a.Trapped || a.AtLeast > best) {
				b.Fatalf("%s has a line of %d moves, but the answer is %+v", p.Code(), best, a)
			}
			if a.Line != nil {
				testkit.MustWin(b, p, a.Line)
			}
			if a.Exact() {
				counts["proved"]++
			} else if a.Line == nil {
				counts["no-line"]++
			}
			if settles(p, 200_000) {
				counts["baseline-proved"]++
			}
		}
	}
	for name, n := range counts {
		b.ReportMetric(n/float64(b.N), name)
	}
}

// settles reports whether a breadth-first search of up to some positions finds a win, or that there is none.
func settles(start game.Position, most int) bool {
	seen := map[game.Position]bool{start: true}
	for queue := []game.Position{start}; len(seen) < most; queue = queue[1:] {
		if len(queue) == 0 || queue[0].Solved() {
			return true
		}
		for _, m := range queue[0].Moves() {
			if next, _ := queue[0].Apply(m); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}
