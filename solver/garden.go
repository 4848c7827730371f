package solver

import (
	"context"

	"budge/game"
	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/bidirectional"
	"budge/solver/internal/gardensearch/ida"
	"budge/solver/internal/table"
)

const (
	// A round of the proof goes without the table if it is for this few moves,
	// or if the round before it took less than this effort.
	gardenWithoutTable = 20
	smallEffort        = 2_000

	// A round goes from both ends once one of IDA* has taken this effort, or if it
	// is for this many moves more than the table's bound. Below that, IDA* is faster.
	largeEffort = 15_000
	wideGap     = 8

	firstBeam     = 300 // finds a line in about 2 ms
	widestBeam    = 60_000
	nodesPerWidth = 4_000 // of a round from both ends: its beam takes about a sixth as long
	longestLine   = 110   // where a beam gives up: about twice what a shuffle needs
)

type gardenEngine struct{ table *table.Table }

func newGardenEngine(c *Cache) gardenEngine {
	return gardenEngine{c.add(&table.Table{
		Name: rules.Name, Version: 1, Size: ida.TableSize,
		Build: func(progress func(float64)) []byte { return ida.BuildTable(progress) },
	})}
}

func (e gardenEngine) recall(p game.Position) Answer {
	return Answer{AtLeast: ida.Bound(p.(rules.Position), e.table.Peek())}
}

// search closes in from both sides. Rounds raise the lower bound two moves at a
// time, and beams shorten the line. If a beam finds an optimal line, the last
// round, which costs far more than all the others together, is not needed.
//
// The step of two is sound because AtLeast always has the parity of the true
// distance: Bound gives it that, and a neighbour's bound less one keeps it.
func (e gardenEngine) search(ctx context.Context, q *query) error {
	g := gardenSearch{query: q, start: q.position.(rules.Position), table: e.table.Peek()}
	if q.AtLeast > ida.Bound(g.start, g.table)+2 {
		g.effort = smallEffort // the cheap rounds were done for a position nearby
	}
	for !q.settled() {
		needsTable := g.table == nil && q.AtLeast > gardenWithoutTable && g.effort >= smallEffort
		// A beam is worth about a seventh of the time that the next round will take.
		width := beamWidth(g.effort / 100)
		var err error
		switch {
		case g.effort >= smallEffort && (g.worthTrying(width) || q.most == 0 && q.Line == nil && needsTable):
			err = g.shorten(ctx, max(width, 2*g.width))
		case needsTable:
			g.table, err = e.table.Get(ctx)
			q.learn(e.recall(g.start))
		case g.table != nil && (g.effort >= largeEffort || q.AtLeast >= ida.Bound(g.start, g.table)+wideGap):
			err = g.fromBothEnds(ctx)
		default:
			err = g.fromTheStart(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A gardenSearch is a query about a garden, and what has been spent on it.
type gardenSearch struct {
	*query
	start  rules.Position
	table  ida.Table // or nil
	effort int       // of the last round of IDA*
	width  int       // of the last beam
}

func beamWidth(wanted int) int { return min(max(wanted, firstBeam), widestBeam) }

// worthTrying reports whether a beam has a fair chance to do better than the last.
func (g *gardenSearch) worthTrying(width int) bool { return g.most == 0 && width > 2*g.width }

func (g *gardenSearch) shorten(ctx context.Context, width int) error {
	moves := longestLine
	if g.Line != nil {
		moves = min(moves, len(g.Line)-2)
	}
	g.width = width
	line, err := ida.Beam(ctx, g.start, moves, width, g.table, ida.BySpread)
	g.learn(Answer{Line: line})
	return err
}

func (g *gardenSearch) fromTheStart(ctx context.Context) error {
	line, effort, err := ida.Within(ctx, g.start, g.AtLeast, g.table)
	if err != nil {
		return err
	}
	g.effort = effort
	g.endRound(line)
	return nil
}

// fromBothEnds runs a round, unless a beam at a fraction of its cost makes it needless.
func (g *gardenSearch) fromBothEnds(ctx context.Context) error {
	round, err := bidirectional.Prepare(ctx, g.start, g.AtLeast)
	if err != nil {
		return err
	}
	if width := beamWidth(round.Size() / nodesPerWidth); g.worthTrying(width) {
		err = g.shorten(ctx, width)
	}
	if err != nil || g.settled() {
		return err
	}
	line, err := round.Run(ctx)
	if err != nil {
		return err
	}
	g.endRound(line)
	return nil
}

// endRound takes the result of a search for a line of AtLeast moves.
func (g *gardenSearch) endRound(line []game.Move) {
	if line == nil {
		g.learn(Answer{AtLeast: g.AtLeast + 2})
		return
	}
	g.learn(Answer{Line: line})
}
