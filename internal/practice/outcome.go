package practice

import (
	"context"
	"fmt"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/plain"
	"budge/internal/store"
)

// An Outcome is the result of a rated puzzle.
type Outcome struct {
	Game            *game.Game // as it ended
	Par, Difficulty int
	TakeBacks       int
	Helped          bool
	Before, After   store.Rating
	Run             int // the wins in a row
}

func (o Outcome) cost() int { return o.Game.Count() + o.TakeBacks }

func (o Outcome) score() float64 {
	if o.Helped || !o.Game.Position().Solved() {
		return 0
	}
	return score(o.Par, o.cost())
}

// Won reports whether the puzzle was solved within the limit, and without help.
func (o Outcome) Won() bool { return o.score() > 0 }

// Change returns what the rating gained, as it is shown.
func (o Outcome) Change() int { return o.After.Points() - o.Before.Points() }

// RoundDifficulty returns the difficulty to the nearest 50, which is all that an estimate deserves.
func (o Outcome) RoundDifficulty() int { return (o.Difficulty + 25) / 50 * 50 }

// Verdict is the result in a word or two.
func (o Outcome) Verdict() string {
	switch {
	case o.score() == 1:
		return "Perfect"
	case o.Won():
		return "Won"
	}
	return "Lost"
}

// Reason says in a sentence how the result came about.
func (o Outcome) Reason() string {
	used := plain.Count(o.Game.Count(), "move")
	if o.TakeBacks > 0 {
		used += " and " + plain.Count(o.TakeBacks, "take-back")
	}
	switch {
	case !o.Game.Position().Solved():
		return fmt.Sprintf("You gave up. Par is %d.", o.Par)
	case o.Helped:
		return fmt.Sprintf("You had help. Par is %d.", o.Par)
	case o.cost() == o.Par:
		return used + ", which is par."
	case o.Won():
		return fmt.Sprintf("%s; par is %d.", used, o.Par)
	}
	return fmt.Sprintf("%s; the limit was %d.", used, Limit(o.Par))
}

// FirstMistake returns the number of a game's first mistake and the coach's account of
// it, or 0 if every move was optimal. It may search.
func FirstMistake(ctx context.Context, services attempt.Services, g *game.Game) (number int, account string, err error) {
	review := attempt.NewReview(services, g)
	for n := range review.Len() + 1 {
		if _, err := optimalLine(ctx, services.Solver, review.Position(n)); err != nil {
			return 0, "", err
		}
		review.Refresh()
		if review.IsMistake(n) {
			wrong, better := review.Account(n)
			return n, fmt.Sprintf("First mistake: move %d, %s. %s %s", n, review.Notation(n), wrong, better), nil
		}
	}
	return 0, "", nil
}
