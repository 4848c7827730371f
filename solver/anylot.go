package solver

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/internal/anylot"
	"budge/solver/internal/memory"
	"budge/solver/internal/yard"
)

// fewPositions is how many a lot may have for play to list them all at once.
const fewPositions = 150_000

// anyLotEngine searches the lots that are not classic. It keeps the graph of
// the last one studied that has few positions.
type anyLotEngine struct {
	budget *memory.Budget
	graph  atomic.Pointer[yard.Graph]

	exploring sync.Mutex      // two questions about one level share one exploration
	account   *memory.Account // holds the graph
	tooLarge  *yard.Yard      // the last lot that could not be listed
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
	y := yard.New(anylot.Of(q.position))
	if q.studying {
		e.explore(ctx, q.position, y)
		q.learn(e.recall(q.position))
	}
	account := e.budget.Open()
	defer account.Close()
	s, err := yard.NewSearch(y, account)
	for err == nil && !q.settled() {
		if !s.Trapped {
			err = s.Round(ctx)
		}
		q.learn(Answer{AtLeast: s.AtLeast, Line: y.Moves(y.Start, s.Line), Trapped: s.Trapped})
	}
	if errors.Is(err, memory.ErrFull) {
		return nil
	}
	return err
}

// explore lists the positions of a lot, unless that is done or they are too many.
func (e *anyLotEngine) explore(ctx context.Context, p game.Position, y *yard.Yard) {
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if e.recall(p).Exact() {
		return
	}
	if e.tooLarge != nil {
		if _, same := e.tooLarge.StateOf(anylot.Of(p)); same {
			return
		}
	}
	account := e.budget.Open()
	g, err := yard.Explore(ctx, y, fewPositions, account)
	if err != nil {
		account.Close()
		if ctx.Err() == nil {
			e.tooLarge = y
		}
		return
	}
	e.graph.Store(g)
	if e.account != nil {
		e.account.Close()
	}
	e.account = account
}
