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

// A Round is one rated puzzle. Once it has its outcome, the attempt may be played on, and nothing more is kept.
type Round struct {
	Attempt *attempt.Attempt

	services attempt.Services
	deal     store.Deal
	before   store.Rating
	outcome  *Outcome
}

func newRound(services attempt.Services, hand store.Hand, standing store.Standing) *Round {
	r := &Round{services: services, deal: hand.Deal, before: RatingOf(standing)}
	r.Attempt = attempt.New(services, ratedLevel(hand, standing), hand.Saved, roundKeeper{r})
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
func (r *Round) Limit() int { return Limit(r.deal.Par) }

// Cost returns the moves and the take-backs so far.
func (r *Round) Cost() int { return r.Attempt.Count() + r.Attempt.Details().TakeBacks }

// OutOfReach reports whether the limit can no longer be kept. It goes by the cost
// and by par, and so gives away nothing of Left.
func (r *Round) OutOfReach() bool {
	return max(r.Attempt.Count(), r.deal.Par)+r.Attempt.Details().TakeBacks > r.Limit()
}

// Helped reports whether the player has been shown more than par, which loses.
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
		r.settle(r.Attempt.Saved())
	}
}

func (r *Round) settle(saved store.Saved) {
	o := &Outcome{
		Game: saved.Game.Clone(), Par: r.deal.Par, Difficulty: r.deal.Difficulty,
		TakeBacks: saved.TakeBacks, Helped: r.Helped(),
	}
	o.slip, _ = r.Attempt.FirstSlip()
	r.outcome = o
	progress, now, puzzle := r.services.Store, r.services.Now(), saved.Game.Start().Puzzle()
	earned := o.score()
	o.Before = RatingOf(progress.Standing(puzzle))
	progress.Rate(store.Hand{Deal: r.deal, Saved: saved}, o.Won(), now, func(s store.Standing) store.Rating {
		return rated(RatingOf(s), r.deal.Difficulty, earned)
	})
	standing := progress.Standing(puzzle)
	o.After, o.Run = RatingOf(standing), standing.Run
	if saved.Game.Count() > 0 {
		progress.AddFinished(store.Finished{Saved: saved, Ending: store.Ending{When: now, Par: r.deal.Par, Mode: RatedMode}})
	}
}

// roundKeeper stores a round's attempt.
type roundKeeper struct{ round *Round }

func (k roundKeeper) Moved(saved store.Saved)  { k.save(saved, true) }
func (k roundKeeper) Marked(saved store.Saved) { k.save(saved, false) }

func (k roundKeeper) save(saved store.Saved, moved bool) {
	if k.round.outcome == nil {
		k.round.services.Store.SaveHand(store.Hand{Deal: k.round.deal, Saved: saved}, moved)
	}
}

func (k roundKeeper) Marks(start game.Position) store.Details {
	for _, hand := range k.round.services.Store.Hands(start.Puzzle()) {
		if hand.ID == k.round.deal.ID {
			return hand.Details
		}
	}
	return store.Details{}
}

func (k roundKeeper) Won(saved store.Saved, _ store.Record) store.Record {
	if k.round.outcome == nil {
		k.round.settle(saved)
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
