package solver

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver/knightssearch"
	"budge/solver/lotsearch"
)

// classicEngine solves the classic 6×6 lots by breadth-first search. It keeps the graph of the last lot studied.
type classicEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lotsearch.ClassicGraph]
}

func (e *classicEngine) Lookup(p game.Position) Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p.(lot.Position)); ok {
			return optimal(line)
		}
	}
	return Answer{}
}

func (e *classicEngine) Search(ctx context.Context, q *query) error {
	p := q.Position.(lot.Position)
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

// anySizeEngine gives the lots that are not classic to the portfolio. It keeps the graph of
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
	if g := e.graph.Load(); g != nil {
		if s, ok := g.StateOf(l); ok {
			if line, ok := g.Line(s); ok {
				return optimal(g.Moves(s, line))
			}
		}
	}
	return Answer{}
}

func (e *anySizeEngine) Search(ctx context.Context, q *query) error {
	defer e.budget.ReleaseGarbage()
	sp := lotsearch.NewSpace(lot.Of(q.Position))
	known := lotsearch.Bounds{AtLeast: q.AtLeast, Line: sp.Slides(q.Line)}
	_, states := runPortfolio(ctx, sp, e.budget, known, func(f lotsearch.Bounds) bool {
		q.Improve(Answer{AtLeast: f.AtLeast, Line: sp.Moves(sp.Start, f.Line), Trapped: f.Trapped})
		return q.Settled()
	})
	if q.InPlay && q.Exact() {
		// Where a search of states has won, the next one will too, so it pays to list more of them.
		e.explore(ctx, q.Position, sp, min(max(20*states, fewPositions), manyPositions))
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
	defer s.anySize.budget.ReleaseGarbage()
	account := s.anySize.budget.OpenBulk()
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

// knightsWithoutTable is how many moves are searched before the table is needed.
const knightsWithoutTable = 14

type knightsEngine struct{ table *table }

// Lookup answers exactly once the table is in memory.
func (e knightsEngine) Lookup(p game.Position) Answer {
	if t := knightssearch.Table(e.table.Peek()); t != nil {
		return optimal(t.Line(p.(knights.Position)))
	}
	return Answer{}
}

// Search tries IDA*, and loads or builds the table only if the goal is too far for that.
func (e knightsEngine) Search(ctx context.Context, q *query) error {
	limit := knightsWithoutTable
	if q.MaxMoves > 0 {
		limit = min(limit, q.MaxMoves)
	}
	line, atLeast := knightssearch.Near(q.Position.(knights.Position), limit)
	q.Improve(Answer{AtLeast: atLeast, Line: line})
	if q.Settled() {
		return nil
	}
	_, err := e.table.Get(ctx)
	q.Improve(e.Lookup(q.Position))
	return err
}
