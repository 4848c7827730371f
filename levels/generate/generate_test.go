package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/solver"
)

var shared = solver.New("")

func take(tb testing.TB, s *solver.Solver, q Request, n int) (all []game.Position) {
	tb.Helper()
	for p, err := range Levels(context.Background(), s, q) {
		if err != nil {
			tb.Fatal(err)
		}
		if all = append(all, p); len(all) == n {
			break
		}
	}
	return all
}

func TestLevelsNeedExactlyTheirMoves(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables take too long to build under the race detector")
	}
	for puzzle, lengths := range map[string][]int{"lot": {1, 2, 9, 21}, "knights": {1, 6, 25, 39}, "garden": {1, 6, 24, 35}} {
		for _, moves := range lengths {
			for _, p := range take(t, shared, Request{Puzzle: puzzle, Moves: moves, Seed: 7}, 3) {
				if a, _ := shared.Solve(t.Context(), p, solver.Limits{}); len(a.Line) != moves {
					t.Errorf("%s needs %d moves, not %d", p.Code(), len(a.Line), moves)
				}
			}
		}
	}
}

func TestEveryVehicleMatters(t *testing.T) {
	for _, position := range take(t, shared, Request{Puzzle: lot.Name, Moves: 10, Seed: 1}, 4) {
		l := lot.Of(position)
		for i := 1; i < len(l.Vehicles); i++ {
			fewer := l
			fewer.Vehicles = slices.Concat(l.Vehicles[:i], l.Vehicles[i+1:])
			if p, _ := fewer.Position(); testkit.Distance(p) >= 10 {
				t.Errorf("%s is as long without %s", position.Code(), l.Vehicles[i].Name)
			}
		}
	}
}

func TestASeedGivesTheSameLevelsOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, puzzle := range Puzzles() {
		runtime.GOMAXPROCS(1)
		one := take(t, solver.New(""), Request{Puzzle: puzzle, Moves: 11, Seed: 3}, 3)
		runtime.GOMAXPROCS(5)
		if five := take(t, shared, Request{Puzzle: puzzle, Moves: 11, Seed: 3}, 3); !slices.Equal(one, five) {
			t.Errorf("the %s differs: %s and %s", puzzle, one[0].Code(), five[0].Code())
		}
	}
}

// TestDailiesNeverChange must not be updated: players compare these across releases.
func TestDailiesNeverChange(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables take too long to build under the race detector")
	}
	var text strings.Builder
	for _, day := range []string{"2026-12-25", "2026-12-27", "2027-01-04", "2028-02-29", "2040-07-05"} {
		date, _ := time.Parse(time.DateOnly, day)
		for _, puzzle := range []string{"lot", "knights", "garden"} {
			q := Daily(puzzle, date)
			fmt.Fprintln(&text, day, q.Moves, take(t, shared, q, 1)[0].Code())
		}
	}
	golden.RequireEqual(t, []byte(text.String()))
}

func TestRefusals(t *testing.T) {
	for _, q := range []Request{{Puzzle: "knights", Moves: 40}, {Puzzle: "lot", Moves: 61}, {Puzzle: "garden", Moves: 0}, {Puzzle: "chess", Moves: 5}} {
		if _, err := Level(t.Context(), shared, q); err == nil {
			t.Errorf("%+v was not refused", q)
		}
	}
	var last error
	for _, err := range Levels(t.Context(), shared, Request{Puzzle: "garden", Moves: 1, Seed: 0}) {
		last = err
	}
	if last == nil || !strings.Contains(last.Error(), "only 6 different levels") {
		t.Errorf("running out of levels gave %v", last)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Level(ctx, shared, Request{Puzzle: "lot", Moves: 55, Seed: 0}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func BenchmarkLevel(b *testing.B) {
	_ = shared.Cache().Build(b.Context()) // it says that there is nowhere to save them
	for _, q := range []Request{{Puzzle: "lot", Moves: 25}, {Puzzle: "lot", Moves: 35}, {Puzzle: "knights", Moves: 39}, {Puzzle: "garden", Moves: 35}} {
		b.Run(fmt.Sprint(q.Puzzle, "-", q.Moves), func(b *testing.B) {
			eachSeed(b, func(seed uint64) { take(b, shared, Request{Puzzle: q.Puzzle, Moves: q.Moves, Seed: seed}, 1) })
		})
	}
	b.Run("8x8-lot-20", func(b *testing.B) {
		eachSeed(b, func(seed uint64) {
			if _, err := firstLot(b, shapeOf(8, 8, lot.Right), 20, seed); err != nil {
				b.Fatal(err)
			}
		})
	})
}

// eachSeed times the making of a level from one seed after another.
func eachSeed(b *testing.B, makeLevel func(seed uint64)) {
	var times []float64
	for b.Loop() {
		start := time.Now()
		makeLevel(uint64(len(times)))
		times = append(times, time.Since(start).Seconds())
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-s")
	b.ReportMetric(times[len(times)-1], "worst-s")
}

func TestTheClassicGeneratorGivesUp(t *testing.T) {
	defer func(lucky generator) { generators[0] = lucky }(generators[0])
	generators[0].Try = func(context.Context, *solver.Solver, int, *rand.Rand) (game.Position, error) { return nil, nil }
	for _, err := range Levels(t.Context(), shared, Request{Puzzle: "lot", Moves: 59, Seed: 0}) {
		if err == nil || !strings.Contains(err.Error(), "no lot of 59 moves was found in 200 tries") {
			t.Errorf("got %v", err)
		}
	}
}
