package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/solution"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/picture"
)

func TestABoundIsNeverCalledTheOptimum(t *testing.T) {
	lineOf := func(n int) []game.Move { return make([]game.Move, n) }
	for _, c := range []struct {
		moves      string
		best       solver.Answer
		text, json string
	}{
		{"j j j i b", solver.Answer{AtLeast: 2, Line: lineOf(5)}, "not proved: it is between 2 and 5.", `"optimal":null,"optimum":null,"at_least":2,"at_most":5`},
		{"j j j i b", solver.Answer{AtLeast: 2, Line: lineOf(3)}, "not proved: it is between 2 and 3.", `"optimal":false,"optimum":null`},
		{"j i b", solver.Answer{AtLeast: 3, Line: lineOf(3)}, "which is optimal.", `"optimal":true,"optimum":3}`},
		{"j", solver.Answer{AtLeast: 2}, "The optimum is at least 2.", `"optimum":null,"at_least":2}`},
	} {
		v := verdict{game: game.New(testkit.Parse(t, testkit.Garden3)), best: c.best}
		v.typed, _, v.illegal = solution.Play(v.game, c.moves)
		object, _ := json.Marshal(v.object(""))
		if !strings.HasSuffix(v.String(), c.text) || !strings.Contains(string(object), c.json) {
			t.Errorf("%s: got %s and %s", c.moves, v, object)
		}
	}
}

func TestAPictureGivesNoBoundAsTheOptimum(t *testing.T) {
	e := export{reading: &reading{app: &app{console: new(console), solver: solver.New("")}}, limits: solver.Limits{Time: time.Nanosecond}}
	line := picture.Line{Card: picture.Card{Position: testkit.Parse(t, testkit.Garden51)}}
	if err := e.takeBest(&line, "a garden"); err != nil || len(line.Moves) == 0 {
		t.Fatalf("there is no line: %v", err)
	}
	if line.Optimum != 0 {
		t.Errorf("the optimum is given as %d before its proof", line.Optimum)
	}
}
