package lotsearch

import (
	"context"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/anylot"
	"budge/solver/internal/engine"
	"budge/solver/internal/lotsearch/portfolio"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// In play, a lot's positions are all enumerated, so that later queries need no search. The
// limit on their number lies between these two, and is higher for a lot that took a search
// of many states.
const (
	fewPositions  = 150_000
	manyPositions = 3_000_000
)

// anySizeEngine searches the lots that are not classic. It keeps the graph of
// the last one studied that has few positions.
type anySizeEngine struct {
	budget *memory.Budget
	graph  atomic.Pointer[states.Graph]

	exploring sync.Mutex      // guards the rest
	account   *memory.Account // holds the graph
	tooLarge  *states.Space   // the last lot that could not be listed
	exceeded  int             // and the limit that it passed
}

func (e *anySizeEngine) Lookup(p game.Position) engine.Answer {
	l := anylot.Of(p)
	if l.ToExit() == 0 {
		return engine.Optimal([]game.Move{l.Slide(l.Vehicles[0], l.Exit.Sign())})
	}
	g := e.graph.Load()
	if g == nil {
		return engine.Answer{}
	}
	s, ok := g.StateOf(l)
	if !ok {
		return engine.Answer{}
	}
	line, ok := g.Line(s)
	if !ok {
		return engine.Answer{}
	}
	return engine.Optimal(g.Moves(s, line))
}

func (e *anySizeEngine) Search(ctx context.Context, q *engine.Query) error {
	defer e.budget.ReleaseGarbage()
	q.MayFindNoLine = true
	q.Report(q.Answer)
	sp := states.New(anylot.Of(q.Position))
	known := states.Bounds{AtLeast: q.AtLeast, Line: sp.Slides(q.Line)}
	result := portfolio.Run(ctx, sp, e.budget, known, func(f states.Bounds) bool {
		q.Improve(engine.Answer{AtLeast: f.AtLeast, Line: sp.Moves(sp.Start, f.Line), Trapped: f.Trapped})
		return q.Settled()
	})
	if q.InPlay && q.Exact() {
		// Where a search of states has won, the next one will too, so it pays to list more of them.
		e.explore(ctx, q.Position, sp, min(max(20*result.StatesVisited, fewPositions), manyPositions))
	}
	if q.Settled() {
		return nil
	}
	return ctx.Err()
}

// explore lists the positions of a lot, unless that is done or they are more than limit.
func (e *anySizeEngine) explore(ctx context.Context, p game.Position, sp *states.Space, limit int) {
	if !e.exploring.TryLock() {
		return
	}
	defer e.exploring.Unlock()
	if e.Lookup(p).Exact() {
		return
	}
	if limit < 2*e.exceeded {
		if _, same := e.tooLarge.StateOf(anylot.Of(p)); same {
			return
		}
	}
	account := e.budget.OpenBulk()
	g, err := states.Explore(ctx, sp, limit, account)
	if err != nil {
		account.Close()
		if ctx.Err() == nil {
			e.tooLarge, e.exceeded = sp, limit
		}
		return
	}
	e.graph.Store(g)
	if e.account != nil {
		e.account.Close()
	}
	e.account = account
}
