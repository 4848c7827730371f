package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/anylot"
	"budge/solver/internal/lotsearch/portfolio"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// Play lists all the positions of a lot that has few, and of one that has many if they are slow to search.
const (
	fewPositions  = 150_000
	manyPositions = 3_000_000
)

// anyLotEngine searches the lots that are not classic. It keeps the graph of
// the last one studied that has few positions.
type anyLotEngine struct {
	budget *memory.Budget
	graph  atomic.Pointer[states.Graph]

	exploring sync.Mutex      // guards the rest
	account   *memory.Account // holds the graph
	tooLarge  *states.Yard    // the last lot that could not be listed
	exceeded  int             // and the limit that it passed
}

func (e *anyLotEngine) recall(p game.Position) Answer {
	l := anylot.Of(p)
	if l.ToExit() == 0 {
		return optimal([]game.Move{l.Slide(l.Vehicles[0], l.Exit.Sign())})
	}
	g := e.graph.Load()
	if g == nil {
		return Answer{}
	}
	s, ok := g.StateOf(l)
	if !ok {
		return Answer{}
	}
	line, ok := g.Line(s)
	if !ok {
		return Answer{}
	}
	return optimal(g.Moves(s, line))
}

func (e *anyLotEngine) search(ctx context.Context, q *query) error {
	defer e.budget.Tidy()
	q.openEnded = true
	q.report(q.Answer)
	y := states.New(anylot.Of(q.position))
	known := states.Finding{AtLeast: q.AtLeast, Line: y.Slides(q.Line)}
	result := portfolio.Run(ctx, y, e.budget, known, func(f states.Finding) bool {
		q.learn(Answer{AtLeast: f.AtLeast, Line: y.Moves(y.Start, f.Line), Trapped: f.Trapped})
		return q.settled()
	})
	if q.studying && q.Exact() {
		// Where a search of states has won, the next one will too, so it pays to list more of them.
		e.explore(ctx, q.position, y, min(max(20*result.Dense, fewPositions), manyPositions))
	}
	if q.settled() {
		return nil
	}
	return ctx.Err()
}

// explore lists the positions of a lot, unless that is done or they are more than limit.
func (e *anyLotEngine) explore(ctx context.Context, p game.Position, y *states.Yard, limit int) {
	if !e.exploring.TryLock() {
		return
	}
	defer e.exploring.Unlock()
	if e.recall(p).Exact() {
		return
	}
	if limit < 2*e.exceeded {
		if _, same := e.tooLarge.StateOf(anylot.Of(p)); same {
			return
		}
	}
	account := e.budget.OpenBulk()
	g, err := states.Explore(ctx, y, limit, account)
	if err != nil {
		account.Close()
		if ctx.Err() == nil {
			e.tooLarge, e.exceeded = y, limit
		}
		return
	}
	e.graph.Store(g)
	if e.account != nil {
		e.account.Close()
	}
	e.account = account
}
