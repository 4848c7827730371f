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
		{0, 0, "j i b", "Your streak is 1 day.", "★★★ 3 moves, par 3. Perfect, with Left hidden. Streak 1\n", 1},
		{0, 0, "next i b", "A helped win does not", "☆☆☆ 3 moves, par 3. Helped\n", 0},
		{0, 0, "j i b restart next i b", "A helped win does not", "☆☆☆", 1},
		{0, 0, "j i b hide review", "Your streak is 1 day.", "★★★", 1},
		{0, day, "j i b", "It counts for 2026-12-25", "Streak 1", 1},
		{day, 0, "j i b", "not today's puzzle", "hidden\n", 0},
	} {
		p := newPlayer(t)
		daily := attempt.Options{Daily: p.clock}
		p.clock = p.clock.Add(c.beforeOpening)
		a := p.open(testkit.Garden3, daily)
		p.clock = p.clock.Add(c.beforePlaying)
		p.do(a, c.words)
		streak := p.Store.Stats(p.clock).UnaidedStreak
		if !strings.Contains(a.StreakText(), c.said) || !strings.Contains(a.Share(), c.shared) || streak != c.streak {
			t.Errorf("%+v: the streak is %d, with %q and %q", c, streak, a.StreakText(), a.Share())
		}
	}
}
