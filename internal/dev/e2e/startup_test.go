//go:build unix

package e2e

import (
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"
)

// baselineRelease is the first release, whose speed at starting later ones must keep.
const baselineRelease = "36be1d6"

var buildBaseline = sync.OnceValue(func() error {
	const script = `mkdir "$1/source" && git archive "$2" | tar -x -C "$1/source" && cd "$1/source" && go build -o ../baseline .`
	build := exec.Command("sh", "-c", script, "sh", scratch, baselineRelease)
	build.Dir = "../../.."
	return build.Run()
})

// besideBaseline times the baseline and the present program in turns, so that both meet the same load.
func besideBaseline(b *testing.B, measure func(program string) time.Duration) {
	if err := buildBaseline(); err != nil {
		b.Skipf("the baseline is built from the repository's history: %v", err)
	}
	var baseline, present []time.Duration
	for b.Loop() {
		baseline = append(baseline, measure(filepath.Join(scratch, "baseline")))
		present = append(present, measure(binary()))
	}
	b.ReportMetric(medianMilliseconds(baseline), "baseline-ms")
	b.ReportMetric(medianMilliseconds(present), "budge-ms")
	b.ReportMetric(medianMilliseconds(present)/medianMilliseconds(baseline), "ratio")
}

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkStartUp times short commands to their exit, and the game to its first frame.
func BenchmarkStartUp(b *testing.B) {
	for name, args := range map[string][]string{"version": {"--version"}, "solve": {"solve", "lot-1"}} {
		b.Run(name, func(b *testing.B) {
			besideBaseline(b, func(program string) time.Duration {
				cmd := exec.Command(program, args...)
				cmd.Env = environment(b.TempDir())
				start := time.Now()
				must(b, cmd.Run())
				return time.Since(start)
			})
		})
	}
	for name, args := range map[string]string{"first-frame-home": "", "first-frame-play": "lot-1"} {
		b.Run(name, func(b *testing.B) {
			besideBaseline(b, func(program string) time.Duration {
				s := run(b, b.TempDir(), "exec "+program+" "+args)
				defer s.kill(syscall.SIGKILL)
				s.shown(0, "quit")
				return time.Since(s.started)
			})
		})
	}
}
