package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"budge/game"
	"budge/internal/practice/profile"
	"budge/levels/generate"
	"budge/solver"
)

// maxTries bounds the levels generated in search of one that the player has not had lately.
const maxTries = 5

// A Puzzle is a position with its par and an estimate of its difficulty, on the scale of the ratings.
type Puzzle struct {
	Position   game.Position
	Par        int
	Difficulty int
}

// A pool generates puzzles of one kind, and keeps those that were made ahead until they are
// wanted. It is safe for concurrent use.
type pool struct {
	profile  profile.Profile
	generate func(ctx context.Context, moves int) (game.Position, error)

	mu    sync.Mutex
	ready map[int]Puzzle // by the par that was asked for
	seen  []string       // the keys of puzzles that the player has had lately
}

func newPool(s *solver.Solver, puzzle string) *pool {
	return &pool{profile: profileOf(puzzle), ready: map[int]Puzzle{}, generate: func(ctx context.Context, moves int) (game.Position, error) {
		return generate.Level(ctx, s, generate.Request{Puzzle: puzzle, Moves: moves, Seed: rand.Uint64()})
	}}
}

// avoid sets the puzzles that must not be served again, by their keys.
func (pl *pool) avoid(keys []string) {
	pl.mu.Lock()
	defer pl.mu.Unlock()
	pl.seen = keys
}

// prepare makes sure that a puzzle of some difficulty is ready, and returns it.
func (pl *pool) prepare(ctx context.Context, difficulty int) (Puzzle, error) {
	wanted := pl.profile.MovesFor(difficulty)
	pl.mu.Lock()
	p, ok := pl.ready[wanted]
	seen := pl.seen
	pl.mu.Unlock()
	isFresh := func() bool { return ok && !slices.Contains(seen, p.Position.Key()) }
	for try := 0; try < maxTries && !isFresh(); try++ {
		par := min(wanted+try, pl.profile.MaxMoves) // a repeat means that there are few puzzles this short
		position, err := pl.generate(ctx, par)
		if err != nil {
			return Puzzle{}, err
		}
		p, ok = Puzzle{position, par, pl.profile.Difficulty(par)}, true
	}
	pl.mu.Lock()
	defer pl.mu.Unlock()
	pl.ready[wanted] = p
	return p, nil
}

// take is prepare, and also removes the puzzle from the pool.
func (pl *pool) take(ctx context.Context, difficulty int) (Puzzle, error) {
	p, err := pl.prepare(ctx, difficulty)
	pl.mu.Lock()
	defer pl.mu.Unlock()
	delete(pl.ready, pl.profile.MovesFor(difficulty))
	return p, err
}
