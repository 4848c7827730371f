package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"budge/internal/practice/profile"
	"budge/levels/generate"
	"budge/solver"
)

const (
	// A puzzle is good enough if its difficulty is within so many points of the target: closeMatch
	// when there is time to spare, and fairMatch when the player is waiting.
	closeMatch = 40
	fairMatch  = 120
	// maxTries bounds the puzzles generated for one difficulty. After that the nearest is used.
	maxTries = 5
	// maxSpare bounds the puzzles that are kept for later.
	maxSpare = 40
)

// A pool generates puzzles of one kind. It keeps those that missed the target difficulty, since
// the player's rating may come to match them. It is safe for concurrent use.
type pool struct {
	profile  profile.Profile
	generate func(ctx context.Context, moves int) (Puzzle, error)

	mu    sync.Mutex
	spare []Puzzle
	seen  []string // the keys of puzzles that the player has had lately
}

func newPool(s *solver.Solver, puzzle string) *pool {
	return &pool{profile: profileOf(puzzle), generate: func(ctx context.Context, moves int) (Puzzle, error) {
		p, err := generate.Level(ctx, s, generate.Request{Puzzle: puzzle, Moves: moves, Seed: rand.Uint64()})
		if err != nil {
			return Puzzle{}, err
		}
		return assess(ctx, s, p)
	}}
}

// avoid sets the puzzles that must not be served again, by their keys.
func (pl *pool) avoid(keys []string) {
	pl.mu.Lock()
	defer pl.mu.Unlock()
	pl.seen = keys
	pl.spare = slices.DeleteFunc(pl.spare, func(p Puzzle) bool { return slices.Contains(keys, p.Position.Key()) })
}

// prepare generates puzzles until one is within tolerance of a difficulty, or it has made
// maxTries. It returns the last that it made, even if the player has seen that one.
func (pl *pool) prepare(ctx context.Context, difficulty, tolerance int) (made Puzzle, err error) {
	difficulty = pl.profile.Clamp(difficulty)
	aim := difficulty
	for try := 0; try < maxTries && !pl.has(difficulty, tolerance); try++ {
		made, err = pl.generate(ctx, pl.profile.MovesFor(aim))
		if err != nil {
			return Puzzle{}, err
		}
		if pl.add(made) {
			aim += (difficulty - made.Difficulty) / 2
		} else {
			aim += fairMatch // a repeat: there are few puzzles this short, so try a longer one
		}
	}
	return made, nil
}

// take removes and returns the puzzle nearest to a difficulty. It does not search if prepare has
// already found one close enough.
func (pl *pool) take(ctx context.Context, difficulty int) (Puzzle, error) {
	made, err := pl.prepare(ctx, difficulty, fairMatch)
	if err != nil {
		return Puzzle{}, err
	}
	pl.mu.Lock()
	defer pl.mu.Unlock()
	if len(pl.spare) == 0 {
		return made, nil
	}
	nearest := slices.MinFunc(pl.spare, func(a, b Puzzle) int { return a.distanceTo(difficulty) - b.distanceTo(difficulty) })
	pl.spare = slices.DeleteFunc(pl.spare, func(p Puzzle) bool { return p == nearest })
	return nearest, nil
}

func (pl *pool) has(difficulty, tolerance int) bool {
	pl.mu.Lock()
	defer pl.mu.Unlock()
	return slices.ContainsFunc(pl.spare, func(p Puzzle) bool { return p.distanceTo(difficulty) <= tolerance })
}

// add keeps a puzzle unless the player has seen it lately, and reports whether it did.
func (pl *pool) add(p Puzzle) bool {
	pl.mu.Lock()
	defer pl.mu.Unlock()
	if slices.Contains(pl.seen, p.Position.Key()) {
		return false
	}
	pl.spare = append(pl.spare[max(len(pl.spare)+1-maxSpare, 0):], p)
	return true
}

func (p Puzzle) distanceTo(difficulty int) int {
	return max(p.Difficulty-difficulty, difficulty-p.Difficulty)
}
