// Package review says what each move of a game cost, and picks out what mattered: the few mistakes
// worth a look, the detours, and any vehicle that was shuffled to and fro.
package review

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/solver"
)

// A Review says what each move of a game cost, as the proofs come in.
// Its moves are numbered from 1, and position n is the one after move n.
type Review struct {
	solver  *solver.Solver
	Attempt *attempt.Attempt // nil for a game that is not being played

	game.Line
	known []solver.Answer      // for each position
	end   attempt.Continuation // from the last position of a game being played: it says whether the last slide should go on

	classified map[int]coach.Mistake // by the number of the move
	stuck      bool                  // the last search for kinds got nowhere
	story      *Story                // nil until it is asked for, and after a new proof
}

// New reviews a game that is not being played. Nothing is marked or recorded.
func New(s *solver.Solver, line game.Line) *Review { return newReview(s, line, nil) }

func newReview(s *solver.Solver, line game.Line, a *attempt.Attempt) *Review {
	r := &Review{solver: s, Attempt: a, Line: line, known: make([]solver.Answer, len(line.Positions)), classified: map[int]coach.Mistake{}}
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
	return newReview(s, a.Game().Path(), a), nil
}

// Refresh picks up what the solver has found since the last call.
func (r *Review) Refresh() {
	pending, unproved := r.Tally().Pending, len(r.Unproved())
	for n, p := range r.Positions {
		if !r.known[n].Exact() {
			r.known[n] = r.solver.Known(p)
		}
	}
	r.end = attempt.Continuation{Answer: r.known[r.Len()]}
	if r.Attempt != nil {
		r.end = r.Attempt.Continuation()
	}
	if r.Tally().Pending != pending || len(r.Unproved()) != unproved {
		r.story = nil
	}
}

// Unproved lists the positions still to prove. The last come first: they are
// the quickest, and they bound the ones before.
func (r *Review) Unproved() (positions []game.Position) {
	for n, known := range slices.Backward(r.known) {
		if !known.Exact() {
			positions = append(positions, r.Positions[n])
		}
	}
	return append(positions, r.end.UnprovedStops...)
}

// Len returns the number of moves.
func (r *Review) Len() int { return len(r.Moves) }

// Known returns what is known of the moves left after n moves.
func (r *Review) Known(n int) solver.Answer { return r.known[n] }

// Notation writes move n.
func (r *Review) Notation(n int) string { return r.Positions[n-1].Notation(r.Moves[n-1]) }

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

// IsMistake reports whether move n is proved not to be optimal.
func (r *Review) IsMistake(n int) bool {
	if n < 1 {
		return false
	}
	cost, _ := r.Cost(n)
	return cost > 0
}

// A Tally sums up a review.
type Tally struct {
	Mistakes, Lost, Pending int
	Trapped                 bool
}

// Tally counts the mistakes, and the moves that they cost.
func (r *Review) Tally() Tally {
	t := Tally{Trapped: r.known[0].Trapped}
	for n := 1; n <= r.Len(); n++ {
		switch cost, proved := r.Cost(n); {
		case !proved:
			t.Pending++
		case cost > 0:
			t.Mistakes++
			t.Lost += cost
		}
	}
	return t
}

func (t Tally) String() string {
	text := fmt.Sprintf("%s cost %s", prose.Count(t.Mistakes, "mistake"), prose.Moves(t.Lost))
	switch {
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
	return r.Attempt != nil && !r.Attempt.Solved() && !r.Attempt.Details().Helped
}

// Reason says what move n was for, if it is proved optimal and saying so would be no hint.
func (r *Review) Reason(n int) string {
	before, after := r.known[n-1], r.known[n]
	if r.WouldBeHint() || !before.Exact() || solver.EffectOf(before, after) != solver.Closer {
		return ""
	}
	line := slices.Concat(r.Moves[n-1:n], after.Line)
	if own := r.Moves[n-1:]; len(own) == len(line) && r.End().Solved() {
		line = own // the player's plan was optimal too
	}
	return explain.Line(r.Positions[n-1], line, true)[0].Text
}

// MarkHelped records that a better move has been shown, if that is a hint.
func (r *Review) MarkHelped() {
	if r.WouldBeHint() {
		r.Attempt.MarkHelped()
	}
}

// Mistake returns move n, if it is proved to be a mistake. Its kind is empty until that is proved too.
func (r *Review) Mistake(n int) (coach.Mistake, bool) {
	if !r.IsMistake(n) {
		return coach.Mistake{}, false
	}
	m, classified := r.classified[n]
	if !classified {
		m = coach.Mistake{Before: r.Positions[n-1], Move: r.Moves[n-1], Best: r.known[n-1].Line, After: r.known[n].Line}
	}
	m.Cost, _ = r.Cost(n) // less than the classifier's, if the slide may still go on
	return m, true
}

// Kinds are the result of a search for the kinds of some mistakes.
type Kinds struct {
	mistakes map[int]coach.Mistake
	stuck    bool
}

// KindsSearch returns one round of the search for the kinds that are not known, or nil if another would find nothing.
// A round can take seconds on a large lot. It shares nothing with the review, so it can run in the background.
func (r *Review) KindsSearch() func(context.Context) Kinds {
	open, proved := map[int]coach.Mistake{}, map[game.Position]solver.Answer{}
	deeper := !r.stuck && len(r.Unproved()) == 0 // the costs come first
	for n, p := range r.Positions {
		_, tried := r.classified[n]
		if m, isMistake := r.Mistake(n); isMistake && (!tried || deeper && len(m.Undecided) > 0) {
			open[n] = m
		}
		if r.known[n].Exact() { // the solver may have forgotten it since
			proved[p] = r.known[n]
		}
	}
	if len(open) == 0 {
		return nil
	}
	s := r.solver
	return func(ctx context.Context) Kinds { return findKinds(ctx, s, open, proved) }
}

func findKinds(ctx context.Context, s *solver.Solver, open map[int]coach.Mistake, proved map[game.Position]solver.Answer) Kinds {
	classifier := explain.NewClassifier(func(p game.Position) solver.Answer {
		if known, ok := proved[p]; ok || ctx.Err() != nil {
			return known
		}
		return s.Known(p)
	})
	found := Kinds{mistakes: map[int]coach.Mistake{}, stuck: true}
	for _, n := range slices.Sorted(maps.Keys(open)) {
		_ = s.Study(ctx, open[n].Undecided...) // what is not proved leaves the kind unknown
		m, _ := classifier.Classify(open[n].Before, open[n].Move)
		found.mistakes[n] = m
		found.stuck = found.stuck && m.Kind == "" && slices.Equal(m.Undecided, open[n].Undecided)
	}
	found.stuck = found.stuck || ctx.Err() != nil
	return found
}

// Add takes the result of a round.
func (r *Review) Add(found Kinds) {
	maps.Copy(r.classified, found.mistakes)
	r.stuck, r.story = found.stuck, nil
}

// Prove studies the cost of every move, and then the kinds of the mistakes, until all are known,
// no more can be proved, or ctx ends, which is no error.
func (r *Review) Prove(ctx context.Context) error {
	r.stuck = false
	for tried := []game.Position(nil); !slices.Equal(r.Unproved(), tried) && ctx.Err() == nil; r.Refresh() {
		tried = r.Unproved()
		if err := r.solver.Study(ctx, tried...); err != nil && ctx.Err() == nil {
			return err
		}
	}
	for search := r.KindsSearch(); search != nil; search = r.KindsSearch() {
		r.Add(search(ctx))
	}
	return nil
}

// Costliest returns the number of the mistake that cost most, or 0 if none is proved. Of equal ones it takes a moment of the story.
func (r *Review) Costliest() int {
	var worst NumberedMistake
	for _, m := range slices.Concat(r.Story().Moments, r.Mistakes()) {
		if m.Cost > worst.Cost {
			worst = m
		}
	}
	return worst.Number
}

// Kind describes the kind of mistake n, if that is known.
func (r *Review) Kind(n int) (coach.KindInfo, bool) {
	m, _ := r.Mistake(n)
	return explain.InfoOf(r.Positions[0].Puzzle(), m.Kind)
}

// Mistakes returns the moves that are proved to be mistakes, in the order played.
func (r *Review) Mistakes() (mistakes []NumberedMistake) {
	for n := 1; n <= r.Len(); n++ {
		if m, isMistake := r.Mistake(n); isMistake {
			mistakes = append(mistakes, NumberedMistake{m, n})
		}
	}
	return mistakes
}

// Story returns what mattered in the game, as far as that is proved.
func (r *Review) Story() Story {
	if r.story == nil {
		r.story = new(storyOf(judgedGame{r.Line, r.known, r.Mistakes(), r.Tally()}))
	}
	return *r.story
}

// Better writes an optimal move in place of mistake n.
func (r *Review) Better(n int) string {
	m, _ := r.Mistake(n)
	return m.Before.Notation(m.Better())
}

// ExplainMistake says what was wrong with mistake n, and what would have been better.
// It leaves better empty where that would be a hint.
func (r *Review) ExplainMistake(n int) (wrong, better string) {
	m, _ := r.Mistake(n)
	critique := explain.CritiqueOf(m)
	if r.WouldBeHint() {
		return critique.Wrong, ""
	}
	return critique.Wrong, critique.Better
}

// Compare returns what follows from mistake n, and from a better move. That gives part of
// a solution away, so it marks a game that can still be won as helped.
func (r *Review) Compare(n int) coach.Critique {
	r.MarkHelped()
	m, _ := r.Mistake(n)
	return explain.CritiqueOf(m)
}

// Headline introduces mistake n, as in "Move 4, e-4, cost 1 move: too early."
func (r *Review) Headline(n int) string {
	cost, _ := r.Cost(n)
	text := fmt.Sprintf("Move %d, %s, ", n, r.MoveInSentence(n))
	const remembered = 6 // a move from longer ago is not felt to be undone
	if undone := UndoneBy(r.Moves, n); undone > 0 && n-undone <= remembered {
		text += fmt.Sprintf("undid move %d and ", undone)
	}
	text += "cost " + prose.Moves(cost)
	if kind, known := r.Kind(n); known {
		text += ": " + strings.ToLower(kind.Title)
	}
	return text + "."
}

// DescribeMistake returns the headline of mistake n, and as much of its explanation as would be no hint.
func (r *Review) DescribeMistake(n int) string {
	wrong, better := r.ExplainMistake(n)
	return strings.TrimSpace(r.Headline(n) + " " + wrong + " " + better)
}

// DescribeComparison returns the two lines of [Review.Compare] as text, and marks the game as that does.
func (r *Review) DescribeComparison(n int) (played, better string) {
	critique := r.Compare(n)
	describe := func(label string, b coach.Branch) string {
		return fmt.Sprintf("%s: %s. %s", label, game.Follow(r.Positions[n-1], b.Moves).Text(), b.Outcome)
	}
	return describe("With the mistake", critique.Played), describe("With the better move", critique.Best)
}

// MoveInSentence is [Review.Notation] for use in a sentence: see [explain.MoveInSentence].
func (r *Review) MoveInSentence(n int) string {
	return explain.MoveInSentence(r.Positions[n-1], r.Moves[n-1])
}

// Correction says what was wrong with the last move of a lesson, without marking the game as
// helped. It returns "" unless the move is proved to be a mistake even if the player continues its
// slide, or the slide has to be reversed.
func Correction(s *solver.Solver, a *attempt.Attempt) string {
	if !course.IsLesson(a.Level) || a.Count() == 0 || a.Solved() {
		return ""
	}
	if a.Hints.FollowsMethod() {
		return methodCorrection(a)
	}
	review := newReview(s, a.Game().Recent(1), a)
	if m, isMistake := review.Mistake(1); isMistake { // a lesson is small, so its kind is quick to find
		classified, _ := explain.NewClassifier(s.Known).Classify(m.Before, m.Move)
		return fmt.Sprintf("That cost %s. %s", prose.Moves(m.Cost), explain.CritiqueOf(classified).Wrong)
	}
	if a.Continuation().Reverses {
		return "That is a good vehicle to move, but it went the wrong way, or too far."
	}
	return ""
}

// methodCorrection is [Correction] for a lesson on the method. The one thing that
// the method forbids is to move a finished piece.
func methodCorrection(a *attempt.Attempt) string {
	last := a.Game().Recent(1)
	if !slices.Contains(explain.Method(last.Positions[0]).Steps[0].Sketch.Locked, last.Moves[0].From) {
		return ""
	}
	return "That piece was finished, and the method never needs to move it again."
}

// Worst says in one sentence what the costliest mistake was, or returns "".
func (r *Review) Worst() string {
	n := r.Costliest()
	if n == 0 {
		return ""
	}
	cost, _ := r.Cost(n)
	text := fmt.Sprintf("Your costliest mistake was move %d, %s, which lost %s", n, r.MoveInSentence(n), prose.Moves(cost))
	if kind, known := r.Kind(n); known {
		text += ": it " + kind.Did
	}
	return text + "."
}
