package parallel

import (
	"slices"
	"sync/atomic"
	"testing"

	"budge/internal/crash"
)

func TestMapKeepsOrderAndReadsOnlyALittleAhead(t *testing.T) {
	var read atomic.Int64
	endless := func(yield func(int) bool) {
		for yield(int(read.Add(1))) {
		}
	}
	want := 0
	for got := range Map(endless, func(n int) int { return -n }) {
		if want--; got != want || read.Load() > int64(-want)+1000 {
			t.Fatalf("got %d, want %d, with %d read", got, want, read.Load())
		}
		if want == -5000 {
			break
		}
	}
}

func TestForVisitsEachOnce(t *testing.T) {
	visits := make([]int, 1000)
	For(len(visits), func(i int) { visits[i]++ })
	if slices.Min(visits) != 1 || slices.Max(visits) != 1 {
		t.Error(visits)
	}
}

func TestPanicsReachTheCaller(t *testing.T) {
	for name, run := range map[string]func(){
		"For": func() { For(4, func(int) { panic("boom") }) },
		"Map": func() { _ = slices.Collect(Map(slices.Values([]int{1}), func(int) int { panic("boom") })) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				cause := recover()
				if bug, ok := cause.(*crash.Error); !ok || bug.Cause != "boom" {
					t.Errorf("recovered %v", cause)
				}
			}()
			run()
		})
	}
}
