package practice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/store"
	"budge/internal/support/display"
	"budge/solver"
)

// An Outcome is the result of a rated puzzle.
type Outcome struct {
	Game            *game.Game // as it ended
	Par, Difficulty int
	TakeBacks       int
	Helped          bool
	EndedElsewhere  bool // another copy of budge finished the puzzle first, and After is from that result
	Before, After   store.Rating
	takenBack       *game.Game // the first mistake that was noticed in play, or nil
	WinStreak       int        // the wins in a row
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

// Perfect reports whether it was won at par, with no take-back.
func (o Outcome) Perfect() bool { return o.score() == 1 }

// Change returns what the rating gained, as it is shown.
func (o Outcome) Change() int { return o.After.Points() - o.Before.Points() }

// RoundDifficulty returns the difficulty to the nearest 50, so that the estimate does not look
// exact.
func (o Outcome) RoundDifficulty() int { return (o.Difficulty + 25) / 50 * 50 }

// Verdict is the result in a word or two.
func (o Outcome) Verdict() string {
	switch {
	case o.EndedElsewhere:
		return "Not rated"
	case o.Perfect():
		return "Perfect"
	case o.Won():
		return "Won"
	}
	return "Lost"
}

// Headline is the verdict, with the change in the rating if this game made it.
func (o Outcome) Headline() string {
	if o.EndedElsewhere {
		return o.Verdict()
	}
	return fmt.Sprintf("%s %+d", o.Verdict(), o.Change())
}

// Reason says in a sentence how the result came about.
func (o Outcome) Reason() string {
	used := display.Count(o.Game.Count(), "move")
	if o.TakeBacks > 0 {
		used += " and " + display.Count(o.TakeBacks, "take-back")
	}
	switch {
	case o.EndedElsewhere:
		return "This puzzle had already ended in another copy of budge, and that result stands."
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

// An ExplainedMistake is a mistake in words. The zero value means that there was none.
type ExplainedMistake struct {
	Number int    // of the move, or 0 if it was taken back
	Wrong  string // which move it was, and what was wrong with it
	Better string
}

// Text returns the whole explanation.
func (m ExplainedMistake) Text() string { return strings.TrimSpace(m.Wrong + " " + m.Better) }

// FirstMistake explains the first mistake of the game, or else the first that was taken back. It may search.
func (o Outcome) FirstMistake(ctx context.Context, services attempt.Services) (ExplainedMistake, error) {
	review, number, err := firstMistake(ctx, services, o.Game)
	switch {
	case number > 0:
		m := explainMistake(fmt.Sprintf("First mistake: move %d,", number), review, number)
		m.Number = number
		return m, nil
	case err != nil, o.takenBack == nil:
		return ExplainedMistake{}, err
	}
	review, number, err = firstMistake(ctx, services, o.takenBack)
	if number == 0 {
		return ExplainedMistake{}, err
	}
	return explainMistake("You were right to take back", review, number), nil
}

func explainMistake(opening string, review *attempt.Review, n int) ExplainedMistake {
	wrong, better := review.ExplainMistake(n)
	return ExplainedMistake{Wrong: fmt.Sprintf("%s %s. %s", opening, review.MoveInSentence(n), wrong), Better: better}
}

// firstMistake reviews a game as far as its first mistake, whose number is 0 if there is none.
func firstMistake(ctx context.Context, services attempt.Services, g *game.Game) (*attempt.Review, int, error) {
	review := attempt.NewReview(services, g)
	for n := range review.Len() + 1 {
		if _, err := optimalLine(ctx, services.Solver, review.Position(n)); err != nil {
			return nil, 0, err
		}
		review.Refresh()
		if review.IsMistake(n) {
			return review, n, nil
		}
	}
	return review, 0, nil
}

func optimalLine(ctx context.Context, s *solver.Solver, p game.Position) ([]game.Move, error) {
	if a := s.Known(p); a.Exact() && !a.Trapped {
		return a.Line, nil
	}
	err := s.Study(ctx, p)
	if a := s.Known(p); a.Exact() && !a.Trapped {
		return a.Line, nil
	}
	return nil, cmp.Or(err, ctx.Err(), errors.New("no shortest line could be proved"))
}
