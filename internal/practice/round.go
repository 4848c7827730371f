package practice

import (
	"fmt"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/store"
)

// The modes, as the history and the commands name them.
const (
	RatedMode    = "rated"
	MistakesMode = "mistakes"
	SprintMode   = "sprint"
)

// A Round is one rated puzzle. After its outcome the player may go on with the attempt, but
// nothing more is stored.
type Round struct {
	Attempt *attempt.Attempt

	services attempt.Services
	info     store.RatedInfo
	before   store.Rating
	outcome  *Outcome
}

func newRound(services attempt.Services, ratedGame store.RatedGame, rating store.Rating, number int) *Round {
	r := &Round{services: services, info: ratedGame.RatedInfo, before: rating}
	r.Attempt = attempt.New(services, ratedLevel(ratedGame, number), ratedGame.Saved, roundRecorder{r})
	return r
}

// Rating returns the player's rating: before the round, and after it once it is over.
func (r *Round) Rating() store.Rating {
	if r.outcome != nil {
		return r.outcome.After
	}
	return r.before
}

// Limit returns the most moves, take-backs included, that win.
func (r *Round) Limit() int { return Limit(r.info.Par) }

// Cost returns the moves and the take-backs so far.
func (r *Round) Cost() int { return r.Attempt.Count() + r.Attempt.Details().TakeBacks }

// OutOfReach reports whether a win within the limit has become impossible. It uses only the cost
// so far and par, so it reveals nothing about the moves left.
func (r *Round) OutOfReach() bool {
	return max(r.Attempt.Count(), r.info.Par)+r.Attempt.Details().TakeBacks > r.Limit()
}

// Helped reports whether the player has had a hint or seen the moves left. Either loses the round.
func (r *Round) Helped() bool { return r.Attempt.Details().Helped || r.Attempt.Details().LeftSeen }

// Goal says what wins, in a sentence.
func (r *Round) Goal() string {
	return fmt.Sprintf("Win in %d moves or fewer. Take-backs count as moves.", r.Limit())
}

// Outcome returns the result, once the puzzle is solved or given up.
func (r *Round) Outcome() (Outcome, bool) {
	if r.outcome == nil {
		return Outcome{}, false
	}
	return *r.outcome, true
}

// GiveUp ends the round as a loss.
func (r *Round) GiveUp() {
	if r.outcome == nil {
		r.finish(r.Attempt.Saved())
	}
}

// finish works out the outcome, and stores the new rating and the game.
func (r *Round) finish(saved store.Saved) {
	o := &Outcome{
		Game: saved.Game.Clone(), Par: r.info.Par, Difficulty: r.info.Difficulty,
		TakeBacks: saved.TakeBacks, Helped: r.Helped(),
	}
	o.takenBack, _ = r.Attempt.FirstMistake()
	r.outcome = o
	progress, now, puzzle := r.services.Store, r.services.Now(), saved.Game.Start().Puzzle()
	earned, history := o.score(), progress.RatingHistory(puzzle)
	o.Before, o.EndedElsewhere = r.before, history.Rated(r.info.ID)
	if history.Games > 0 && !o.EndedElsewhere {
		o.Before = history.Rating // another copy of budge may have rated other puzzles meanwhile
	}
	progress.Rate(store.RatedGame{RatedInfo: r.info, Saved: saved}, o.Won(), now, r.before, func(before store.Rating) store.Rating {
		return ratingAfter(before, r.info.Difficulty, earned)
	})
	history = progress.RatingHistory(puzzle)
	o.After, o.WinStreak = history.Rating, history.WinStreak
	if saved.Game.Count() > 0 && !o.EndedElsewhere {
		progress.AddFinished(store.Finished{Saved: saved, Ending: store.Ending{When: now, Par: r.info.Par, Mode: RatedMode}})
	}
}

// roundRecorder stores a round's attempt.
type roundRecorder struct{ round *Round }

func (k roundRecorder) Moved(saved store.Saved)  { k.save(saved, true) }
func (k roundRecorder) Marked(saved store.Saved) { k.save(saved, false) }

func (k roundRecorder) save(saved store.Saved, moved bool) {
	if k.round.outcome == nil {
		k.round.services.Store.SaveRatedGame(store.RatedGame{RatedInfo: k.round.info, Saved: saved}, moved)
	}
}

func (k roundRecorder) Marks(start game.Position) store.Details {
	for _, ratedGame := range k.round.services.Store.RatedGames(start.Puzzle()) {
		if ratedGame.ID == k.round.info.ID {
			return ratedGame.Details
		}
	}
	return store.Details{}
}

func (k roundRecorder) Won(saved store.Saved, _ store.Record) store.Record {
	if k.round.outcome == nil {
		k.round.finish(saved)
	}
	return store.Record{}
}

// ShowRating writes a rating, with a question mark while it is provisional.
func ShowRating(r store.Rating) string {
	if Provisional(r) {
		return fmt.Sprintf("%d?", r.Points())
	}
	return fmt.Sprint(r.Points())
}
