package practice

import (
	"context"
	"testing"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/review"
	"budge/internal/store"
	"budge/internal/testkit"
)

// gardenRound starts a rated round with a par of 3 and a limit of 5. Its solution is j i b.
func (p *player) gardenRound() *Round {
	start := testkit.Parse(p.t, testkit.Garden3)
	return newRound(p.Services, store.RatedGame{RatedInfo: store.RatedInfo{ID: "one", Par: 3, Difficulty: 900}, Saved: store.Saved{Game: game.New(start)}}, newcomer, 1)
}

func TestAWinNeverLowersARating(t *testing.T) {
	strong := store.Rating{Value: 2000, Deviation: 80, Volatility: 0.06}
	const easy = 800
	if plain := glicko(strong, gameResult{easy, puzzleDeviation, scoreAtLimit}); plain.Value >= strong.Value {
		t.Fatalf("Glicko-2 alone gives %+v, so this case tests nothing", plain)
	}
	if got := ratingAfter(strong, easy, scoreAtLimit); got.Value != strong.Value {
		t.Errorf("a narrow win gives %+v", got)
	}
}

func TestARatingHasAFloor(t *testing.T) {
	if got := ratingAfter(store.Rating{Value: 210, Deviation: 300, Volatility: 0.06}, 100, 0); got.Value != 200 {
		t.Errorf("got %+v", got)
	}
}

func TestALookAtLeftLosesARatedGame(t *testing.T) {
	for name, look := range map[string]func(*Round){
		"showing Left": func(r *Round) { r.Attempt.ShowLeft(true) },
		"a review": func(r *Round) {
			_, err := review.Of(r.services.Solver, r.Attempt)
			must(t, err)
		},
	} {
		p := playerIn(t, "")
		round := p.gardenRound()
		_, err := round.Attempt.Type("j")
		must(t, err)
		look(round)
		p.solve(round.Attempt)
		if o := round.Outcome; o.Won() || o.Change() >= 0 || o.Reason() != "You had help. Par is 3." {
			t.Errorf("after %s: %s, %+d. %s", name, o.Verdict(), o.Change(), o.Reason())
		}
	}
}

func TestTheLimitIsOutOfReachOnceParNoLongerFits(t *testing.T) {
	p := playerIn(t, "")
	round := p.gardenRound()
	for takeBacks, want := range []bool{false, false, false, true} {
		if round.OutOfReach() != want {
			t.Errorf("with %d take-backs, out of reach is %v", takeBacks, !want)
		}
		p.takeBack(round.Attempt, 1)
	}
}

func TestGivingUpAtOnceIsRatedButLeavesNoHistory(t *testing.T) {
	p := playerIn(t, "")
	p.gardenRound().GiveUp()
	if games, history := p.Store.RatingHistory("garden").Games, len(p.Store.History()); games != 1 || history != 0 {
		t.Errorf("%d games are rated, and %d are in the history", games, history)
	}
}

func TestARecentPuzzleIsNotServedAgain(t *testing.T) {
	recent, fresh := testkit.Parse(t, testkit.Garden3), testkit.Parse(t, testkit.Garden51)
	queue := []game.Position{recent, fresh}
	puzzles := NewRated(attempt.Services{Solver: nil}, "garden")
	puzzles.generate = func(context.Context, int) (game.Position, error) {
		next := queue[0]
		queue = queue[1:]
		return next, nil
	}
	if got, err := puzzles.take(t.Context(), 900, []string{recent.Key()}); err != nil || got.Position != fresh {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAStoredParIsProvedAgain(t *testing.T) {
	p := playerIn(t, t.TempDir())
	saved := store.Saved{Game: game.New(testkit.Parse(t, testkit.Garden3))}
	p.Store.SaveRatedGame(store.RatedGame{RatedInfo: store.RatedInfo{ID: "one", Par: 5000}, Saved: saved}, true)
	if round := p.deal("garden"); round.Limit() != 5 {
		t.Errorf("the limit of a puzzle of 3 moves is %d", round.Limit())
	}
}
