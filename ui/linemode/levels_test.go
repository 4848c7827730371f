package linemode_test

import (
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
	"budge/ui/linemode"
)

func TestTheDailiesTurnToTheNewDayAtMidnight(t *testing.T) {
	var out strings.Builder
	evening := time.Date(2026, 12, 25, 23, 0, 0, 0, time.UTC)
	now := func() time.Time {
		if strings.Contains(out.String(), "Type moves") {
			return evening.Add(2 * time.Hour)
		}
		return evening
	}
	services := attempt.Services{Solver: solver.New(""), Store: store.Open(t.TempDir(), read.Code), Now: now}
	defer services.Store.Close()
	c := linemode.New(services, strings.NewReader("level\nj i b\n"), &out)
	err := c.PlayDailies(t.Context(), evening, func(day time.Time) ([]levels.Level, error) {
		name := day.Format(time.DateOnly)
		return []levels.Level{{Name: name, Position: testkit.Parse(t, testkit.Lot8)}, {Name: name, Position: testkit.Parse(t, testkit.Garden3)}}, nil
	})
	if said := out.String(); err != nil || !strings.Contains(said, "2026-12-26") || !strings.Contains(said, "Your streak is 1 day.") {
		t.Errorf("%v:\n%s", err, said)
	}
}

func TestADailyHidesLeftUntilItIsAskedFor(t *testing.T) {
	day := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	for script, want := range map[string]string{"j\ni b\nshare\n": "Perfect. Streak 1", "j\nleft\ni b\nshare\n": "With Left shown. Streak 1"} {
		var out strings.Builder
		services := attempt.Services{Solver: solver.New(""), Store: store.Open(t.TempDir(), read.Code), Now: func() time.Time { return day }}
		err := linemode.New(services, strings.NewReader(script), &out).PlayDailies(t.Context(), day, func(time.Time) ([]levels.Level, error) {
			return []levels.Level{{Position: testkit.Parse(t, testkit.Garden3)}}, nil
		})
		said := out.String()
		if err != nil || !strings.Contains(said, want) || strings.Contains(said, "Left 2") != strings.Contains(script, "left") {
			t.Errorf("%q: %v:\n%s", script, err, said)
		}
		_ = services.Store.Close()
	}
}

func TestThePathAndItsJump(t *testing.T) {
	services := attempt.Services{Solver: solver.New(""), Store: store.Open(t.TempDir(), read.Code), Now: time.Now}
	defer services.Store.Close()
	script := "jump\n"
	for i := range 3 {
		start := course.PathOf("lot").At(i).Position
		answer, _ := services.Solver.Solve(t.Context(), start, solver.Limits{})
		line := game.Follow(start, answer.Line).Words()
		script += strings.Join(line, " ") + "\n" + []string{"level", "level", "jump"}[i] + "\n"
	}
	var out strings.Builder
	if err := linemode.New(services, strings.NewReader(script), &out).Resume(t.Context()); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, want := range []string{"Step 1 of", "slide only along", "No jump is on offer", "3 stars", "Step 2 of", "Step 3 of", "Say jump", "(lot-lesson-3)"} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("want %q, in its turn, in\n%s", want, out.String())
		}
	}
}
