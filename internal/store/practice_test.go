package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"budge/game/garden"
	"budge/internal/testkit"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.FixedZone("east", 9*3600))

func plusTen(r Rating) Rating { return Rating{r.Value + 10, 80, 0.06} }

// practise writes one of each of practice's files.
func practise(tb testing.TB, s *Store, id string) {
	tb.Helper()
	won := played(tb, testkit.Garden3, "j i b")
	s.Rate(RatedGame{RatedInfo{id, 3, 300}, won}, true, noon, Rating{}, plusTen)
	s.AddFinished(Finished{won, Ending{noon, 3, "rated"}})
	s.SaveRatedGame(RatedGame{RatedInfo{"kept", 8, 1100}, played(tb, testkit.Lot8, "a+1")}, true)
	s.AddMistake(testkit.Parse(tb, testkit.Knights7), "Seven jumps", 7, noon)
	s.AddSprint("lot", 9, noon)
}

func summary(s *Store) string {
	stats := s.Stats(noon)
	text := fmt.Sprint(stats.Ratings, stats.Sprints)
	for _, rated := range s.RatedGames("lot") {
		text += fmt.Sprint(" ", rated.RatedInfo, history(rated.Saved))
	}
	for _, m := range s.Mistakes() {
		text += fmt.Sprint(" ", m.MistakeDetails)
	}
	for _, entry := range s.History() {
		if f, ok := s.Finished(entry); ok {
			text += fmt.Sprint(" ", history(f.Saved), " ", f.When.Format(time.RFC3339))
		}
	}
	return text
}

const practised = "map[garden:10] map[lot:9] {kept 8 1100}[a+1] 1 {Seven jumps 7 2026-12-25 0 0} [j i b] 3 2026-12-25T12:00:00+09:00"

func TestVersion2Opens(t *testing.T) {
	s := open(t, fixture(t, "v2"))
	last, _ := s.LastGame()
	if got := summary(s); got != practised || history(last) != "[AB+1] 1" || last.Spent != time.Minute || len(s.WonWithoutPar()) != 1 || len(s.Notices()) > 0 {
		t.Errorf("got %s, and the game %s", got, history(last))
	}
}

func TestPracticeIsKeptWithOrWithoutADisk(t *testing.T) {
	dir := t.TempDir()
	written, noHome := open(t, dir), open(t, "")
	practise(t, written, "one")
	practise(t, noHome, "one")
	must(t, written.Close())
	for _, s := range []*Store{open(t, dir), noHome} {
		if got := summary(s); got != practised {
			t.Errorf("got %s", got)
		}
	}
}

func TestEveryFileIsSetAsideOrLeftUntouched(t *testing.T) {
	names, _ := filepath.Glob("testdata/v2/*/*.json")
	top, _ := filepath.Glob("testdata/v2/*.json")
	for _, name := range append(names, top...) {
		for text, want := range map[string]string{`{"version": 1, "hands": 1, "best": 2, "mistakes": 3`: "set aside", `{"version": 99}`: "newer"} {
			dir := fixture(t, "v2")
			path := filepath.Join(dir, strings.TrimPrefix(filepath.ToSlash(name), "testdata/v2/"))
			must(t, os.WriteFile(path, []byte(text), 0o600))
			s := open(t, dir)
			s.LastGame()
			summary(s)
			practise(t, s, "two")
			_ = s.Flush() // it fails for a newer file that has a change
			kept, _ := filepath.Glob(path + "*")
			got, _ := os.ReadFile(kept[len(kept)-1])
			if notices := s.Notices(); string(got) != text || len(notices) != 1 || !strings.Contains(notices[0], want) {
				t.Errorf("%s: it holds %q, and was said to be %q", name, got, notices)
			}
		}
	}
}

func TestTwoCopiesPractiseTogether(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for i := range 2 {
		copies.Go(func() {
			s := open(t, dir)
			for n := range 10 {
				practise(t, s, fmt.Sprint(i, n))
				s.AddSprint("garden", 10*i+n, noon)
				s.AddMistake(garden.Goal().Swap(i, 2+n), "Test", 20, noon)
			}
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	s := open(t, dir)
	if got := fmt.Sprint(s.RatingHistory("garden").Points(), s.Stats(noon).Sprints, len(s.Mistakes()), len(s.History())); got != "200 map[garden:19 lot:9] 21 20" {
		t.Errorf("got %s", got)
	}
}

func TestHistoryKeepsTheLatestAndTheBest(t *testing.T) {
	dir, clock := t.TempDir(), noon
	for i, moves := range []string{"k k k k j i b", "j i b", "k k j i b", "j i b", "j h h i b", "j i c c b"} {
		s, won := open(t, dir), played(t, testkit.Garden3, moves)
		won.Helped = i == 1
		clock = clock.AddDate(-1, 0, 0) // the order is that of play, whatever the clock does
		s.now = func() time.Time { return clock }
		s.AddFinished(Finished{won, Ending{When: clock, Mode: []string{3: "rated", 5: ""}[i]}})
		must(t, s.Close())
	}
	s := open(t, dir)
	s.pruneHistory(2)
	var got []string
	for _, entry := range s.History() {
		f, _ := s.Finished(entry)
		got = append(got, fmt.Sprint(history(f.Saved), " ", entry.Best))
	}
	if !slices.Equal(got, []string{"[j i c c b] 5 false", "[j h h i b] 5 false", "[k k j i b] 5 true"}) {
		t.Errorf("got %q", got)
	}
}

func TestLongUseStaysBounded(t *testing.T) {
	var standing RatingHistory
	for n := range 3000 {
		standing.add(CountedGame{ID: fmt.Sprint(n)}, true, noon, Rating{Value: float64(n)})
	}
	if chart := standing.Chart; len(chart) > maxChartPoints || chart[0].Game != 1 || chart[len(chart)-1].Game != 3000 || len(standing.Recent) != maxRecent {
		t.Errorf("the chart has %d points, from %v", len(chart), chart[0])
	}
	s, r := open(t, ""), testkit.Rand(1)
	for n := range MaxMistakes + 1 {
		p := testkit.Wander(r, garden.Goal().Swap(0, 1), 60)
		s.AddMistake(p, fmt.Sprint(n), 9, noon)
	}
	if kept := s.Mistakes(); len(kept) != MaxMistakes || kept[0].Name != "1" || kept[MaxMistakes-1].Name != fmt.Sprint(MaxMistakes) {
		t.Errorf("%d mistakes are kept, from %v", len(kept), kept[:2])
	}
}

func BenchmarkWithHistory(b *testing.B) {
	for _, n := range []int{0, HistoryLength} {
		dir, won := b.TempDir(), Finished{played(b, testkit.Garden3, "j i b"), Ending{When: noon}}
		must(b, os.Mkdir(filepath.Join(dir, historyDir), 0o700))
		for i := range n {
			text := fmt.Appendf(nil, `{"version":1,"code":%q,"steps":["j","i","b"],"at":3,"finished":"2026-12-25T12:00:00Z"}`, testkit.Garden3)
			must(b, os.WriteFile(filepath.Join(dir, historyDir, fmt.Sprintf("%015d_garden-%016x_a0000003_aaaaaa.json", i, i)), text, 0o600))
		}
		s, saved := open(b, dir), played(b, testkit.Lot8, "a+1 f-1")
		run := func(name string, work func()) {
			b.Run(fmt.Sprint(name, "-", n), func(b *testing.B) {
				for b.Loop() {
					work()
					must(b, s.Flush())
				}
			})
		}
		run("list", func() { s.History() })
		run("save", func() { s.Save(saved, true) })
		run("finish", func() { s.AddFinished(won) })
	}
}

func TestAReleasedChartStartsAt1000(t *testing.T) {
	chart := open(t, fixture(t, "v2")).RatingHistory("garden").FromStart()
	if got := fmt.Sprint(chart); got != "[{0 2026-12-25 1000} {1 2026-12-25 10}]" {
		t.Errorf("got %s", got)
	}
}
