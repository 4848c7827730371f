package practice

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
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
		RatedInfo: store.RatedInfo{ID: rand.Text()[:10], Par: p.Par, Difficulty: p.Difficulty},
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
