package gardencoach_test

import (
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/coachtest"
)

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	coachtest.CheckMistakeClaims(t, garden.Name, []coachtest.MistakeClaim{
		{Pattern: `pulls (.) off its home, where it could have stayed`, Holds: func(s coachtest.Mistake, said []string) bool {
			return coachtest.Every(s.Best.Positions, func(p game.Position) bool {
				return p.(garden.Position).At(s.Played.Moves[0].From) == int(said[0][0]-'a')
			})
		}},
		{Pattern: `(?:pushes|moves) (.) .* (\d) steps? from home`, Holds: func(s coachtest.Mistake, said []string) bool {
			return away(s.Played, said[0], 1) == coachtest.Count(said[1]) && away(s.Played, said[0], 0) <= coachtest.Count(said[1])
		}},
		{Pattern: `This helps (.)`, Holds: func(s coachtest.Mistake, said []string) bool {
			return away(s.Played, said[0], 1) < away(s.Played, said[0], 0)
		}},
		{Pattern: `no petal beside the bee can now get nearer home`, Holds: func(s coachtest.Mistake, _ []string) bool {
			after := s.Played.Positions[1].(garden.Position)
			return coachtest.Every(after.Moves(), func(m game.Move) bool {
				home := after.At(m.From)
				return garden.Distance(m.To, home) >= garden.Distance(m.From, home)
			})
		}},
		{Pattern: `lead the bee to bring (.) home in (\d+) moves`, Holds: func(s coachtest.Mistake, said []string) bool {
			return placingOf(s.Best, cellOf(s.Best, said[0], 0)) == coachtest.Count(said[1])-1
		}},
	})
}
