// Package drill makes drills: short positions in which the most tempting move is a mistake of a
// chosen kind. It also says what a lesson is. Each puzzle supplies its [Topic]s.
package drill

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"budge/game"
	"budge/internal/explain"
	"budge/solver"
)

// A Topic is one kind of mistake in one puzzle, with what is needed to teach it.
type Topic struct {
	Puzzle string
	Kind   explain.MistakeKind
	Lesson Lesson
	// Appeal scores how good a legal move looks at a glance. Only the order of the scores matters.
	Appeal func(game.Position, game.Move) int
	// Candidates makes random positions that need about so many moves.
	Candidates func(ctx context.Context, s *solver.Solver, r *rand.Rand, moves int) (Batch, error)
	// MinMoves and MaxMoves bound the moves that a drill needs. They are few enough to work out.
	MinMoves, MaxMoves int
	// Share is the part of people's mistakes that are of this kind, or 0 if that is not measured.
	Share float64
}

// Info returns the kind's title and meaning.
func (t Topic) Info() explain.KindInfo {
	info, _ := explain.InfoOf(t.Puzzle, t.Kind)
	return info
}

// A Drill is a position, with the mistake that it invites.
type Drill struct {
	Position game.Position
	Left     int               // the moves that it needs
	Tempting []explain.Mistake // the moves that look best; as a rule there is one
}

// A Batch is some positions to look for a drill in.
type Batch struct {
	Positions []game.Position
	// Solve returns the exact answer for any of them, and for any position that moves lead to.
	Solve func(game.Position) solver.Answer
}

const (
	// Short positions of the knights and the garden are few. After batchesPerLength
	// batches without a new drill they have nearly run out, so one more move is allowed.
	batchesPerLength = 400
	// maxExtraMoves ends a search that finds nothing.
	maxExtraMoves = 10
	// maxRightShare is the largest part of the legal moves that may be optimal, so that a guess is usually wrong.
	maxRightShare = 0.34
)

// Make returns a random drill for whose position isNew is true.
func (t Topic) Make(ctx context.Context, s *solver.Solver, r *rand.Rand, isNew func(game.Position) bool) (Drill, error) {
	for tries := range batchesPerLength * maxExtraMoves {
		moves := t.MinMoves + r.IntN(t.MaxMoves-t.MinMoves+1) + tries/batchesPerLength
		batch, err := t.Candidates(ctx, s, r, moves)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Drill{}, err
		}
		for _, p := range batch.Positions {
			if d, ok := t.drillAt(p, batch.Solve); ok && d.Left >= t.MinMoves && isNew(p) {
				return d, ctx.Err()
			}
		}
	}
	return Drill{}, fmt.Errorf("no new drill of the kind %q was found", t.Kind)
}

// drillAt reports whether a position is a drill: every move that looks best is a mistake of
// the topic's kind, the coach can say why, and few moves are right.
func (t Topic) drillAt(p game.Position, solve func(game.Position) solver.Answer) (Drill, bool) {
	classifier := explain.NewClassifier(solve)
	d := Drill{Position: p}
	for _, m := range MostAppealing(p, t.Appeal) {
		mistake, ok := classifier.Classify(p, m)
		if !ok || mistake.Kind != t.Kind || explain.CritiqueOf(mistake).NoShortReason {
			return Drill{}, false
		}
		d.Tempting = append(d.Tempting, mistake)
	}
	d.Left = len(d.Tempting[0].Best)
	moves, right := p.Moves(), 0
	for _, m := range moves {
		if next, _ := p.Apply(m); solve(next).AtLeast < d.Left {
			right++
		}
	}
	return d, float64(right) <= maxRightShare*float64(len(moves))
}

// MostAppealing returns the legal moves that share the highest appeal.
func MostAppealing(p game.Position, appealOf func(game.Position, game.Move) int) (moves []game.Move) {
	highest := math.MinInt
	for _, m := range p.Moves() {
		switch appeal := appealOf(p, m); {
		case appeal > highest:
			highest = appeal
			moves = []game.Move{m}
		case appeal == highest:
			moves = append(moves, m)
		}
	}
	return moves
}
