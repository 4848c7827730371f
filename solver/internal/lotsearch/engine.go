// Package lotsearch is the lot's engine. A classic 6×6 lot is solved by breadth-first
// search, in package solver/lot. Any other goes to package portfolio, which runs the
// searches of the other packages below this one side by side.
package lotsearch

import (
	"context"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/anylot"
	rules "budge/game/lot"
	"budge/solver/internal/engine"
	"budge/solver/internal/memory"
	"budge/solver/lot"
)

// An Engine is the lot's [engine.Engine]. It hands each lot to the search that suits it.
type Engine struct {
	classic classicEngine
	other   anySizeEngine
}

// New returns an engine whose searches of large lots share a memory budget.
func New(budget *memory.Budget) *Engine { return &Engine{other: anySizeEngine{budget: budget}} }

// asClassic converts p to the 6×6 position type, if it is a classic lot in all but its
// vehicles' names. A move means the same in both types.
func asClassic(p game.Position) (rules.Position, bool) {
	if classic, ok := p.(rules.Position); ok {
		return classic, true
	}
	l := anylot.Of(p)
	if l.Rows != rules.Side || l.Cols != rules.Side {
		return rules.Position{}, false
	}
	for i := range l.Vehicles {
		l.Vehicles[i].Name = anylot.Letter(i) // the same after any move, so that one graph serves the whole game
	}
	return l.Classic()
}

// Lookup answers from the graph of the last lot played, if p is in it.
func (e *Engine) Lookup(p game.Position) engine.Answer {
	if classic, ok := asClassic(p); ok {
		return e.classic.Lookup(classic)
	}
	return e.other.Lookup(p)
}

// Search solves the query's lot. In play it also builds the lot's graph, if that is small.
func (e *Engine) Search(ctx context.Context, q *engine.Query) error {
	if classic, ok := asClassic(q.Position); ok {
		return e.classic.Search(ctx, classic, q)
	}
	return e.other.Search(ctx, q)
}

// classicEngine keeps the graph of the last lot studied.
type classicEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lot.Graph]
}

func (e *classicEngine) Lookup(p rules.Position) engine.Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p); ok {
			return engine.Optimal(line)
		}
	}
	return engine.Answer{}
}

func (e *classicEngine) Search(ctx context.Context, p rules.Position, q *engine.Query) error {
	if !q.InPlay {
		line, err := lot.Shortest(ctx, p)
		if err == nil {
			q.Improve(engine.Optimal(line))
		}
		return err
	}
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if !e.Lookup(p).Exact() {
		g, err := lot.Explore(ctx, p, 0)
		if err != nil {
			return err
		}
		e.graph.Store(g)
	}
	q.Improve(e.Lookup(p))
	return nil
}
