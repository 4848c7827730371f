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
		{Pattern: `when there was no need`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return isWrong(s.Best, s.Best.Move.From, 0) || !isWrong(s.Best, s.Best.Move.To, 1)
		}},
		{Pattern: `back in the centre`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return s.Played.Move.From == square("c3")
		}},
		{Pattern: `bring one home and open a square for another`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return places(s.Best, 0) && places(s.Best, 1)
		}},
		{Pattern: `bring home the (\w+) knight on (..)`, Holds: func(s coachtest.Mistake, said []string) bool {
			return places(s.Best, 0) && s.Best.Move.From == square(said[1]) && knightOn(s.Best, s.Best.Move.From, 0) == knight(said[0])
		}},
		{Pattern: `steer the gap to (..)`, Holds: func(s coachtest.Mistake, said []string) bool {
			return s.Best.Moves[s.Best.For-1].To == square(said[0])
		}},
	})
}
