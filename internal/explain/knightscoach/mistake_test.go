package knightscoach_test

import (
	"testing"

	"budge/game/knights"
	"budge/internal/explain/internal/coachtest"
)

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	coachtest.CheckMistakeClaims(t, knights.Name, []coachtest.MistakeClaim{
		{Pattern: `takes a knight off`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return !isWrong(s.Played, s.Played.Moves[0].From, 0) && isWrong(s.Played, s.Played.Moves[0].To, 1)
		}},
		{Pattern: `could have come home`, Holds: func(s coachtest.Mistake, _ []string) bool { return places(s.Best, 0) && !places(s.Played, 0) }},
		{Pattern: `no wrong \w+ knight can reach`, Holds: func(s coachtest.Mistake, _ []string) bool { return canJumpHome(s.Played.Next()) == 0 }},
	})
}
