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
	"budge/internal/prose"
	"budge/internal/review"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
	"budge/solver"
)

// A Rated is a session of rated practice at one kind of puzzle.
type Rated struct {
	services attempt.Services
	puzzle   string
	generate func(ctx context.Context, moves int) (game.Position, error)
	ready    sync.Map // the levels that were made ahead, by the par that was asked for
}

// NewRated begins a session at one of [generate.Puzzles].
func NewRated(services attempt.Services, puzzle string) *Rated {
	return &Rated{services: services, puzzle: puzzle, generate: func(ctx context.Context, moves int) (game.Position, error) {
		return generate.Level(ctx, services.Solver, generate.Request{Puzzle: puzzle, Moves: moves, Seed: rand.Uint64()})
	}}
}

// NextRound returns the unfinished rated puzzle, or else a new one. It may search, and is safe to call
// in the background.
func (r *Rated) NextRound(ctx context.Context) (*Round, error) {
	rating := RatingOf(r.services.Store, r.puzzle)
	rated, err := r.ratedGame(ctx, rating)
	if err != nil {
		return nil, err
	}
	return newRound(r.services, rated, rating, r.services.Store.RatingHistory(r.puzzle).Games+1), nil
}

// seen returns the keys of the puzzles that the player has had lately.
func (r *Rated) seen() []string {
	return prose.Each(r.services.Store.RatingHistory(r.puzzle).Recent, func(g store.CountedGame) string { return g.Key })
}

func (r *Rated) ratedGame(ctx context.Context, rating store.Rating) (store.RatedGame, error) {
	if unfinished := r.services.Store.RatedGames(r.puzzle); len(unfinished) > 0 {
		// A stored par is not trusted. A puzzle that budge has served is quick to prove, and any other is passed over.
		rated := unfinished[0]
		answer, err := r.services.Solver.Solve(ctx, rated.Game.Start(), solver.Limits{Time: time.Minute})
		if err != nil {
			return rated, err
		}
		if par, proved := answer.Moves(); proved && par > 0 {
			rated.Par, rated.Difficulty = par, Difficulty(r.puzzle, par)
			r.services.Store.SaveRatedGame(rated, false) // so that LastPuzzle returns this kind
			return rated, nil
		}
	}
	p, err := r.take(ctx, targetDifficulty(rating), r.seen())
	if err != nil {
		return store.RatedGame{}, err
	}
	ratedGame := store.RatedGame{
		RatedInfo: store.RatedInfo{ID: crand.Text()[:10], Par: p.Par, Difficulty: Difficulty(r.puzzle, p.Par)},
		Saved:     store.Saved{Game: game.New(p.Position)},
	}
	r.services.Store.SaveRatedGame(ratedGame, true)
	return ratedGame, nil
}

// Prepare generates the puzzles that could follow a round, after a win and after a loss, so that
// the next [Rated.NextRound] need not search. Call it in the background while the round is played.
func (r *Rated) Prepare(ctx context.Context, round *Round) {
	seen := append(r.seen(), round.Attempt.Level.Position.Key())
	// A win in more moves gains a little less, so each length up to the limit is prepared for.
	for cost := round.Limit() + 1; cost >= round.info.Par; cost-- {
		next := targetDifficulty(ratingAfter(round.before, round.info.Difficulty, score(round.info.Par, cost)))
		if l, err := r.take(ctx, next, seen); err == nil { // an error is reported when the puzzle is needed
			r.ready.Store(movesFor(r.puzzle, next), l)
		}
	}
}

// LastPuzzle returns the puzzle that was last played in rated practice, or else the first.
func LastPuzzle(s *store.Store) string {
	return slices.MaxFunc(generate.Puzzles(), func(a, b string) int { return s.RatedGameSavedAt(a).Compare(s.RatedGameSavedAt(b)) })
}

// maxTries bounds the levels generated in search of one that the player has not had lately.
const maxTries = 5

// take returns a puzzle of a difficulty. It avoids those whose keys are in seen, if it can.
func (r *Rated) take(ctx context.Context, difficulty int, seen []string) (l levels.Level, err error) {
	wanted := movesFor(r.puzzle, difficulty)
	if ready, ok := r.ready.LoadAndDelete(wanted); ok {
		l = ready.(levels.Level)
	}
	for try := 0; try < maxTries && err == nil && (l.Position == nil || slices.Contains(seen, l.Position.Key())); try++ {
		l.Par = min(wanted+try, mostMoves[r.puzzle]) // a repeat means that there are few puzzles this short
		l.Position, err = r.generate(ctx, l.Par)
	}
	return l, err
}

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
	Outcome *Outcome // nil until the puzzle is solved or given up

	services attempt.Services
	info     store.RatedInfo
	before   store.Rating
}

func newRound(services attempt.Services, rated store.RatedGame, rating store.Rating, number int) *Round {
	r, start := &Round{services: services, info: rated.RatedInfo, before: rating}, rated.Game.Start()
	level := levels.Level{Name: fmt.Sprintf("Rated %s %d", start.Puzzle(), number), Pack: "Practice", Position: start, Par: rated.Par}
	r.Attempt = attempt.New(services, level, rated.Saved, roundRecorder{r})
	return r
}

// Rating returns the player's rating: before the round, and after it once it is over.
func (r *Round) Rating() store.Rating {
	if r.Outcome != nil {
		return r.Outcome.After
	}
	return r.before
}

// Limit returns the most moves, take-backs included, that win.
func (r *Round) Limit() int { return store.NearPar(r.info.Par) }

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

// GiveUp ends the round as a loss.
func (r *Round) GiveUp() { r.finish(r.Attempt.Saved()) }

// finish works out the outcome, and stores the new rating and the game, unless the round is over.
func (r *Round) finish(saved store.Saved) {
	if r.Outcome != nil {
		return
	}
	o := &Outcome{
		Game: saved.Game, Par: r.info.Par, Difficulty: r.info.Difficulty,
		TakeBacks: saved.TakeBacks, Helped: r.Helped(), takenBack: r.Attempt.FirstMistake(),
	}
	r.Outcome = o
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

func (k roundRecorder) Won(saved store.Saved) { k.round.finish(saved) }

func (k roundRecorder) Save(saved store.Saved, moved bool) {
	if k.round.Outcome == nil {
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

// ShowRating writes a rating, with a question mark while it is provisional.
func ShowRating(r store.Rating) string {
	if r.Deviation > settledDeviation {
		return fmt.Sprintf("%d?", r.Points())
	}
	return fmt.Sprint(r.Points())
}

// An Outcome is the result of a rated puzzle.
type Outcome struct {
	Game            *game.Game // as it ended
	Par, Difficulty int
	TakeBacks       int
	Helped          bool
	EndedElsewhere  bool // another copy of budge finished the puzzle first, and After is from that result
	Before, After   store.Rating
	takenBack       game.Line // the first mistake that was noticed in play, if any
	WinStreak       int       // the wins in a row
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
	used := prose.Moves(o.Game.Count())
	if o.TakeBacks > 0 {
		used += " and " + prose.Count(o.TakeBacks, "take-back")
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
	return fmt.Sprintf("%s; the limit was %d.", used, store.NearPar(o.Par))
}

// An ExplainedMistake is a mistake in words. The zero value means that there was none.
type ExplainedMistake struct {
	Number int    // of the move, or 0 if it was taken back
	Wrong  string // which move it was, and what was wrong with it
	Better string
}

// FirstMistake explains the first mistake of the game, or else the first that was taken back. It may search.
func (o Outcome) FirstMistake(ctx context.Context, services attempt.Services) (ExplainedMistake, error) {
	m, err := firstMistake(ctx, services.Solver, o.Game.Path())
	if m.Number > 0 {
		m.Wrong = fmt.Sprintf("First mistake: move %d, %s", m.Number, m.Wrong)
	} else if err == nil && o.takenBack.Moves != nil {
		if m, err = firstMistake(ctx, services.Solver, o.takenBack); m.Number > 0 {
			m.Number, m.Wrong = 0, "You were right to take back "+m.Wrong
		}
	}
	return m, err
}

// firstMistake reviews a game as far as its first mistake.
func firstMistake(ctx context.Context, s *solver.Solver, line game.Line) (ExplainedMistake, error) {
	r := review.New(s, line)
	for n := range r.Len() + 1 {
		if err := s.Study(ctx, r.Positions[n]); err != nil {
			return ExplainedMistake{}, err
		}
		r.Refresh()
		if r.IsMistake(n) {
			r.Add(r.KindsSearch()(ctx))
			wrong, better := r.ExplainMistake(n)
			return ExplainedMistake{n, r.MoveInSentence(n) + ". " + wrong, better}, nil
		}
	}
	return ExplainedMistake{}, nil
}
