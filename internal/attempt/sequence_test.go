package attempt_test

import (
	"testing"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
	"budge/internal/store"
	"budge/levels"
)

func TestTheLastLessonLeadsToTheFirstLevelNotWon(t *testing.T) {
	p, lessons := newPlayer(t), 0
	for _, pack := range levels.BuiltIn() {
		last := attempt.Place{List: levels.ListOf(pack.Levels...), Index: len(pack.Levels) - 1}
		if !attempt.IsLesson(last.Level()) {
			continue
		}
		lessons++
		puzzle := last.Level().Position.Puzzle()
		p.Store.Add(attempt.Campaign(puzzle).At(0).Position, store.Record{Unaided: 99})
		if next, ok := last.After(p.Store); !ok || next.Level().ID != puzzle+"-2" {
			t.Errorf("%s does not lead to %s-2", last.Level().ID, puzzle)
		}
	}
	if lessons == 0 {
		t.Error("there are no lessons")
	}
}

func TestGreetings(t *testing.T) {
	p := newPlayer(t)
	expect := func(a *attempt.Attempt, want string) {
		t.Helper()
		if got := a.Greeting("Say restart"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	a := p.open(testkit.Garden3, attempt.Options{})
	expect(a, "")
	p.do(a, "j")
	expect(p.open(testkit.Garden3, attempt.Options{}), "Your unfinished game is back. Say restart to start again.")
	expect(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "This game was begun on another day. For the streak, finish it and win a new one.")
	expect(p.do(attempt.Trial(p.Services, a.Level()), "j"), "Your unfinished game is back.")
}
