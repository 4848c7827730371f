// Package review says what each move of a game cost, and picks out what mattered: the few mistakes
// worth a look, the detours, and any vehicle that was shuffled to and fro.
package review

import (
	"errors"
	"fmt"
	"slices"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"

	"budge/solver"
)

// A Review says what each move of a game cost, as the proofs come in.
// Its moves are numbered from 1, and position n is the one after move n.
type Review struct {
	solver   *solver.Solver
	attempt  *attempt.Attempt // nil for a game that is not being played
	byMethod bool             // the player is following the method, so a move that costs something is no mistake

	positions []game.Position
	moves     []game.Move
	known     []solver.Answer       // for each position
	numbers   map[game.Position]int // for each position, an index at which it occurs
	end       attempt.Continuation  // from the last position of a game being played: it says whether the last slide should go on

	classifier *explain.Classifier
	classified map[int]coach.Mistake // by the number of the move, as they are asked for
	story      *Story                // nil until it is asked for, and after a new proof
}

// New reviews a game that is not being played. Nothing is marked or recorded.
func New(s *solver.Solver, g *game.Game) *Review { return newReview(s, g, nil) }

func newReview(s *solver.Solver, g *game.Game, a *attempt.Attempt) *Review {
	r := &Review{solver: s, attempt: a, numbers: map[game.Position]int{}, classified: map[int]coach.Mistake{}}
	r.byMethod = a != nil && a.Hints.FollowsMethod()
	r.positions, r.moves = g.Path()
	for n, p := range r.positions {
		r.numbers[p] = n
	}
	r.classifier = explain.NewClassifier(r.lookup)
	r.known = make([]solver.Answer, len(r.positions))
	r.Refresh()
	return r
}

// ErrNothingToReview is why a game without moves has no review.
var ErrNothingToReview = errors.New("there are no moves to review yet")

// Of reviews an attempt's game so far. A review shows how many moves are left, so it sets that mark.
func Of(s *solver.Solver, a *attempt.Attempt) (*Review, error) {
	if a.Count() == 0 {
		return nil, ErrNothingToReview
	}
	a.MarkLeftSeen()
	return newReview(s, a.Saved().Game, a), nil
}

// Refresh picks up what the solver has found since the last call.
func (r *Review) Refresh() {
	pending := r.Tally().Pending
	for n, p := range r.positions {
		if r.known[n].Exact() {
			continue
		}
		r.known[n] = r.solver.Known(p)
		if r.known[n].Exact() {
			r.story = nil
		}
	}
	r.end = attempt.Continuation{Answer: r.known[r.Len()]}
	if r.attempt != nil {
		r.end = r.attempt.Continuation()
	}
	if r.Tally().Pending != pending {
		r.story = nil
	}
	r.forgetUndecided()
}

// Unproved lists the positions still to prove. The last come first: they are
// the quickest, and they bound the ones before.
func (r *Review) Unproved() (positions []game.Position) {
	for n, known := range slices.Backward(r.known) {
		if !known.Exact() {
			positions = append(positions, r.positions[n])
		}
	}
	return append(positions, r.end.UnprovedStops...)
}

// Len returns the number of moves.
func (r *Review) Len() int { return len(r.moves) }

// Position returns the position after n moves.
func (r *Review) Position(n int) game.Position { return r.positions[n] }

// Known returns what is known of the moves left after n moves.
func (r *Review) Known(n int) solver.Answer { return r.known[n] }

// Move returns move n.
func (r *Review) Move(n int) game.Move { return r.moves[n-1] }

// Moves returns every move. The slice must not be changed.
func (r *Review) Moves() []game.Move { return r.moves }

// Notation writes move n.
func (r *Review) Notation(n int) string { return r.positions[n-1].Notation(r.moves[n-1]) }

// Ideal returns the moves that a perfect player would have left after n moves.
func (r *Review) Ideal(n int) int {
	left := max(r.known[0].AtLeast-n, 0)
	if n == r.Len() && r.end.ExtendsSlide {
		left++
	}
	return left
}

// Cost returns the moves that move n added to the best possible total, if that is proved.
func (r *Review) Cost(n int) (cost int, proved bool) {
	before, after := r.known[n-1], r.known[n]
	switch {
	case !before.Exact() || !after.Exact() || n == r.Len() && !r.end.Certain():
		return 0, false
	case before.Trapped:
		return 0, true
	case n == r.Len() && r.end.ExtendsSlide:
		return after.AtLeast - before.AtLeast, true
	}
	return after.AtLeast + 1 - before.AtLeast, true
}

// IsMistake reports whether move n is proved not to be optimal, in a game that aims to be.
func (r *Review) IsMistake(n int) bool {
	if n < 1 || r.byMethod {
		return false
	}
	cost, _ := r.Cost(n)
	return cost > 0
}

// A Tally sums up a review.
type Tally struct {
	Mistakes, Lost, Pending int
	Trapped, ByMethod       bool
}

// Tally counts the mistakes, and the moves that they cost.
func (r *Review) Tally() Tally {
	t := Tally{Trapped: r.known[0].Trapped, ByMethod: r.byMethod}
	for n := 1; n <= r.Len(); n++ {
		switch cost, proved := r.Cost(n); {
		case !proved:
			t.Pending++
		case cost > 0 && !r.byMethod:
			t.Mistakes++
			t.Lost += cost
		}
	}
	return t
}

func (t Tally) String() string {
	text := fmt.Sprintf("%s cost %s", prose.Count(t.Mistakes, "mistake"), prose.Count(t.Lost, "move"))
	switch {
	case t.ByMethod:
		return "By the method, so no move is a mistake"
	case t.Pending > 0 && t.Mistakes == 0:
		return fmt.Sprintf("No mistake so far, %d pending", t.Pending)
	case t.Pending > 0:
		return fmt.Sprintf("%s, %d pending", text, t.Pending)
	case t.Trapped:
		return "Trapped from the start"
	case t.Mistakes == 0:
		return "No mistakes: every move was optimal"
	}
	return text
}

// WouldBeHint reports whether naming a better move would be a hint, because the game can still be
// won unaided.
func (r *Review) WouldBeHint() bool {
	return r.attempt != nil && !r.attempt.Solved() && !r.attempt.Details().Helped
}

// Reason says what move n was for, if it is proved optimal and saying so would be no hint.
func (r *Review) Reason(n int) string {
	before, after := r.known[n-1], r.known[n]
	if r.WouldBeHint() || !before.Exact() || solver.EffectOf(before, after) != solver.Closer {
		return ""
	}
	line := slices.Concat(r.moves[n-1:n], after.Line)
	if own := r.moves[n-1:]; len(own) == len(line) && r.positions[r.Len()].Solved() {
		line = own // the player's plan was optimal too
	}
	return explain.Line(r.positions[n-1], line, true)[0].Text
}

// CanPlayOn reports whether there is a game in which a better move could be played in place of a mistake.
func (r *Review) CanPlayOn() bool { return r.attempt != nil }

// PlayInstead undoes that game as far as move n, and plays another move there. That counts as help.
func (r *Review) PlayInstead(n int, m game.Move) error { return r.attempt.PlayInstead(n, m) }

// MarkHelped records that a better move has been shown, if that is a hint.
func (r *Review) MarkHelped() {
	if r.WouldBeHint() {
		r.attempt.MarkHelped()
	}
}
