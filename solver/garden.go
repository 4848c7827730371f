package solver

import (
	"context"

	"budge/game"
	"budge/game/garden"
	"budge/solver/gardensearch"
)

// This file is the garden's engine. It schedules the searches of package gardensearch.
//
// A round is a complete search for a line of one length. If it finds none, it raises the
// lower bound. Its effort is the number of nodes that it expands.

const (
	// A round needs no pattern database if it is for at most this many moves, or if the round
	// before it took less than smallEffort.
	gardenWithoutTable = 20
	smallEffort        = 2_000

	// Rounds are bidirectional once one of IDA* has taken largeEffort, or once they are for
	// wideGap moves more than the heuristic's value. Below that, IDA* is faster.
	largeEffort = 15_000
	wideGap     = 8

	firstBeam     = 300 // finds a line in about 2 ms
	widestBeam    = 60_000
	nodesPerWidth = 4_000 // of a round from both ends: its beam takes about a sixth as long
	longestLine   = 110   // where a beam gives up: about twice what a shuffle needs
)

type gardenEngine struct{ table *table }

// Lookup returns the heuristic's lower bound.
func (e gardenEngine) Lookup(p game.Position) Answer {
	return Answer{AtLeast: gardensearch.Bound(p.(garden.Position), e.table.Peek())}
}

// Search alternates rounds, which raise the lower bound by two moves, with beam searches,
// which shorten the line. If a beam finds an optimal line, the last round is not needed,
// and that one costs far more than all the others together.
//
// The step of two is sound because AtLeast always has the parity of the true distance:
// gardensearch.Bound gives it that, and a neighbour's bound less one keeps it.
func (e gardenEngine) Search(ctx context.Context, q *query) error {
	g := gardenSearch{query: q, start: q.Position.(garden.Position), table: e.table.Peek()}
	if q.AtLeast > gardensearch.Bound(g.start, g.table)+2 {
		g.effort = smallEffort // the cheap rounds were done for a position nearby
	}
	for !q.Settled() {
		needsTable := g.table == nil && q.AtLeast > gardenWithoutTable && g.effort >= smallEffort
		// A beam is worth about a seventh of the time that the next round will take.
		width := beamWidth(g.effort / 100)
		var err error
		switch {
		case g.effort >= smallEffort && (g.worthTrying(width) || q.MaxMoves == 0 && q.Line == nil && needsTable):
			err = g.runBeam(ctx, max(width, 2*g.width))
		case needsTable:
			g.table, err = e.table.Get(ctx)
			q.Improve(e.Lookup(g.start))
		case g.table != nil && (g.effort >= largeEffort || q.AtLeast >= gardensearch.Bound(g.start, g.table)+wideGap):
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

// A gardenSearch is a query about a garden, and what has been spent on it.
type gardenSearch struct {
	*query
	start  garden.Position
	table  gardensearch.Table // or nil
	effort int                // of the last round of IDA*
	width  int                // of the last beam
}

func beamWidth(wanted int) int { return min(max(wanted, firstBeam), widestBeam) }

// worthTrying reports whether a beam has a fair chance to do better than the last.
func (g *gardenSearch) worthTrying(width int) bool { return g.MaxMoves == 0 && width > 2*g.width }

func (g *gardenSearch) runBeam(ctx context.Context, width int) error {
	moves := longestLine
	if g.Line != nil {
		moves = min(moves, len(g.Line)-2)
	}
	g.width = width
	line, err := gardensearch.Beam(ctx, g.start, moves, width, g.table)
	g.Improve(Answer{Line: line})
	return err
}

func (g *gardenSearch) idaRound(ctx context.Context) error {
	line, effort, err := gardensearch.Within(ctx, g.start, g.AtLeast, g.table)
	g.effort = effort
	return g.endRound(line, err)
}

// bidirectionalRound runs a round, unless a beam at a fraction of its cost makes it needless.
func (g *gardenSearch) bidirectionalRound(ctx context.Context) error {
	round, err := gardensearch.Prepare(ctx, g.start, g.AtLeast)
	if err != nil {
		return err
	}
	if width := beamWidth(round.Size() / nodesPerWidth); g.worthTrying(width) {
		err = g.runBeam(ctx, width)
	}
	if err != nil || g.Settled() {
		return err
	}
	return g.endRound(round.Run(ctx))
}

// endRound takes the result of a search for a line of AtLeast moves.
func (g *gardenSearch) endRound(line []game.Move, err error) error {
	switch {
	case line != nil:
		g.Improve(Answer{Line: line})
	case err == nil:
		g.Improve(Answer{AtLeast: g.AtLeast + 2})
	}
	return err
}
