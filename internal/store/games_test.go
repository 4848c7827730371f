package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"budge/game"
	"budge/game/lot"
	"budge/internal/solution"
	"budge/internal/testkit"
)

func TestMarksJoinTheOtherCopysGame(t *testing.T) {
	for _, flushed := range []bool{false, true} {
		dir := t.TempDir()
		mover, idle := open(t, dir), open(t, dir)
		mover.Save(played(t, testkit.Lot8, "a+1 f-1"), true)
		must(t, mover.Close())

		stale := played(t, testkit.Lot8, "")
		stale.Helped = true
		idle.Save(stale, false)
		stale.Details = Details{LeftSeen: true, Spent: time.Minute}
		idle.Save(stale, false)
		if flushed {
			must(t, idle.Flush())
		}
		got, _ := idle.LastGame()
		if history(got) != "[a+1 f-1] 2" || got.Details != (Details{Name: "Test", Helped: true, LeftSeen: true, Spent: time.Minute}) {
			t.Errorf("the game is %s, with %+v", history(got), got.Details)
		}
	}
}

func TestMarksLastUntilTheGameIsOver(t *testing.T) {
	dir, hinted, moved := t.TempDir(), played(t, testkit.Lot8, ""), played(t, testkit.Lot8, "a+1")
	first, second := open(t, dir), open(t, dir)
	hinted.Helped = true
	first.Save(hinted, false)
	must(t, first.Flush())
	second.Save(moved, true)
	must(t, second.Flush())
	if got, _ := first.Game(moved.Game.Start()); history(got) != "[a+1] 1" || !got.Helped {
		t.Errorf("after a move in another copy, the game is %s, with %+v", history(got), got.Details)
	}
	second.Forget(moved.Game.Start())
	second.Save(moved, true)
	must(t, second.Flush())
	if got, _ := first.Game(moved.Game.Start()); history(got) != "[a+1] 1" || got.Helped {
		t.Errorf("begun again, the game is %s, with %+v", history(got), got.Details)
	}
}

func named(t *testing.T, code string, names map[string]string) game.Position {
	t.Helper()
	p, err := lot.WithNames(testkit.Parse(t, code), names)
	must(t, err)
	return p
}

func TestVehiclesKeepTheirNames(t *testing.T) {
	for _, code := range []string{testkit.Lot8, "lot:aa.../xx..b/....b"} {
		dir, g := t.TempDir(), game.New(named(t, code, map[string]string{"a": "AB"}))
		_, _, err := solution.Play(g, "AB+1")
		must(t, err)
		s := open(t, dir)
		s.Save(Saved{Game: g}, true)
		must(t, s.Close())
		if got, _ := open(t, dir).LastGame(); history(got) != "[AB+1] 1" || got.Game.Start() != g.Start() {
			t.Errorf("%s continues as %s", code, history(got))
		}
		if got, _ := open(t, dir).Game(testkit.Parse(t, code)); history(got) != "[a+1] 1" {
			t.Errorf("%s, with letters, is %s", code, history(got))
		}
	}
}

func TestTheLastGameNeedsNoGoodClock(t *testing.T) {
	games := []Saved{played(t, testkit.Lot8, "a+1"), played(t, testkit.Garden3, "j")}
	for range 2 {
		slices.Reverse(games)
		dir, stopped := t.TempDir(), time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
		check := func(when string, want Saved) {
			t.Helper()
			if got, _ := open(t, dir).LastGame(); history(got) != history(want) {
				t.Errorf("%s, the last game is %s", when, history(got))
			}
		}
		s := open(t, dir)
		s.now = func() time.Time { return stopped }
		s.Save(games[0], true)
		s.Save(games[1], true)
		must(t, s.Close())
		check("in one tick", games[1])

		for _, name := range s.files(gamesDir) {
			must(t, os.Chtimes(filepath.Join(dir, name), stopped, stopped))
		}
		check("on a coarse disk", games[1])

		must(t, os.Chtimes(filepath.Join(dir, fileOf(gamesDir, games[1].Game.Start())), stopped, stopped.Add(time.Hour)))
		s = open(t, dir)
		s.now = func() time.Time { return stopped.AddDate(-1, 0, 0) }
		s.Save(games[0], true)
		must(t, s.Close())
		check("with the clock set back", games[0])
	}
}

func TestAWinBeforeTheProof(t *testing.T) {
	s, p := open(t, t.TempDir()), testkit.Parse(t, testkit.Garden51)
	for _, c := range []struct {
		news Record
		want string
	}{
		{Record{Unaided: 60, AtLeast: 40}, "1 false 1"},
		{Record{AtLeast: 56}, "2 false 1"},
		{Record{AtLeast: 60}, "3 true 0"},
	} {
		s.Add(p, c.news)
		must(t, s.Flush())
		if got := fmt.Sprint(s.Record(p).Stars(), s.Record(p).StarsAreFinal(), len(s.WonWithoutPar())); got != c.want {
			t.Errorf("after %+v: got %s, want %s", c.news, got, c.want)
		}
	}
}
