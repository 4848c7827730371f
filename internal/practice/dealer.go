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
	// Ahead of time the dealer looks for a close match. A player who is waiting gets a fair one.
	closeMatch = 40
	fairMatch  = 120
	// mostTries bounds the puzzles made for one difficulty, after which the nearest will do.
	mostTries = 5
	// mostStock bounds the puzzles that are kept for later.
	mostStock = 40
)

// A dealer makes puzzles of one kind, and keeps those that missed the mark for
// when the player's rating comes their way. It is safe for concurrent use.
type dealer struct {
	profile profile.Profile
	make    func(ctx context.Context, moves int) (Puzzle, error)

	mu    sync.Mutex
	stock []Puzzle
	seen  []string // the keys of puzzles that the player has had lately
}

func newDealer(s *solver.Solver, puzzle string) *dealer {
	return &dealer{profile: profileOf(puzzle), make: func(ctx context.Context, moves int) (Puzzle, error) {
		p, err := generate.Level(ctx, s, generate.Request{Puzzle: puzzle, Moves: moves, Seed: rand.Uint64()})
		if err != nil {
			return Puzzle{}, err
		}
		return assess(ctx, s, p)
	}}
}

// avoid says which puzzles would not be fresh.
func (d *dealer) avoid(keys []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.seen = keys
	d.stock = slices.DeleteFunc(d.stock, func(p Puzzle) bool { return slices.Contains(keys, p.Position.Key()) })
}

// prepare makes puzzles until one is within some points of a difficulty, or it has tried enough.
// It returns the last that it made, fresh or not.
func (d *dealer) prepare(ctx context.Context, difficulty, tolerance int) (made Puzzle, err error) {
	difficulty = d.profile.Clamp(difficulty)
	aim := difficulty
	for try := 0; try < mostTries && !d.has(difficulty, tolerance); try++ {
		made, err = d.make(ctx, d.profile.MovesFor(aim))
		if err != nil {
			return Puzzle{}, err
		}
		if d.add(made) {
			aim += (difficulty - made.Difficulty) / 2
		} else {
			aim += fairMatch // there are few puzzles so short
		}
	}
	return made, nil
}

// deal takes the puzzle nearest to a difficulty. It is at once if prepare has been there.
func (d *dealer) deal(ctx context.Context, difficulty int) (Puzzle, error) {
	made, err := d.prepare(ctx, difficulty, fairMatch)
	if err != nil {
		return Puzzle{}, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.stock) == 0 {
		return made, nil
	}
	nearest := slices.MinFunc(d.stock, func(a, b Puzzle) int { return a.gap(difficulty) - b.gap(difficulty) })
	d.stock = slices.DeleteFunc(d.stock, func(p Puzzle) bool { return p == nearest })
	return nearest, nil
}

func (d *dealer) has(difficulty, tolerance int) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.ContainsFunc(d.stock, func(p Puzzle) bool { return p.gap(difficulty) <= tolerance })
}

// add stocks a puzzle, and reports whether it was fresh.
func (d *dealer) add(p Puzzle) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if slices.Contains(d.seen, p.Position.Key()) {
		return false
	}
	d.stock = append(d.stock[max(len(d.stock)+1-mostStock, 0):], p)
	return true
}

func (p Puzzle) gap(difficulty int) int { return max(p.Difficulty-difficulty, difficulty-p.Difficulty) }
