// Package knightssearch is the knights' engine. It chooses between the two searches of
// package solver/knights: IDA* near the goal, and the table of all positions elsewhere.
package knightssearch

import (
	"context"

	"budge/game"
	rules "budge/game/knights"
	"budge/solver/internal/engine"
	"budge/solver/internal/table"
	"budge/solver/knights"
)

// maxWithoutTable is how many moves are searched before the table is needed.
const maxWithoutTable = 14

// An Engine is the knights puzzle's [engine.Engine].
type Engine struct{ table *table.Table }

// New returns an engine, and registers its table.
func New(tables *table.Registry) Engine {
	return Engine{tables.Add(&table.Table{
		Name: rules.Name, Version: 1, Size: knights.TableSize,
		Build: func(progress func(float64)) []byte { return knights.BuildTable(progress) },
	})}
}

// Lookup answers exactly once the table is in memory.
func (e Engine) Lookup(p game.Position) engine.Answer {
	if t := knights.Table(e.table.Peek()); t != nil {
		return engine.Optimal(t.Line(p.(rules.Position)))
	}
	return engine.Answer{}
}

// Search tries IDA*, and loads or builds the table only if the goal is too far for that.
func (e Engine) Search(ctx context.Context, q *engine.Query) error {
	limit := maxWithoutTable
	if q.MaxMoves > 0 {
		limit = min(limit, q.MaxMoves)
	}
	line, atLeast := knights.Near(q.Position.(rules.Position), limit)
	q.Improve(engine.Answer{AtLeast: atLeast, Line: line})
	if q.Settled() {
		return nil
	}
	_, err := e.table.Get(ctx)
	q.Improve(e.Lookup(q.Position))
	return err
}
