package solver

import (
	"testing"

	"budge/game"
	"budge/internal/testkit"
)

// TestALineInUseIsNeverForgotten ends a generation of notes before every move.
func TestALineInUseIsNeverForgotten(t *testing.T) {
	p := testkit.Parse(t, testkit.Lot8)
	a, _ := New("").Solve(t.Context(), p, Limits{})
	var n notes
	n.add(p, Answer{Line: a.Line})
	for left := len(a.Line); left > 0; left-- {
		n.fresh, n.old = map[game.Position]note{}, n.fresh
		line := n.improve(p, Answer{}).Line
		if len(line) != left {
			t.Fatalf("with %d moves left, the line has %d", left, len(line))
		}
		p, _ = p.Apply(line[0])
	}
}
