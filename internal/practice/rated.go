package practice

import (
	"context"
	crand "crypto/rand"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
	"budge/solver"
)

// A Rated is a session of rated practice at one kind of puzzle.
type Rated struct {
	services attempt.Services
	puzzle   string
	pool     *pool
}

// NewRated begins a session at one of [generate.Puzzles].
func NewRated(services attempt.Services, puzzle string) *Rated {
	return &Rated{services, puzzle, newPool(services.Solver, puzzle)}
}

// NextRound returns the unfinished rated puzzle, or else a new one. It may search, and is safe to call
// in the background.
func (r *Rated) NextRound(ctx context.Context) (*Round, error) {
	history := r.services.Store.RatingHistory(r.puzzle)
	var seen []string
	for _, recent := range history.Recent {
		seen = append(seen, recent.Key)
	}
	r.pool.avoid(seen)
	rating := RatingOf(r.services.Store, r.puzzle)
	ratedGame, err := r.ratedGame(ctx, rating)
	if err != nil {
		return nil, err
	}
	r.pool.avoid(append(seen, ratedGame.Game.Start().Key()))
	return newRound(r.services, ratedGame, rating, history.Games+1), nil
}

func (r *Rated) ratedGame(ctx context.Context, rating store.Rating) (store.RatedGame, error) {
	if unfinished := r.services.Store.RatedGames(r.puzzle); len(unfinished) > 0 {
		r.services.Store.SaveRatedGame(unfinished[0], false) // so that LastPuzzle returns this kind
		return unfinished[0], nil
	}
	p, err := r.pool.take(ctx, targetDifficulty(rating))
	if err != nil {
		return store.RatedGame{}, err
	}
	ratedGame := store.RatedGame{
		RatedInfo: store.RatedInfo{ID: crand.Text()[:10], Par: p.Par, Difficulty: p.Difficulty},
		Saved:     store.Saved{Game: game.New(p.Position)},
	}
	r.services.Store.SaveRatedGame(ratedGame, true)
	return ratedGame, nil
}

// Prepare generates the puzzles that could follow a round, after a win and after a loss, so that
// the next [Rated.NextRound] need not search. Call it in the background while the round is played.
func (r *Rated) Prepare(ctx context.Context, round *Round) {
	// A win in more moves gains a little less, so each length up to the limit is prepared for.
	for cost := round.Limit() + 1; cost >= round.info.Par; cost-- {
		next := ratingAfter(round.before, round.info.Difficulty, score(round.info.Par, cost))
		_, _ = r.pool.prepare(ctx, targetDifficulty(next)) // the error is reported when the puzzle is needed
	}
}

// LastPuzzle returns the puzzle that was last played in rated practice, or else the first.
func LastPuzzle(s *store.Store) string {
	last, latest := generate.Puzzles()[0], time.Time{}
	for _, puzzle := range generate.Puzzles() {
		if when, ok := s.RatedGameSavedAt(puzzle); ok && when.After(latest) {
			last, latest = puzzle, when
		}
	}
	return last
}

func ratedLevel(ratedGame store.RatedGame, number int) levels.Level {
	start := ratedGame.Game.Start()
	name := fmt.Sprintf("Rated %s %d", start.Puzzle(), number)
	return levels.Level{Name: name, Pack: "Practice", Position: start, Par: ratedGame.Par}
}

// maxTries bounds the levels generated in search of one that the player has not had lately.
const maxTries = 5

// A pooledLevel is a position with its par and an estimate of its difficulty, on the scale of the ratings.
type pooledLevel struct {
	Position   game.Position
	Par        int
	Difficulty int
}

// A pool generates puzzles of one kind, and keeps those that were made ahead until they are
// wanted. It is safe for concurrent use.
type pool struct {
	profile  Profile
	generate func(ctx context.Context, moves int) (game.Position, error)

	mu    sync.Mutex
	ready map[int]pooledLevel // by the par that was asked for
	seen  []string            // the keys of puzzles that the player has had lately
}

func newPool(s *solver.Solver, puzzle string) *pool {
	return &pool{profile: profiles[puzzle], ready: map[int]pooledLevel{}, generate: func(ctx context.Context, moves int) (game.Position, error) {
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
func (pl *pool) prepare(ctx context.Context, difficulty int) (pooledLevel, error) {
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
			return pooledLevel{}, err
		}
		p, ok = pooledLevel{position, par, pl.profile.Difficulty(par)}, true
	}
	pl.mu.Lock()
	defer pl.mu.Unlock()
	pl.ready[wanted] = p
	return p, nil
}

// take is prepare, and also removes the puzzle from the pool.
func (pl *pool) take(ctx context.Context, difficulty int) (pooledLevel, error) {
	p, err := pl.prepare(ctx, difficulty)
	pl.mu.Lock()
	defer pl.mu.Unlock()
	delete(pl.ready, pl.profile.MovesFor(difficulty))
	return p, err
}
