package solver

import (
	"context"

	"budge/game"
)

// An engine is the search for one puzzle. It is never asked about a won position.
type engine interface {
	// Lookup returns what is known of p without a search. It takes microseconds.
	Lookup(p game.Position) Answer
	// Search improves q's answer until q is settled or the memory cap is reached.
	// It returns an error if it had to stop for another reason.
	Search(ctx context.Context, q *query) error
}

// A query is a search in progress: a position, and the best answer for it so far.
type query struct {
	Answer
	Position game.Position
	// MaxMoves, if not zero, settles the query once more moves are proved necessary.
	MaxMoves int
	// InPlay says that queries about nearby positions will follow.
	InPlay bool
	// MayFindNoLine is set by an engine that cannot promise a first line soon. A
	// time limit then stops the search even if it has no line.
	MayFindNoLine bool
	// Report is called with the answer after each call of [Query.Improve].
	Report func(Answer)
}

// Improve merges a into the query's answer, and reports the result.
func (q *query) Improve(a Answer) {
	q.Answer = q.merge(a)
	q.Report(q.Answer)
}

// Settled reports whether the search can stop.
func (q *query) Settled() bool {
	overLimit := q.MaxMoves > 0 && q.AtLeast > q.MaxMoves
	return q.Exact() || overLimit
}
