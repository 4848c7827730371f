// Package generate makes levels that need an exact number of moves.
//
// A seed gives the same levels on any machine: the makers use whole numbers
// only, and ask the solver for distances but never for its choice of line.
// The daily puzzles depend on that, and on the makers staying as they are.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/internal/support/parallel"
	"budge/solver"
)

// A maker makes the levels of one puzzle.
type maker struct {
	puzzle string
	// attempt makes one bounded try at a level, and returns nil if it fails.
	attempt func(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error)
	most    int
	why     string // there is no level above most
	// grades are where each of Difficulties starts, and where the last one ends.
	grades [5]int
	// patience, if not zero, is how many attempts in a row may fail.
	patience int
}

var makers = []maker{
	{lot.Name, attemptLot, 60, "the hardest lot known needs 60", [5]int{4, 9, 16, 24, 33}, 0},
	{knights.Name, attemptKnights, 39, "the hardest positions need 39", [5]int{4, 8, 14, 22, 33}, 0},
	{garden.Name, attemptGarden, 60, "the generator stops at 60, where a proof can take minutes", [5]int{4, 8, 14, 22, 33}, 0},
}

func makerOf(puzzle string) (maker, error) {
	i := slices.IndexFunc(makers, func(m maker) bool { return m.puzzle == puzzle })
	if i < 0 {
		return maker{}, fmt.Errorf("there is no puzzle called %q", puzzle)
	}
	return makers[i], nil
}

// Puzzles lists the puzzles that levels can be made for.
func Puzzles() []string {
	names := make([]string, len(makers))
	for i, m := range makers {
		names[i] = m.puzzle
	}
	return names
}

// A Request says what levels to make.
type Request struct {
	Puzzle string
	Moves  int
	Seed   uint64
}

// Levels yields different levels that need exactly the requested moves, until
// the caller stops or it yields an error. An impossible request fails at once.
func Levels(ctx context.Context, s *solver.Solver, q Request) iter.Seq2[game.Position, error] {
	m, err := makerOf(q.Puzzle)
	if err != nil {
		return failure(err)
	}
	return m.levels(ctx, s, q)
}

func failure(err error) iter.Seq2[game.Position, error] {
	return func(yield func(game.Position, error) bool) { yield(nil, err) }
}

func (m maker) levels(ctx context.Context, s *solver.Solver, q Request) iter.Seq2[game.Position, error] {
	switch {
	case q.Moves < 1:
		return failure(fmt.Errorf("a level needs at least 1 move, not %d", q.Moves))
	case q.Moves > m.most:
		return failure(fmt.Errorf("there is no %s level of %d moves to be had: %s", m.puzzle, q.Moves, m.why))
	}
	return func(yield func(game.Position, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		type outcome struct {
			position game.Position
			err      error
		}
		// Attempts are numbered and taken in order, so the cores only set the pace.
		attempts := parallel.Map(naturals, func(n uint64) outcome {
			p, err := m.attempt(ctx, s, q.Moves, rand.New(rand.NewPCG(q.Seed, n<<8|uint64(q.Moves))))
			return outcome{p, err}
		})
		seen, repeats, failures := map[string]bool{}, 0, 0
		for a := range attempts {
			switch {
			case a.err != nil || ctx.Err() != nil:
				yield(nil, cmp.Or(a.err, ctx.Err()))
				return
			case a.position == nil:
				failures++
				if failures == m.patience {
					yield(nil, fmt.Errorf("no %s of %s was found in %d tries: ask for fewer moves, or a larger size", m.puzzle, display.Count(q.Moves, "move"), failures))
					return
				}
			case !seen[a.position.Key()]:
				seen[a.position.Key()], repeats, failures = true, 0, 0
				if !yield(a.position, nil) {
					return
				}
			case repeats > 100+10*len(seen):
				yield(nil, fmt.Errorf("only %d different levels of %s were found", len(seen), display.Count(q.Moves, "move")))
				return
			default:
				repeats, failures = repeats+1, 0
			}
		}
	}
}

// Level returns the first of [Levels].
func Level(ctx context.Context, s *solver.Solver, q Request) (p game.Position, err error) {
	for p, err = range Levels(ctx, s, q) {
		break
	}
	return p, err
}

func naturals(yield func(uint64) bool) {
	for n := uint64(0); yield(n); {
		n++
	}
}

// distance returns the moves that p needs, or 0 if it is trapped. Above most,
// it returns some number above most, and which one is not to be relied on.
func distance(ctx context.Context, s *solver.Solver, p game.Position, most int) (int, error) {
	a, err := s.Solve(ctx, p, solver.Limits{Moves: most})
	if err == nil && ctx.Err() == nil && !a.Exact() && a.AtLeast <= most {
		err = errors.New("a search stopped at the memory cap")
	}
	return a.AtLeast, cmp.Or(err, ctx.Err())
}
