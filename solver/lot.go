package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"budge/game"
	rules "budge/game/lot"
	"budge/solver/lot"
)

// lotEngine keeps the graph of the last lot studied.
type lotEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lot.Graph]
}

func (e *lotEngine) recall(p game.Position) Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p.(rules.Position)); ok {
			return optimal(line)
		}
	}
	return Answer{}
}

func (e *lotEngine) search(ctx context.Context, q *query) error {
	p := q.position.(rules.Position)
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
