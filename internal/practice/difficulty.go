package practice

import (
	"cmp"
	"context"
	"errors"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/practice/profile"
	"budge/solver"
)

// A Puzzle is a position with its par and an estimate of its difficulty, on the scale of the ratings.
type Puzzle struct {
	Position   game.Position
	Par        int
	Difficulty int
}

// assess estimates the difficulty of a position that can be won.
func assess(ctx context.Context, s *solver.Solver, p game.Position) (Puzzle, error) {
	t, err := measure(ctx, s, p)
	prof := profileOf(p.Puzzle())
	return Puzzle{p, t.Moves, prof.Difficulty(prof.Effort(t))}, err
}

func measure(ctx context.Context, s *solver.Solver, p game.Position) (profile.Traits, error) {
	prof := profileOf(p.Puzzle())
	if prof.SeparateSolver {
		s = solver.New("")
	}
	line, err := optimalLine(ctx, s, p)
	if err != nil {
		return profile.Traits{}, err
	}
	t := profile.Traits{Moves: len(line), Depth: depthOf(explain.Line(p, line, true))}
	for i, m := range line {
		right, wrong, err := splitMoves(ctx, s, p, len(line)-i)
		if err != nil {
			return profile.Traits{}, err
		}
		t.AddPosition(prof.Heuristic(p), right, wrong)
		p, _ = p.Apply(m)
	}
	return t, nil
}

// depthOf returns the length of the longest chain of steps that each make a later one possible.
func depthOf(steps []explain.Step) (deepest int) {
	depths := make([]int, len(steps)+1)
	for i := len(steps) - 1; i >= 0; i-- {
		switch {
		case steps[i].Kind == explain.Prepares:
			depths[i] = depths[i+1] + 1
		case steps[i].For > 0:
			depths[i] = depths[steps[i].For-1] + 1
		}
		deepest = max(deepest, depths[i])
	}
	return deepest
}

func optimalLine(ctx context.Context, s *solver.Solver, p game.Position) ([]game.Move, error) {
	if a := s.Known(p); a.Exact() && !a.Trapped {
		return a.Line, nil
	}
	err := s.Study(ctx, p)
	if a := s.Known(p); a.Exact() && !a.Trapped {
		return a.Line, nil
	}
	return nil, cmp.Or(err, ctx.Err(), errors.New("no shortest line could be proved"))
}

// splitMoves divides the legal moves of a position into the optimal ones and the rest, and returns
// the heuristic's value after each. The position needs left moves.
func splitMoves(ctx context.Context, s *solver.Solver, p game.Position, left int) (right, wrong []int, err error) {
	heuristic := profileOf(p.Puzzle()).Heuristic
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		closer, err := solvableWithin(ctx, s, next, left-1)
		switch {
		case err != nil:
			return nil, nil, err
		case closer:
			right = append(right, heuristic(next))
		default:
			wrong = append(wrong, heuristic(next))
		}
	}
	return right, wrong, nil
}

// solvableWithin reports whether p can be won in some number of moves.
func solvableWithin(ctx context.Context, s *solver.Solver, p game.Position, moves int) (bool, error) {
	if moves == 0 {
		return p.Solved(), nil
	}
	a, err := s.Solve(ctx, p, solver.Limits{Moves: moves})
	return a.Line != nil && len(a.Line) <= moves, cmp.Or(err, ctx.Err())
}
