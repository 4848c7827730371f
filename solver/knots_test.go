package solver_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/testkit"
	"budge/solver"
)

// bounds are an answer in numbers. A best of 0 means that there is no line.
type bounds struct {
	atLeast, best int
	trapped       bool
}

// A knot is a dense lot that release 0c2c358 does not settle in 1 s, with what it knew after 5 s.
type knot struct {
	game.Position
	released bounds
}

func knots(tb testing.TB) (all []knot) {
	tb.Helper()
	text, err := os.ReadFile("testdata/knots.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		k := knot{Position: testkit.Parse(tb, fields[2])}
		k.released.atLeast, _ = strconv.Atoi(fields[0])
		k.released.best, _ = strconv.Atoi(fields[1]) // "?" is no line
		all = append(all, k)
	}
	return all
}

// solveWithBinary gives another build of budge 5 s on one core.
func solveWithBinary(b *testing.B, binary string, p game.Position) bounds {
	cmd := exec.Command(binary, "solve", "--json", "--timeout", "5s", p.Code())
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	out, _ := cmd.Output() // the exit code repeats what the output says
	var answer struct {
		AtLeast int `json:"at_least"`
		Exact   bool
		Line    []string
	}
	if err := json.Unmarshal(out, &answer); err != nil {
		b.Fatal(binary, err)
	}
	if answer.Exact {
		answer.AtLeast = len(answer.Line)
	}
	return bounds{answer.AtLeast, len(answer.Line), answer.Exact && len(answer.Line) == 0}
}

// A knotScore sums up the answers for many knots.
type knotScore struct {
	proved, noHint int
	moves          int // of the lines, in the knots where both sides have one
}

func (s *knotScore) add(own, other bounds) {
	switch {
	case own.trapped || own.best > 0 && own.best == own.atLeast:
		s.proved++
	case own.best == 0:
		s.noHint++
	}
	if other.best > 0 {
		s.moves += own.best
	}
}

func (s *knotScore) report(b *testing.B, who string) {
	b.ReportMetric(float64(s.proved)/float64(b.N), who+"-proved")
	b.ReportMetric(float64(s.noHint)/float64(b.N), who+"-no-hint")
	b.ReportMetric(float64(s.moves)/float64(b.N), who+"-moves")
}

// BenchmarkKnots gives each knot 1 s on one core. The baseline has 5 s: it is the
// binary that BUDGE_BASELINE names, or else the recorded results of release 0c2c358.
func BenchmarkKnots(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var ours, theirs knotScore
	for b.Loop() {
		for _, k := range knots(b) {
			a := solve(b, solver.New(""), k.Position, solver.Limits{Time: time.Second})
			got, baseline := bounds{a.AtLeast, len(a.Line), a.Trapped}, k.released
			if binary := os.Getenv("BUDGE_BASELINE"); binary != "" {
				baseline = solveWithBinary(b, binary, k.Position)
			}
			if a.Line != nil {
				testkit.MustWin(b, k.Position, a.Line)
			}
			if baseline.best > 0 && (a.Trapped || a.AtLeast > baseline.best) {
				b.Fatalf("%s has a line of %d moves, but the answer is %+v", k.Code(), baseline.best, got)
			}
			ours.add(got, baseline)
			theirs.add(baseline, got)
		}
	}
	b.ReportMetric(0, "ns/op")
	ours.report(b, "budge")
	theirs.report(b, "baseline")
}
