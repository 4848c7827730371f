package attempt_test

import (
	"strings"
	"testing"
	"time"

	"budge/internal/attempt"
	"budge/internal/testkit"
)

func TestADailyWinSaysWhatItDidForTheStreak(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range []struct {
		beforeOpening, beforePlaying time.Duration
		words, said, shared          string
		streak                       int
	}{
		{0, 0, "j i b", "Your streak is 1 day.", "★★★ 3 moves, par 3, in 0:00. Perfect. Streak 1\n✓✓✓", 1},
		{0, 0, "next i b", "A helped win does not", "☆☆☆ 3 moves, par 3, in 0:00. Helped\n", 0},
		{0, 0, "next next next restart j i b", "Your first game is the one", "☆☆☆", 0},
		{0, 0, "hint k restart j i b", "A helped win does not", "☆☆☆", 0},
		{0, 0, "j i b restart next i b", "Your first game is the one", "★★★", 1},
		{0, 0, "k k j i b restart j i b", "Your first game is the one", "5 moves, par 3, in 0:00. Streak 1\n×✓✓✓✓", 1},
		{0, 0, "k undo j i b", "Your streak is 1 day.", "1 take-back", 1},
		{0, 0, "j i b hide review", "Your streak is 1 day.", "★★★", 1},
		{0, day, "j i b", "It counts for 2026-12-25", "Streak 1", 1},
		{day, 0, "j i b", "not today's puzzle", "Played on another day\n", 0},
	} {
		p := newPlayer(t)
		daily := attempt.Options{Daily: p.clock}
		p.clock = p.clock.Add(c.beforeOpening)
		a := p.open(testkit.Garden3, daily)
		p.clock = p.clock.Add(c.beforePlaying)
		p.do(a, c.words)
		streak := p.Store.Stats(p.clock).UnaidedStreak
		if !strings.Contains(a.Daily.StreakText(), c.said) || !strings.Contains(a.Daily.Share(), c.shared) || streak != c.streak {
			t.Errorf("%+v: the streak is %d, with %q and %q", c, streak, a.Daily.StreakText(), a.Daily.Share())
		}
	}
}

func TestADailyHidesLeftAndSaysIfItWasShown(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{Daily: p.clock})
	a.ShowLeft(true)
	if a.ShowsLeft() {
		t.Error("Left is shown unasked")
	}
	a.Daily.ToggleLeft()
	if share := p.do(a, "j i b").Daily.Share(); !strings.Contains(share, "With Left shown. Streak 1") || strings.Contains(share, "Perfect") {
		t.Errorf("got %q", share)
	}
}

func TestHelpOnADailySticksThroughEveryNewStart(t *testing.T) {
	for _, before := range []string{"hint", "next", "next next next", "next next next restart j"} {
		for _, fresh := range []bool{false, true} {
			p := newPlayer(t)
			p.do(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), before)
			a := p.open(testkit.Garden3, attempt.Options{Daily: p.clock, Fresh: fresh})
			_ = a.Restart() // it may be at the start already
			if share := p.do(a, "j i b").Daily.Share(); !strings.Contains(share, "☆☆☆") || p.Store.Stats(p.clock).UnaidedStreak != 0 {
				t.Errorf("%s, with fresh %t: got %q", before, fresh, share)
			}
		}
	}
}

func TestTheDaysFirstGameIsSharedInALaterSitting(t *testing.T) {
	p := newPlayer(t)
	p.do(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "k k j i b")
	if share := p.do(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "j i b").Daily.Share(); !strings.Contains(share, " 5 moves") {
		t.Errorf("got %q", share)
	}
}
