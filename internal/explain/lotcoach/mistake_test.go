package lotcoach_test

import (
	"slices"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/explain"
	"budge/internal/explain/internal/coachtest"
	"budge/internal/support/piecename"
)

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	coachtest.CheckMistakeClaims(t, lot.Name, []coachtest.MistakeClaim{
		{Pattern: `(?:puts|leaves) (` + vehicle + `) in (` + vehicle + `)'s way`, Holds: func(s coachtest.Mistake, said []string) bool {
			after := s.Played.Next()
			return named(s.Played, said[0]) == mover(s.Played, 0) && waits(after, named(s.Played, said[1]), mover(s.Played, 0))
		}},
		{Pattern: `shuts (` + vehicle + `) in`, Holds: func(s coachtest.Mistake, said []string) bool {
			canMove := func(i int) bool {
				first := under(s.Played, named(s.Played, said[0]), i)[0]
				return slices.ContainsFunc(s.Played.Positions[i].Moves(), func(m game.Move) bool { return m.From == first })
			}
			return canMove(0) && !canMove(1)
		}},
		{Pattern: `brings ` + vehicle + ` back`, Holds: func(s coachtest.Mistake, _ []string) bool {
			first, again := s.Played.Moves[0], s.Played.Moves[nextOf(s.Played, mover(s.Played, 0), 1)]
			return (first.To-first.From)*(again.To-again.From) < 0
		}},
		{Pattern: `did not need to move`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return nextOf(s.Best, mover(s.Played, 0), 0) == len(s.Best.Moves)
		}},
		{Pattern: `gains nothing`, Holds: func(s coachtest.Mistake, _ []string) bool { return s.Played.Steps[0].Kind == "" }},
		{Pattern: `This makes room for (` + vehicle + `)`, Holds: func(s coachtest.Mistake, said []string) bool {
			return waits(s.Played, named(s.Played, said[0]), mover(s.Played, 0))
		}},
		{Pattern: `Too soon`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return slices.Contains(s.Best.Moves[1:], s.Played.Move)
		}},
		{Pattern: `This leaves ` + vehicle + ` in (` + vehicle + `)'s way`, Holds: func(s coachtest.Mistake, said []string) bool {
			who := named(s.Played, said[0])
			for j := range s.Played.Moves {
				if mover(s.Played, j) == who && clears(s.Played, 0, j) {
					return true
				}
			}
			return false
		}},
		{Pattern: `Better was to make room for (` + vehicle + `)`, Holds: func(s coachtest.Mistake, said []string) bool {
			return s.Best.Kind == explain.Clears && named(s.Best, said[0]) == mover(s.Best, s.Best.For-1)
		}},
		{Pattern: `Better was to take a vehicle out of the red car's lane`, Holds: func(s coachtest.Mistake, _ []string) bool {
			return mover(s.Best, s.Best.For-1) == 0 && !backsUp(s.Best, s.Best.For-1)
		}},
	})
}

func TestAVehicleNeedNotHaveMovedOnlyIfTheBestLineLeavesItAlone(t *testing.T) {
	// Car b can leave the lane upwards once c has moved, or downwards once d has.
	//
	//	. . . c c .
	//	. . . b . .
	//	x x . b . .
	//	. . . . . .
	//	. . . d d .
	//	. . . . . .
	const code = "lot:...cc....b..xx.b...........dd......."
	start, played := coachtest.Typed(t, code, "c-1 d+1 b+2 x+4")
	for bestMoves, want := range map[string]string{
		"d+1 b+2 x+4": "Car c did not need to move at all.",
		"c+1 b-1 x+4": "This gains nothing: the best line never uses the room that it makes.",
	} {
		_, best := coachtest.Typed(t, code, bestMoves)
		if got, _ := explain.Why(explain.Mistake{Before: start, Move: played[0], Best: best, After: played[1:]}); piecename.Plain(got) != want {
			t.Errorf("beside %s: got %q, want %q", bestMoves, got, want)
		}
	}
}
