// Package generate makes levels that need an exact number of moves.
//
// A seed gives the same levels on any machine: the generators use whole numbers
// only, and ask the solver for distances but never for its choice of line.
// The daily puzzles depend on that, and on the generators staying as they are.
package generate

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/internal/support/display"
	"budge/internal/support/parallel"
	"budge/levels/generate/internal/gardengen"
	"budge/levels/generate/internal/generator"
	"budge/levels/generate/internal/knightsgen"
	"budge/levels/generate/internal/lotgen"
	"budge/solver"
)

// generators lists the puzzles that levels can be made for. Dailies and practice follow this list.
var generators = []generator.Generator{lotgen.Classic, knightsgen.Generator, gardengen.Generator}

func generatorOf(puzzle string) (generator.Generator, error) {
	i := slices.IndexFunc(generators, func(g generator.Generator) bool { return g.Name == puzzle })
	if i < 0 {
		return generator.Generator{}, fmt.Errorf("there is no puzzle called %q", puzzle)
	}
	return generators[i], nil
}

// Puzzles lists the puzzles that levels can be made for.
func Puzzles() []string {
	names := make([]string, len(generators))
	for i, g := range generators {
		names[i] = g.Name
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
	g, err := generatorOf(q.Puzzle)
	if err != nil {
		return failure(err)
	}
	return levelsFrom(ctx, s, g, q)
}

func failure(err error) iter.Seq2[game.Position, error] {
	return func(yield func(game.Position, error) bool) { yield(nil, err) }
}

// levelsFrom is [Levels] for a given generator.
func levelsFrom(ctx context.Context, s *solver.Solver, g generator.Generator, q Request) iter.Seq2[game.Position, error] {
	switch {
	case q.Moves < 1:
		return failure(fmt.Errorf("a level needs at least 1 move, not %d", q.Moves))
	case q.Moves > g.MaxMoves:
		return failure(fmt.Errorf("there is no %s level of %d moves to be had: %s", g.Name, q.Moves, g.WhyMax))
	}
	return func(yield func(game.Position, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		type outcome struct {
			position game.Position
			err      error
		}
		// Each try has its own random source, and results are taken in the order of the tries,
		// so the levels do not depend on the number of cores.
		attempts := parallel.Map(naturals, func(n uint64) outcome {
			p, err := g.Try(ctx, s, q.Moves, rand.New(rand.NewPCG(q.Seed, n<<8|uint64(q.Moves))))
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
				if failures == g.MaxFailures {
					yield(nil, fmt.Errorf("no %s of %s was found in %d tries: ask for fewer moves, or a larger size", g.Name, display.Count(q.Moves, "move"), failures))
					return
				}
			case !seen[a.position.Key()]:
				seen[a.position.Key()], repeats, failures = true, 0, 0
				if !yield(a.position, nil) {
					return
				}
			case repeats > 100+10*len(seen): // so many repeats in a row that a new level is unlikely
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
