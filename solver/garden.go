package solver

import (
	"context"

	"budge/game"
	rules "budge/game/garden"
	"budge/solver/garden"
	"budge/solver/internal/table"
)

const (
	// A round of the proof goes without the table if it is for this few moves,
	// or if the round before it took less than this effort.
	gardenWithoutTable = 20
	smallEffort        = 2_000

	firstBeam   = 300 // finds a line in about 2 ms
	widestBeam  = 60_000
	longestLine = 110 // where a beam gives up: about twice what a shuffle needs
)

type gardenEngine struct{ table *table.Table }

func newGardenEngine(c *Cache) gardenEngine {
	return gardenEngine{c.add(&table.Table{
		Name: rules.Name, Version: 1, Size: garden.TableSize,
		Build: func(progress func(float64)) []byte { return garden.BuildTable(progress) },
	})}
}

func (e gardenEngine) recall(p game.Position) Answer {
	return Answer{AtLeast: garden.Bound(p.(rules.Position), e.table.Peek())}
}

// search closes in from both sides. Rounds of IDA* raise the lower bound two
// moves at a time, and beams shorten the line. If a beam finds an optimal line,
// the last round, which costs far more than all the others together, is not needed.
//
// The step of two is sound because AtLeast always has the parity of the true
// distance: Bound gives it that, and a neighbour's bound less one keeps it.
func (e gardenEngine) search(ctx context.Context, q *query) error {
	p, t := q.position.(rules.Position), garden.Table(e.table.Peek())
	effort, width := 0, 0
	if q.AtLeast > garden.Bound(p, t)+2 {
		effort = smallEffort // the cheap rounds were done for a position nearby
	}
	for !q.settled() {
		needsTable := t == nil && q.AtLeast > gardenWithoutTable && effort >= smallEffort
		// A beam is worth about a seventh of the time that the next round will take.
		want := min(max(effort/100, firstBeam), widestBeam)
		var err error
		switch {
		case effort >= smallEffort && q.most == 0 && (want > 2*width || q.Line == nil && needsTable):
			width = max(want, 2*width)
			err = shorten(ctx, q, width, t)
		case needsTable:
			t, err = e.table.Get(ctx)
			q.learn(e.recall(p))
		default:
			var line []game.Move
			if line, effort, err = garden.Within(ctx, p, q.AtLeast, t); line != nil {
				q.learn(Answer{Line: line})
			} else if err == nil {
				q.learn(Answer{AtLeast: q.AtLeast + 2})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func shorten(ctx context.Context, q *query, width int, t garden.Table) error {
	moves := longestLine
	if q.Line != nil {
		moves = len(q.Line) - 2
	}
	line, err := garden.Beam(ctx, q.position.(rules.Position), min(moves, longestLine), width, t)
	q.learn(Answer{Line: line})
	return err
}
