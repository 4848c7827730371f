package lotcoach_test

import (
	"testing"

	"budge/game"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/solver"
)

func TestTidyFinishesOneThingFirst(t *testing.T) {
	const twoChains = "lot:.aa.#...c...xxc.d...#.d....bb......."
	for _, c := range []struct{ name, code, given, want string }{
		{"interleaved chains", twoChains, "a-1 b-1 c-1 d+1 x+4", "a-1 c-1 b-1 d+1 x+4"},
		{"a move for nothing", "lot:aa..........xx......................", "a+2 x+4", "x+4"},
		{"a slide in two parts", "lot:aa..........xxb.....b...............", "b-1 a+1 b+2 x+4", "b+1 x+4"},
		{"from the edge and back", "lot:................xx..................", "x-1 x+1", "x+1"},
	} {
		start, line := coachtest.Typed(t, c.code, c.given)
		if got := game.Follow(start, explain.Tidy(start, line, solver.New("").Known)).Text(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
