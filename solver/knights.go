package solver

import (
	"context"

	"budge/game"
	rules "budge/game/knights"
	"budge/solver/internal/table"
	"budge/solver/knights"
)

// knightsWithoutTable is how many moves are searched before the table is needed.
const knightsWithoutTable = 14

type knightsEngine struct{ table *table.Table }

func newKnightsEngine(c *Cache) knightsEngine {
	return knightsEngine{c.add(&table.Table{
		Name: rules.Name, Version: 1, Size: knights.TableSize,
		Build: func(progress func(float64)) []byte { return knights.BuildTable(progress) },
	})}
}

func (e knightsEngine) recall(p game.Position) Answer {
	if t := knights.Table(e.table.Peek()); t != nil {
		return optimal(t.Line(p.(rules.Position)))
	}
	return Answer{}
}

func (e knightsEngine) search(ctx context.Context, q *query) error {
	limit := knightsWithoutTable
	if q.most > 0 {
		limit = min(limit, q.most)
	}
	line, atLeast := knights.Near(q.position.(rules.Position), limit)
	if q.learn(Answer{AtLeast: atLeast, Line: line}); q.settled() {
		return nil
	}
	_, err := e.table.Get(ctx)
	q.learn(e.recall(q.position))
	return err
}
