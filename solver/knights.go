package solver

import (
	"context"

	"budge/game"
	rules "budge/game/knights"
	"budge/solver/knightssearch"
)

// knightsWithoutTable is how many moves are searched before the table is needed.
const knightsWithoutTable = 14

// An knightsEngine is the knights puzzle's [engine.Engine].
type knightsEngine struct{ table *table }

// newKnightsEngine returns an engine, and registers its table.
func newKnightsEngine(cache *Cache) knightsEngine {
	return knightsEngine{cache.add(&table{
		Name: rules.Name, Version: 1, Size: knightssearch.TableSize,
		Build: func(progress func(float64)) []byte { return knightssearch.BuildTable(progress) },
	})}
}

// Lookup answers exactly once the table is in memory.
func (e knightsEngine) Lookup(p game.Position) Answer {
	if t := knightssearch.Table(e.table.Peek()); t != nil {
		return optimal(t.Line(p.(rules.Position)))
	}
	return Answer{}
}

// Search tries IDA*, and loads or builds the table only if the goal is too far for that.
func (e knightsEngine) Search(ctx context.Context, q *query) error {
	limit := knightsWithoutTable
	if q.MaxMoves > 0 {
		limit = min(limit, q.MaxMoves)
	}
	line, atLeast := knightssearch.Near(q.Position.(rules.Position), limit)
	q.Improve(Answer{AtLeast: atLeast, Line: line})
	if q.Settled() {
		return nil
	}
	_, err := e.table.Get(ctx)
	q.Improve(e.Lookup(q.Position))
	return err
}
