package practice

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/solver"
)

// A Puzzle is a position with its par and an estimate of its difficulty, on the scale of the ratings.
type Puzzle struct {
	Position   game.Position
	Par        int
	Difficulty int
}

// traits are what makes a puzzle hard, measured along one optimal line.
type traits struct {
	moves int
	// choice adds up, over the line, the bits that it takes to pick an optimal move from the
	// legal ones. A wrong move that looks worse than the right one counts for little.
	choice float64
	// backward counts the positions where every optimal move makes the goal look farther.
	backward int
	// depth is the longest chain of moves that each serve a later one.
	depth int
}

// effort weighs the traits, in units of one plain move.
func (t traits) effort() float64 {
	return 0.4*float64(t.moves) + 0.7*t.choice + 1.5*float64(t.backward) + 0.5*float64(t.depth)
}

// perDoubling is the points that twice the effort is worth.
const perDoubling = 400

func (k kind) difficultyOf(effort float64) int {
	return max(int(math.Round(newcomer.Value+perDoubling*math.Log2(effort/k.opening))), 0)
}

func (k kind) effortOf(difficulty int) float64 {
	return k.opening * math.Exp2((float64(difficulty)-newcomer.Value)/perDoubling)
}

// assess estimates the difficulty of a position that can be won.
func assess(ctx context.Context, s *solver.Solver, p game.Position) (Puzzle, error) {
	t, err := measure(ctx, s, p)
	return Puzzle{p, t.moves, kinds[p.Puzzle()].difficultyOf(t.effort())}, err
}

func measure(ctx context.Context, s *solver.Solver, p game.Position) (traits, error) {
	k := kinds[p.Puzzle()]
	if k.studiedApart {
		s = solver.New("")
	}
	line, err := optimalLine(ctx, s, p)
	if err != nil {
		return traits{}, err
	}
	t := traits{moves: len(line), depth: depthOf(explain.Line(p, line, true))}
	for i, m := range line {
		right, wrong, err := sortMoves(ctx, s, p, len(line)-i)
		if err != nil {
			return traits{}, err
		}
		t.addChoice(k.looks(p), right, wrong)
		p, _ = p.Apply(m)
	}
	return t, nil
}

// addChoice takes in one position, by how far the goal looks now and after each right and wrong move.
func (t *traits) addChoice(now int, right, wrong []int) {
	const unlikely = 0.2
	best, options := slices.Min(right), float64(len(right))
	for _, looks := range wrong {
		if looks <= best {
			options++
		} else {
			options += unlikely
		}
	}
	t.choice += math.Log2(options / float64(len(right)))
	if best > now {
		t.backward++
	}
}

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

// sortMoves returns how far the goal looks after each move from a position that needs left moves.
func sortMoves(ctx context.Context, s *solver.Solver, p game.Position, left int) (right, wrong []int, err error) {
	looks := kinds[p.Puzzle()].looks
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		closer, err := within(ctx, s, next, left-1)
		switch {
		case err != nil:
			return nil, nil, err
		case closer:
			right = append(right, looks(next))
		default:
			wrong = append(wrong, looks(next))
		}
	}
	return right, wrong, nil
}

// within reports whether p can be won in some number of moves.
func within(ctx context.Context, s *solver.Solver, p game.Position, moves int) (bool, error) {
	if moves == 0 {
		return p.Solved(), nil
	}
	a, err := s.Solve(ctx, p, solver.Limits{Moves: moves})
	return a.Line != nil && len(a.Line) <= moves, cmp.Or(err, ctx.Err())
}
