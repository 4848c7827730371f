package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/anylot"
	rules "budge/game/lot"
	"budge/solver/lot"
)

// lotEngine hands each lot to the search that suits it.
type lotEngine struct {
	classic classicEngine
	other   anyLotEngine
}

// asClassic returns a classic lot under names that its search can hold. Moves mean the same in both.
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

func (e *lotEngine) recall(p game.Position) Answer {
	if classic, ok := asClassic(p); ok {
		return e.classic.recall(classic)
	}
	return e.other.recall(p)
}

func (e *lotEngine) search(ctx context.Context, q *query) error {
	if classic, ok := asClassic(q.position); ok {
		return e.classic.search(ctx, classic, q)
	}
	return e.other.search(ctx, q)
}

// classicEngine keeps the graph of the last lot studied.
type classicEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lot.Graph]
}

func (e *classicEngine) recall(p rules.Position) Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p); ok {
			return optimal(line)
		}
	}
	return Answer{}
}

func (e *classicEngine) search(ctx context.Context, p rules.Position, q *query) error {
	if !q.studying {
		line, err := lot.Shortest(ctx, p)
		if err == nil {
			q.learn(optimal(line))
		}
		return err
	}
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if !e.recall(p).Exact() {
		g, err := lot.Explore(ctx, p, 0)
		if err != nil {
			return err
		}
		e.graph.Store(g)
	}
	q.learn(e.recall(p))
	return nil
}
