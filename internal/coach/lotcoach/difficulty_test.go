package lotcoach

import (
	"regexp"
	"testing"

	"budge/game"
	"budge/internal/coach"
	"budge/levels"
	"budge/solver"
)

// campaign returns the first levels of the lot's campaign, which have more choices than random lots.
func campaign() (starts []game.Position) {
	id := regexp.MustCompile(`^lot-\d+$`)
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if id.MatchString(l.ID) {
				starts = append(starts, l.Position)
			}
		}
	}
	return starts[:40]
}

// Lines that branch off are a choice, so knowing them must never make the chosen line harder to follow.
func TestTidyTakesAnotherLineOnlyIfItIsEasierToFollow(t *testing.T) {
	s := solver.New("")
	unknown := func(game.Position) solver.Answer { return solver.Answer{} }
	improved := 0
	for _, start := range campaign() {
		if err := s.Study(t.Context(), start); err != nil {
			t.Fatal(err)
		}
		line := coach.Replay(start, s.Known(start).Line)
		cost := func(known coach.Lookup) int {
			slides, lots := slidesOf(coach.Replay(start, Coach{}.Tidy(line, known)))
			return planOf(lots[0].Exit, slides).difficulty()
		}
		alone, withChoice := cost(unknown), cost(s.Known)
		if withChoice > alone {
			t.Errorf("%s: the cost rose from %d to %d", start.Code(), alone, withChoice)
		}
		if withChoice < alone {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no line was improved")
	}
}
