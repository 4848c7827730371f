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

	"budge/game"
	"budge/game/garden"
	"budge/internal/solution"
	"budge/internal/testkit"
	levelread "budge/levels/read"
)

func open(tb testing.TB, dir string) *Store {
	tb.Helper()
	s := Open(dir, levelread.Code)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func played(tb testing.TB, code, moves string) Saved {
	tb.Helper()
	g := game.New(testkit.Parse(tb, code))
	_, _, err := solution.Play(g, moves)
	must(tb, err)
	return Saved{g, Details{Name: "Test"}}
}

func history(saved Saved) string {
	if saved.Game == nil {
		return "none"
	}
	return fmt.Sprint(saved.Game.History())
}

func fixture(t *testing.T, version string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/"+version)))
	return dir
}

func TestVersion1Opens(t *testing.T) {
	dir := fixture(t, "v1")
	s := open(t, dir)
	saved, _ := s.Game(testkit.Parse(t, testkit.Lot8))
	want := Details{Name: "Morning rush", Pack: "Sampler", Daily: "2026-12-25", Helped: true, LeftSeen: true}
	if history(saved) != "[a+1 restart f-2 a+3] 3" || saved.Details != want {
		t.Errorf("the game is %s, with %+v", history(saved), saved.Details)
	}
	if r := s.Record(testkit.Parse(t, testkit.Knights7)); r != (Record{testkit.Knights7, "Seven jumps", 7, 9, 7, 11, 0, 0}) {
		t.Errorf("the record is %+v", r)
	}
	if stats := s.Stats(time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)); stats.Solved != 1 || stats.Streak != 2 || stats.OverPar[2] != 1 {
		t.Errorf("the statistics are %+v", stats)
	}
	settings, err := SettingsFile{dir, func(Settings) error { return nil }}.Load()
	if got := fmt.Sprint(settings); err != nil || got != "{1 light true false 5 false false false vi map[hint:[g] undo:[z backspace]]}" || len(s.Notices()) > 0 {
		t.Errorf("the settings are %s: %v", got, err)
	}
}

func TestAGameFollowsItsLevel(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	saved := played(t, testkit.Lot8, "a+1 f-1")
	saved.Game.Undo()
	first.Save(played(t, testkit.Garden3, "j"), true)
	first.Save(saved, true)
	must(t, first.Close())

	s := open(t, dir)
	if got, _ := s.Game(testkit.Parse(t, "lot:QQ...BC..D.BCXXD.BC..D..E...ZZE.GGG.")); history(got) != "[Q+1 Z-1] 1" {
		t.Errorf("relettered, the game is %s", history(got))
	}
	if got, _ := s.LastGame(); history(got) != "[a+1 f-1] 1" {
		t.Errorf("the last game is %s", history(got))
	}
	s.Forget(saved.Game.Start())
	if got, _ := s.LastGame(); history(got) != "[j] 1" {
		t.Errorf("with that finished, the last game is %s", history(got))
	}
}

func TestRecordsKeepTheBest(t *testing.T) {
	s, p := open(t, t.TempDir()), testkit.Parse(t, testkit.Lot8)
	for _, c := range []struct {
		win  Record
		want string
	}{
		{Record{Helped: 20}, "20 true 1"},
		{Record{Par: 8, Helped: 8}, "8 true 3"},
		{Record{Par: 8, Unaided: 11}, "11 false 1"},
		{Record{Par: 8, Unaided: 10}, "10 false 2"},
		{Record{Par: 8, Helped: 8}, "10 false 2"},
		{Record{Par: 8, Unaided: 8}, "8 false 3"},
		{Record{Par: 8, Unaided: 30, Blind: 30}, "8 false 3"},
	} {
		s.Add(p, c.win)
		must(t, s.Flush())
		moves, helped := s.Record(p).Best()
		if got := fmt.Sprint(moves, helped, s.Record(p).Stars()); got != c.want || s.Record(p).BlindPar() {
			t.Errorf("after %+v: got %s, want %s", c.win, got, c.want)
		}
	}
}

func TestTwoCopiesLoseNothing(t *testing.T) {
	dir, p := t.TempDir(), testkit.Parse(t, testkit.Lot8)
	var copies sync.WaitGroup
	for i := range 2 {
		copies.Go(func() {
			s := open(t, dir)
			for n := range 20 {
				s.Add(p, []Record{{Unaided: 50 - n}, {Helped: 70 - n}}[i])
				s.AddDaily(fmt.Sprintf("2026-12-%02d", n+1), []string{"lot", "garden"}[i], false)
				if err := s.Flush(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	s := open(t, dir)
	if r := s.Record(p); r.Unaided != 31 || r.Helped != 51 || strings.Count(fmt.Sprint(s.Dailies()), "[garden lot]") != 20 {
		t.Errorf("got %+v and %v", r, s.Dailies())
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, damage := range []string{"", "{\"version\": 1, \"co", "\x00\x01", "null", `{"version": 1}`,
		`{"version": 1, "code": "` + testkit.Lot8 + `", "steps": ["x+3"], "at": 1}`} {
		dir, p := fixture(t, "v1"), testkit.Parse(t, testkit.Lot8)
		path := filepath.Join(dir, fileOf(gamesDir, p))
		must(t, os.WriteFile(path, []byte(damage), 0o600))
		s := open(t, dir)
		_, found := s.Game(p)
		aside, _ := filepath.Glob(path + ".damaged-*")
		if notices := s.Notices(); found || len(aside) != 1 || len(notices) != 1 || !strings.Contains(notices[0], filepath.Base(aside[0])) {
			t.Fatalf("%q: found %v, set aside %v, said %q", damage, found, aside, notices)
		}
		if kept, _ := os.ReadFile(aside[0]); string(kept) != damage || s.Stats(time.Now()).Solved != 1 {
			t.Errorf("%q: it was not kept, or the rest did not load", damage)
		}
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"version": 99, "steps": {"a": "new shape"}}`
	dir, saved := fixture(t, "v1"), played(t, testkit.Lot8, "a+1")
	p := saved.Game.Start()
	names := []string{fileOf(gamesDir, p), fileOf(recordsDir, p), sharedDailies.name}
	for _, name := range names {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(newer), 0o600))
	}
	s := open(t, dir)
	s.Save(saved, true)
	s.Add(p, Record{Unaided: 8})
	s.AddDaily("2026-12-25", "lot", false)
	_ = s.Flush()
	s.Forget(p)
	if err := s.Flush(); !strings.Contains(fmt.Sprint(err), "newer budge") || s.SaveError() == nil {
		t.Errorf("the player is not told that nothing is saved: %v", err)
	}
	for _, name := range names {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); string(text) != newer {
			t.Errorf("%s is now %s", name, text)
		}
	}
	if notices := s.Notices(); len(notices) != len(names) || !strings.Contains(notices[0], "newer") {
		t.Errorf("it said %q", notices)
	}
}

func TestWithoutADiskTheGamePlaysOn(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "state")
	must(t, os.WriteFile(blocked, nil, 0o600)) // a file in the folder's place stops even root
	for _, dir := range []string{"", blocked} {
		s, saved := open(t, dir), played(t, testkit.Lot8, "a+1")
		s.Save(saved, true)
		s.Add(saved.Game.Start(), Record{Unaided: 9})
		if last, _ := s.LastGame(); s.Flush() == nil || s.SaveError() == nil || history(last) != "[a+1] 1" || s.Stats(time.Now()).Solved != 1 {
			t.Errorf("in %q: the trouble is %v, and the game %s", dir, s.SaveError(), history(last))
		}
		if dir == blocked {
			must(t, os.Remove(blocked))
			must(t, s.Flush())
			if last, _ := open(t, dir).LastGame(); s.SaveError() != nil || history(last) != "[a+1] 1" {
				t.Errorf("once the disk is back, the game is %s", history(last))
			}
		}
	}
}

func TestAGameIsKeptUntilItsOwnRecordIsWritten(t *testing.T) {
	dir, stuck, free := t.TempDir(), played(t, testkit.Lot8, "a+1"), played(t, testkit.Garden3, "j")
	must(t, os.MkdirAll(filepath.Join(dir, fileOf(recordsDir, stuck.Game.Start())), 0o700))
	s := open(t, dir)
	s.Save(stuck, true)
	s.Save(free, true)
	must(t, s.Flush())
	for _, saved := range []Saved{stuck, free} {
		s.Add(saved.Game.Start(), Record{Unaided: 9})
		s.Forget(saved.Game.Start())
	}
	if err := s.Flush(); err == nil || !slices.Equal(s.files(gamesDir), []string{fileOf(gamesDir, stuck.Game.Start())}) {
		t.Errorf("the games left are %v: %v", s.files(gamesDir), err)
	}
}

func TestStreaks(t *testing.T) {
	d := Dailies{}
	for _, date := range []string{"2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03", "2026-03-04"} {
		d[date] = []string{"lot"}
	}
	var got []int
	for day := 1; day <= 6; day++ {
		got = append(got, d.Streak(time.Date(2026, 3, day, 23, 0, 0, 0, time.FixedZone("west", -8*3600))))
	}
	if !slices.Equal(got, []int{3, 3, 1, 2, 2, 0}) || d.BestStreak() != 3 {
		t.Errorf("got %v, and a best of %d", got, d.BestStreak())
	}
}

func TestFindDirs(t *testing.T) {
	base := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, "")
	}
	t.Setenv("XDG_STATE_HOME", base)
	if d := FindDirs(); d != (Dirs{State: filepath.Join(base, "budge")}) {
		t.Errorf("got %+v", d)
	}
}

func BenchmarkWithRecords(b *testing.B) {
	for _, n := range []int{10, 10_000} {
		dir := b.TempDir()
		must(b, os.Mkdir(filepath.Join(dir, recordsDir), 0o700))
		for r, i := testkit.Rand(1), 0; i < n; i++ {
			p := testkit.Wander(r, garden.Goal().Swap(0, 1), 60)
			must(b, os.WriteFile(filepath.Join(dir, fileOf(recordsDir, p)), fmt.Appendf(nil, `{"version":1,"code":%q,"unaided":60}`, p.Code()), 0o600))
		}
		s, saved := open(b, dir), played(b, testkit.Lot8, "a+1 f-1")
		b.Run(fmt.Sprint("save-", n), func(b *testing.B) {
			for b.Loop() {
				s.Save(saved, true)
				s.Add(saved.Game.Start(), Record{Unaided: 9})
				must(b, s.Flush())
			}
		})
		b.Run(fmt.Sprint("stats-", n), func(b *testing.B) {
			for b.Loop() {
				s.Stats(time.Now())
			}
		})
	}
}

func TestAProofWithoutAWinIsDroppedAndHoldsNothingUp(t *testing.T) {
	dir, p := t.TempDir(), testkit.Parse(t, testkit.Lot8)
	s := open(t, dir)
	s.Add(p, Record{Par: 12}) // as if for a record that has been deleted since
	must(t, s.Flush())
	s.Add(p, Record{Unaided: 8})
	must(t, s.Flush())
	if got := open(t, dir).Record(p); got.Unaided != 8 || got.Par != 0 {
		t.Errorf("the record is %+v", got)
	}
	if notices := s.Notices(); len(notices) > 0 {
		t.Errorf("the proof was written as a damaged file: %q", notices)
	}
}
