package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func drillSummary(s *Store) string {
	return fmt.Sprint(s.MistakeCounts("lot"), s.DrillProgress("lot", "early"), s.DrillProgress("lot", "far"))
}

func TestDrillsAndCountsAreStoredAsInTheirFixtures(t *testing.T) {
	dir := t.TempDir()
	written := open(t, dir)
	written.SetMistakeCount("lot", MistakeCount{ID: "first", Moves: 1, Kinds: map[string]int{"far": 1}})
	written.SetMistakeCount("lot", MistakeCount{ID: "first", Par: 8, Moves: 12, Kinds: map[string]int{"early": 2, "backwards": 1}, UnaidedWin: true})
	written.AddDrillProgress("lot", "early", DrillProgress{LessonSeen: true})
	written.AddDrillProgress("lot", "early", DrillProgress{BestStreak: 4})
	written.AddDrillProgress("lot", "early", DrillProgress{BestStreak: 1})
	must(t, written.Close())

	const want = "[{first 8 12 map[backwards:1 early:2] true}] {true 4} {false 0}"
	for _, s := range []*Store{open(t, dir), open(t, fixture(t, "v3"))} {
		if got := drillSummary(s); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestImpossibleCountsAreSetAside(t *testing.T) {
	for name, text := range map[string]string{
		"drills.json":             `{"version": 1, "drills": {"lot/early": {"best_streak": -1}}}`,
		"mistake-counts/lot.json": `{"version": 1, "games": [{"moves": 1, "kinds": {"early": 1, "far": 1}}]}`,
	} {
		dir := fixture(t, "v3")
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		s := open(t, dir)
		drillSummary(s)
		if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "set aside") {
			t.Errorf("%s: the notices are %q", name, notices)
		}
	}
}

func TestOnlyTheLatestGamesAreCounted(t *testing.T) {
	s := open(t, "")
	for n := range MaxCountedGames + 1 {
		s.SetMistakeCount("lot", MistakeCount{ID: fmt.Sprint(n), Moves: 1})
	}
	if counts := s.MistakeCounts("lot"); len(counts) != MaxCountedGames || counts[0].ID != "1" {
		t.Errorf("%d games are kept, from %v", len(counts), counts[0])
	}
}
