package linemode_test

import (
	"strings"
	"testing"
	"time"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/cli/internal/linemode"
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
	services := attempt.Services{Solver: solver.New(""), Store: store.Open(t.TempDir(), levels.ParseCode), Now: now}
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
