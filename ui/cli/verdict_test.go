package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/solution"
	"budge/internal/testkit"
	"budge/solver"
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
