package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/solver"
)

// scramblesPerBatch is small, since each batch has positions of one length.
const scramblesPerBatch = 20

// Scrambles returns the [Topic.Candidates] of a puzzle with one goal: random walks away from it.
// A won position has no moves, so firstStep returns a random position that is one move from the goal.
func Scrambles(firstStep func(*rand.Rand) game.Position) func(context.Context, *solver.Solver, *rand.Rand, int) (Batch, error) {
	return func(ctx context.Context, s *solver.Solver, r *rand.Rand, moves int) (Batch, error) {
		batch := Batch{Solve: solving(ctx, s)}
		for range scramblesPerBatch {
			if p := walk(firstStep(r), r, moves-1); !p.Solved() {
				batch.Positions = append(batch.Positions, p)
			}
		}
		return batch, nil
	}
}

// walk makes random moves, none of which undoes the one before. It stops if it comes to the goal.
func walk(p game.Position, r *rand.Rand, moves int) game.Position {
	var undo game.Move
	for ; moves > 0 && !p.Solved(); moves-- {
		choices := slices.DeleteFunc(p.Moves(), func(m game.Move) bool { return m == undo })
		m := choices[r.IntN(len(choices))]
		p, _ = p.Apply(m)
		undo = game.Move{From: m.To, To: m.From}
	}
	return p
}

// solving returns a function that solves positions, each only once. It leaves the solver's notes alone.
func solving(ctx context.Context, s *solver.Solver) func(game.Position) solver.Answer {
	answers := map[game.Position]solver.Answer{}
	return func(p game.Position) solver.Answer {
		answer, solved := answers[p]
		if !solved {
			answer, _ = s.Solve(ctx, p, solver.Limits{}) // it fails only if ctx has ended, which Make reports
			answers[p] = answer
		}
		return answer
	}
}
