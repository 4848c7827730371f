// Package generate makes levels that need an exact number of moves.
//
// A seed gives the same levels on any machine: the generators use whole numbers
// only, and ask the solver for distances but never for its choice of line.
// The daily puzzles depend on that, and on the generators staying as they are.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"budge/game"
	"budge/game/lot"
	"budge/internal/parallel"
	"budge/internal/prose"
	"budge/solver"
)

func generatorOf(puzzle string) (generator, error) {
	i := slices.IndexFunc(generators, func(g generator) bool { return g.Name == puzzle })
	if i < 0 {
		return generator{}, fmt.Errorf("there is no puzzle called %q", puzzle)
	}
	return generators[i], nil
}

// Puzzles lists the puzzles that levels can be made for.
func Puzzles() []string {
	return prose.Each(generators, func(g generator) string { return g.Name })
}

// A Request says what levels to make.
type Request struct {
	Puzzle string
	Moves  int
	Seed   uint64
	Shape  Shape // of a lot; the zero value stands for [Classic]
}

// generator returns what makes the levels, or why there can be none.
func (q Request) generator() (generator, error) {
	g, err := generatorOf(q.Puzzle)
	if cmp.Or(q.Shape, Classic) != Classic {
		// Nobody knows how many moves most shapes allow, so the limit is on the tries.
		g = generator{Name: q.Shape.String() + " lot", Try: q.Shape.try, MaxMoves: 99, WhyMax: "the generator stops at 99", MaxFailures: 30}
		err = lot.CheckSize(q.Shape.Rows, q.Shape.Cols)
	}
	switch {
	case err != nil:
	case q.Moves < 1:
		err = fmt.Errorf("a level needs at least 1 move, not %d", q.Moves)
	case q.Moves > g.MaxMoves:
		err = fmt.Errorf("there is no %s level of %d moves to be had: %s", g.Name, q.Moves, g.WhyMax)
	}
	return g, err
}

// Levels yields different levels that need exactly the requested moves, until
// the caller stops or it yields an error. An impossible request fails at once.
func Levels(ctx context.Context, s *solver.Solver, q Request) iter.Seq2[game.Position, error] {
	return func(yield func(game.Position, error) bool) {
		g, err := q.generator()
		if err != nil {
			yield(nil, err)
			return
		}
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
					yield(nil, fmt.Errorf("no %s of %s was found in %d tries: ask for fewer moves, or a larger lot", g.Name, prose.Moves(q.Moves), failures))
					return
				}
			case !seen[a.position.Key()]:
				seen[a.position.Key()], repeats, failures = true, 0, 0
				if !yield(a.position, nil) {
					return
				}
			case repeats > 100+10*len(seen): // so many repeats in a row that a new level is unlikely
				yield(nil, fmt.Errorf("only %d different levels of %s were found", len(seen), prose.Moves(q.Moves)))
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

// A generator makes the levels of one puzzle.
type generator struct {
	// Name is the puzzle's name, as requests and errors give it.
	Name string
	// Try makes one bounded try at a level that needs exactly the given moves, and returns
	// nil if it fails. Its result must depend on nothing but moves and r.
	Try func(ctx context.Context, s *solver.Solver, moves int, r *rand.Rand) (game.Position, error)
	// MaxMoves is the most moves that may be asked for, and WhyMax tells the user the reason.
	MaxMoves int
	WhyMax   string
	// Grades are the moves at which Easy, Medium, Hard and Expert start, and one more than Expert's most.
	Grades [5]int
	// MaxFailures is how many tries in a row may fail, or 0 for no limit.
	MaxFailures int
}

// distance returns the moves that p needs, or 0 if it is trapped. If p needs more
// than most, the result is above most, but its value may differ from run to run.
func distance(ctx context.Context, s *solver.Solver, p game.Position, most int) (int, error) {
	a, err := s.Solve(ctx, p, solver.Limits{Moves: most})
	if err == nil && ctx.Err() == nil && !a.Exact() && a.AtLeast <= most {
		err = errors.New("a search stopped at the memory cap")
	}
	return a.AtLeast, cmp.Or(err, ctx.Err())
}

// Difficulties lists the grades of random levels, easiest first.
func Difficulties() []string { return []string{"Easy", "Medium", "Hard", "Expert"} }

// Moves returns the least and the most moves of a puzzle's levels at one of
// [Difficulties], given by its index. For a puzzle that is not one of [Puzzles], the range is empty.
func Moves(puzzle string, difficulty int) (least, most int) {
	g, _ := generatorOf(puzzle)
	return g.Grades[difficulty], g.Grades[difficulty+1] - 1
}

// Daily returns the request for a puzzle's level of the day. The levels get
// harder through the week, from 8 moves on Monday to 20 on Sunday.
func Daily(puzzle string, date time.Time) Request {
	year, month, day := date.Date()
	sinceMonday := int(date.Weekday()+6) % 7
	return Request{Puzzle: puzzle, Moves: 8 + 2*sinceMonday, Seed: uint64(year*10000 + int(month)*100 + day)}
}

// DailyName returns the name of a puzzle's level of the day.
func DailyName(puzzle string, date time.Time) string {
	return "Daily " + puzzle + " " + date.Format(time.DateOnly)
}
