package solver

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/lot"
	rules "budge/game/lot"
	"budge/solver/lotsearch"
)

// This file is the lot's engine. A classic 6×6 lot is solved by breadth-first search. Any other goes to the portfolio.

// An lotEngine is the lot's [engine.Engine]. It hands each lot to the search that suits it.
type lotEngine struct {
	classic classicEngine
	other   anySizeEngine
}

// newLotEngine returns an engine whose searches of large lots share a memory budget.
func newLotEngine(budget *lotsearch.Budget) *lotEngine {
	return &lotEngine{other: anySizeEngine{budget: budget}}
}

// Lookup answers from the graph of the last lot played, if p is in it.
func (e *lotEngine) Lookup(p game.Position) Answer {
	if rules.IsClassic(p) {
		return e.classic.Lookup(p.(rules.Position))
	}
	return e.other.Lookup(p)
}

// Search solves the query's lot. In play it also builds the lot's graph, if that is small.
func (e *lotEngine) Search(ctx context.Context, q *query) error {
	if rules.IsClassic(q.Position) {
		return e.classic.Search(ctx, q.Position.(rules.Position), q)
	}
	return e.other.Search(ctx, q)
}

// classicEngine keeps the graph of the last lot studied.
type classicEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lotsearch.ClassicGraph]
}

func (e *classicEngine) Lookup(p rules.Position) Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p); ok {
			return optimal(line)
		}
	}
	return Answer{}
}

func (e *classicEngine) Search(ctx context.Context, p rules.Position, q *query) error {
	if !q.InPlay {
		line, err := lotsearch.ShortestClassic(ctx, p)
		if err == nil {
			q.Improve(optimal(line))
		}
		return err
	}
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if !e.Lookup(p).Exact() {
		g, err := lotsearch.ExploreClassic(ctx, p, 0)
		if err != nil {
			return err
		}
		e.graph.Store(g)
	}
	q.Improve(e.Lookup(p))
	return nil
}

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
	budget *lotsearch.Budget
	graph  atomic.Pointer[lotsearch.Graph]

	exploring sync.Mutex         // guards the rest
	account   *lotsearch.Account // holds the graph
	tooLarge  *lotsearch.Space   // the last lot that could not be listed
	exceeded  int                // and the limit that it passed
}

func (e *anySizeEngine) Lookup(p game.Position) Answer {
	l := lot.Of(p)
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

func (e *anySizeEngine) Search(ctx context.Context, q *query) error {
	defer e.budget.ReleaseGarbage()
	q.MayFindNoLine = true
	q.Report(q.Answer)
	sp := lotsearch.NewSpace(lot.Of(q.Position))
	known := lotsearch.Bounds{AtLeast: q.AtLeast, Line: sp.Slides(q.Line)}
	result := runPortfolio(ctx, sp, e.budget, known, func(f lotsearch.Bounds) bool {
		q.Improve(Answer{AtLeast: f.AtLeast, Line: sp.Moves(sp.Start, f.Line), Trapped: f.Trapped})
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
func (e *anySizeEngine) explore(ctx context.Context, p game.Position, sp *lotsearch.Space, limit int) {
	if !e.exploring.TryLock() {
		return
	}
	defer e.exploring.Unlock()
	if e.Lookup(p).Exact() {
		return
	}
	if limit < 2*e.exceeded {
		if _, same := e.tooLarge.StateOf(lot.Of(p)); same {
			return
		}
	}
	account := e.budget.OpenBulk()
	g, err := lotsearch.Explore(ctx, sp, limit, account)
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

// ErrTooLarge says that a lot has too many positions to enumerate.
var ErrTooLarge = errors.New("the lot has too many positions to try them all")

// HardestLot returns the start that needs the most moves, of those that sliding
// can reach from a lot of any size, and that number of moves. It is p itself if
// none is harder, or if p is trapped, which counts as 0 moves.
//
// It lists the positions, and fails with [ErrTooLarge] beyond limit of them or
// at the memory cap. A million take about a second. The choice among equally
// hard starts is the same in every release.
func (s *Solver) HardestLot(ctx context.Context, p game.Position, limit int) (hardest game.Position, moves int, err error) {
	defer s.budget.ReleaseGarbage()
	account := s.budget.OpenBulk()
	defer account.Close()
	sp := lotsearch.NewSpace(lot.Of(p))
	g, err := lotsearch.Explore(ctx, sp, limit, account)
	if errors.Is(err, lotsearch.ErrTooLarge) || errors.Is(err, lotsearch.ErrFull) {
		return p, 0, ErrTooLarge
	}
	if err != nil {
		return p, 0, err
	}
	state, moves := g.Hardest()
	line, _ := g.Line(sp.Start)
	switch {
	case moves < 0:
		return p, 0, nil
	case moves <= max(len(line), 1): // a car at the edge still has to drive out
		return p, max(moves, 1), nil
	}
	hardest, err = sp.Lot(state).Position()
	return hardest, moves, err
}
