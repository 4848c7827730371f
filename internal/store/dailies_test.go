package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"budge/internal/testkit"
)

var christmas = time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)

func TestDailiesOfVersion2Open(t *testing.T) {
	dir := t.TempDir()
	data, err := os.ReadFile("testdata/v3/dailies.json")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, sharedDailies.name), data, 0o600))
	s := open(t, dir)
	if stats := s.Stats(christmas); stats.Streak != 3 || stats.UnaidedStreak != 2 || stats.BestUnaidedStreak != 2 || len(s.Notices()) > 0 {
		t.Errorf("the statistics are %+v", stats)
	}
}

func TestOnlyAnUnaidedWinExtendsTheUnaidedStreak(t *testing.T) {
	dir := fixture(t, "v1") // the 23rd and the 24th are won
	s := open(t, dir)
	expect := func(streak, unaided int) {
		t.Helper()
		must(t, s.Flush())
		data, _ := os.ReadFile(filepath.Join(dir, sharedDailies.name))
		if stats := s.Stats(christmas); stats.Streak != streak || stats.UnaidedStreak != unaided || !strings.Contains(string(data), `"version": 2`) {
			t.Errorf("the streak is %d, and %d unaided, with\n%s", stats.Streak, stats.UnaidedStreak, data)
		}
	}
	s.AddDaily("2026-12-24", "knights", true)
	expect(2, 2)
	s.AddDaily("2026-12-25", "lot", true)
	expect(3, 2)
	s.AddDaily("2026-12-25", "lot", false)
	expect(3, 2) // the first win stands
}

func TestUnaidedStarsLeaveOutHelpedWins(t *testing.T) {
	s := open(t, t.TempDir())
	s.Add(testkit.Parse(t, testkit.Lot8), Record{Par: 8, Helped: 8})
	s.Add(testkit.Parse(t, testkit.Garden3), Record{Par: 3, Helped: 3, Unaided: 5})
	if stats := s.Stats(christmas); stats.Stars != 5 || stats.UnaidedStars != 2 {
		t.Errorf("there are %d stars, and %d unaided", stats.Stars, stats.UnaidedStars)
	}
}
