// Package gardensearch is the garden's engine. It schedules the searches of packages ida
// and bidirectional.
//
// A round is a complete search for a line of one length. If it finds none, it raises the
// lower bound. Its effort is the number of nodes that it expands.
package gardensearch

import (
	"context"

	"budge/game"
	rules "budge/game/garden"
	"budge/solver/internal/engine"
	"budge/solver/internal/gardensearch/bidirectional"
	"budge/solver/internal/gardensearch/ida"
	"budge/solver/internal/table"
)

const (
	// A round needs no pattern database if it is for at most this many moves, or if the round
	// before it took less than smallEffort.
	maxWithoutTable = 20
	smallEffort     = 2_000

	// Rounds are bidirectional once one of IDA* has taken largeEffort, or once they are for
	// wideGap moves more than the heuristic's value. Below that, IDA* is faster.
	largeEffort = 15_000
	wideGap     = 8

	firstBeam     = 300 // finds a line in about 2 ms
	widestBeam    = 60_000
	nodesPerWidth = 4_000 // of a round from both ends: its beam takes about a sixth as long
	longestLine   = 110   // where a beam gives up: about twice what a shuffle needs
)

// An Engine is the garden puzzle's [engine.Engine].
type Engine struct{ table *table.Table }

// New returns an engine, and registers its table.
func New(tables *table.Registry) Engine {
	return Engine{tables.Add(&table.Table{
		Name: rules.Name, Version: 1, Size: ida.TableSize,
		Build: func(progress func(float64)) []byte { return ida.BuildTable(progress) },
	})}
}

// Lookup returns the heuristic's lower bound.
func (e Engine) Lookup(p game.Position) engine.Answer {
	return engine.Answer{AtLeast: ida.Bound(p.(rules.Position), e.table.Peek())}
}

// Search alternates rounds, which raise the lower bound by two moves, with beam searches,
// which shorten the line. If a beam finds an optimal line, the last round is not needed,
// and that one costs far more than all the others together.
//
// The step of two is sound because AtLeast always has the parity of the true distance:
// ida.Bound gives it that, and a neighbour's bound less one keeps it.
func (e Engine) Search(ctx context.Context, q *engine.Query) error {
	g := search{Query: q, start: q.Position.(rules.Position), table: e.table.Peek()}
	if q.AtLeast > ida.Bound(g.start, g.table)+2 {
		g.effort = smallEffort // the cheap rounds were done for a position nearby
	}
	for !q.Settled() {
		needsTable := g.table == nil && q.AtLeast > maxWithoutTable && g.effort >= smallEffort
		// A beam is worth about a seventh of the time that the next round will take.
		width := beamWidth(g.effort / 100)
		var err error
		switch {
		case g.effort >= smallEffort && (g.worthTrying(width) || q.MaxMoves == 0 && q.Line == nil && needsTable):
			err = g.runBeam(ctx, max(width, 2*g.width))
		case needsTable:
			g.table, err = e.table.Get(ctx)
			q.Improve(e.Lookup(g.start))
		case g.table != nil && (g.effort >= largeEffort || q.AtLeast >= ida.Bound(g.start, g.table)+wideGap):
			err = g.bidirectionalRound(ctx)
		default:
			err = g.idaRound(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A search is a query about a garden, and what has been spent on it.
type search struct {
	*engine.Query
	start  rules.Position
	table  ida.Table // or nil
	effort int       // of the last round of IDA*
	width  int       // of the last beam
}

func beamWidth(wanted int) int { return min(max(wanted, firstBeam), widestBeam) }

// worthTrying reports whether a beam has a fair chance to do better than the last.
func (g *search) worthTrying(width int) bool { return g.MaxMoves == 0 && width > 2*g.width }

func (g *search) runBeam(ctx context.Context, width int) error {
	moves := longestLine
	if g.Line != nil {
		moves = min(moves, len(g.Line)-2)
	}
	g.width = width
	line, err := ida.Beam(ctx, g.start, moves, width, g.table, ida.BySpread)
	g.Improve(engine.Answer{Line: line})
	return err
}

func (g *search) idaRound(ctx context.Context) error {
	line, effort, err := ida.Within(ctx, g.start, g.AtLeast, g.table)
	if err != nil {
		return err
	}
	g.effort = effort
	g.endRound(line)
	return nil
}

// bidirectionalRound runs a round, unless a beam at a fraction of its cost makes it needless.
func (g *search) bidirectionalRound(ctx context.Context) error {
	round, err := bidirectional.Prepare(ctx, g.start, g.AtLeast)
	if err != nil {
		return err
	}
	if width := beamWidth(round.Size() / nodesPerWidth); g.worthTrying(width) {
		err = g.runBeam(ctx, width)
	}
	if err != nil || g.Settled() {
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
func (g *search) endRound(line []game.Move) {
	if line == nil {
		g.Improve(engine.Answer{AtLeast: g.AtLeast + 2})
		return
	}
	g.Improve(engine.Answer{Line: line})
}
