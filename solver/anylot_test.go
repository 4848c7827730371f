package solver_test

import (
	"testing"

	"budge/solver"
)

func TestKnownAnswersOfAnySize(t *testing.T) {
	s := solver.New("")
	for i, c := range cases(t, "anylot") {
		mustBe(t, c.Position, solve(t, s, c.Position, solver.Limits{}), c.moves)
		if i%6 == 0 {
			mustBe(t, c.Position, study(t, s, c.Position), c.moves)
		}
	}
}
