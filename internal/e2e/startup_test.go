//go:build unix

package e2e

import (
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"
)

// besideBaseline times a program that does nothing, and budge, in turns, so that both meet the same load.
func besideBaseline(b *testing.B, measure func(program string) time.Duration) {
	var baseline, present []time.Duration
	for b.Loop() {
		start := time.Now()
		must(b, exec.Command("true").Run())
		baseline = append(baseline, time.Since(start))
		present = append(present, measure(binary()))
	}
	b.ReportMetric(medianMilliseconds(baseline), "true-ms")
	b.ReportMetric(medianMilliseconds(present), "budge-ms")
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
