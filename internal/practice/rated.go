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

// A Rated is a sitting of rated practice at one puzzle.
type Rated struct {
	services attempt.Services
	puzzle   string
	dealer   *dealer
}

// NewRated begins a sitting at one of [generate.Puzzles].
func NewRated(services attempt.Services, puzzle string) *Rated {
	return &Rated{services, puzzle, newDealer(services.Solver, puzzle)}
}

// Deal returns the puzzle that is in hand, or else a fresh one. It may search, and
// is safe to call in the background.
func (r *Rated) Deal(ctx context.Context) (*Round, error) {
	standing := r.services.Store.Standing(r.puzzle)
	var seen []string
	for _, recent := range standing.Recent {
		seen = append(seen, recent.Key)
	}
	r.dealer.avoid(seen)
	hand, err := r.hand(ctx, RatingOf(standing))
	if err != nil {
		return nil, err
	}
	r.dealer.avoid(append(seen, hand.Game.Start().Key()))
	return newRound(r.services, hand, standing), nil
}

func (r *Rated) hand(ctx context.Context, rating store.Rating) (store.Hand, error) {
	if hands := r.services.Store.Hands(r.puzzle); len(hands) > 0 {
		r.services.Store.SaveHand(hands[0], false) // which makes its puzzle the last practised
		return hands[0], nil
	}
	p, err := r.dealer.deal(ctx, match(rating))
	if err != nil {
		return store.Hand{}, err
	}
	hand := store.Hand{
		Deal:  store.Deal{ID: rand.Text()[:10], Par: p.Par, Difficulty: p.Difficulty},
		Saved: store.Saved{Game: game.New(p.Position)},
	}
	r.services.Store.SaveHand(hand, true)
	return hand, nil
}

// Prepare makes the puzzles that could follow a round, whether it is won or lost, so
// that the next Deal need not search. It is for the background, while the round is played.
func (r *Rated) Prepare(ctx context.Context, round *Round) {
	for _, tolerance := range []int{fairMatch, closeMatch} {
		for _, score := range []float64{1, 0} {
			next := rated(round.before, round.deal.Difficulty, score)
			_, _ = r.dealer.prepare(ctx, match(next), tolerance) // Deal would meet the same error
		}
	}
}

// LastPuzzle returns the puzzle that was last played in rated practice, or else the first.
func LastPuzzle(s *store.Store) string {
	last, latest := generate.Puzzles()[0], time.Time{}
	for _, puzzle := range generate.Puzzles() {
		if when, ok := s.HandSaved(puzzle); ok && when.After(latest) {
			last, latest = puzzle, when
		}
	}
	return last
}

func ratedLevel(hand store.Hand, standing store.Standing) levels.Level {
	start := hand.Game.Start()
	name := fmt.Sprintf("Rated %s %d", start.Puzzle(), standing.Games+1)
	return levels.Level{Name: name, Pack: "Practice", Position: start, Par: hand.Par}
}
