package attempt_test

import (
	"testing"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
)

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
