package knightscoach_test

import (
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/solver"
)

// Optimal lines of the knights can differ in how soon they bring knights home.
func TestTidyBringsKnightsHomeSooner(t *testing.T) {
	wrongSum := func(start game.Position, line []game.Move) (wrong int) {
		m := moment{Sample: coachtest.SampleOf(start, line, true)}
		for i := range line {
			for cell := range knights.Cells {
				if isWrong(m, cell, i) {
					wrong++
				}
			}
		}
		return wrong
	}
	// This knows the positions within a few moves of the goal, without a table.
	near := func(p game.Position) solver.Answer {
		a, _ := coachtest.Solver.Solve(t.Context(), p, solver.Limits{Moves: 14})
		return a
	}
	improved := 0
	for _, start := range coachtest.Starts() {
		if start.Puzzle() != knights.Name {
			continue
		}
		line := coachtest.Shortest(start)
		tidied := explain.Tidy(start, line, near)
		testkit.MustWin(t, start, tidied)
		if wrongSum(start, tidied) > wrongSum(start, line) || len(tidied) != len(line) {
			t.Errorf("%s: %s became %s", start.Code(), game.Follow(start, line).Text(), game.Follow(start, tidied).Text())
		}
		if wrongSum(start, tidied) < wrongSum(start, line) {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no line was improved")
	}
}
