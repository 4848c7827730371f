package solver

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver/gardensearch"
	"budge/solver/knightssearch"
	"budge/solver/lotsearch"
)

// classicEngine solves the classic 6×6 lots by breadth-first search. It keeps the graph of the last lot studied.
type classicEngine struct {
	exploring sync.Mutex // two questions about one level share one exploration
	graph     atomic.Pointer[lotsearch.ClassicGraph]
}

func (e *classicEngine) Lookup(p game.Position) Answer {
	if g := e.graph.Load(); g != nil {
		if line, ok := g.Line(p.(lot.Position)); ok {
			return optimal(line)
		}
	}
	return Answer{}
}

func (e *classicEngine) Search(ctx context.Context, q *query) error {
	p := q.Position.(lot.Position)
	if !q.InPlay {
		line, err := lotsearch.ShortestClassic(ctx, p)
		if err == nil {
			q.Improve(optimal(line))
		}
		return err
	}
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if !e.Lookup(p).Exact() {
		g, err := lotsearch.ExploreClassic(ctx, p, 0)
		if err != nil {
			return err
		}
		e.graph.Store(g)
	}
	q.Improve(e.Lookup(p))
	return nil
}

// In play, a lot's positions are all enumerated, so that later queries need no search. The
// limit on their number lies between these two, and is higher for a lot that took a search
// of many states.
const (
	fewPositions  = 150_000
	manyPositions = 3_000_000
)

// anySizeEngine gives the lots that are not classic to the portfolio. It keeps the graph of
// the last one studied that has few positions.
type anySizeEngine struct {
	budget *lotsearch.Budget
	graph  atomic.Pointer[lotsearch.Graph]

	exploring sync.Mutex         // guards the rest
	account   *lotsearch.Account // holds the graph
	tooLarge  *lotsearch.Space   // the last lot that could not be listed
	exceeded  int                // and the limit that it passed
}

func (e *anySizeEngine) Lookup(p game.Position) Answer {
	l := lot.Of(p)
	if l.ToExit() == 0 {
		return optimal([]game.Move{l.Slide(l.Vehicles[0], l.Exit.Sign())})
	}
	if g := e.graph.Load(); g != nil {
		if s, ok := g.StateOf(l); ok {
			if line, ok := g.Line(s); ok {
				return optimal(g.Moves(s, line))
			}
		}
	}
	return Answer{}
}

func (e *anySizeEngine) Search(ctx context.Context, q *query) error {
	defer e.budget.ReleaseGarbage()
	q.MayFindNoLine = true
	q.Report(q.Answer)
	sp := lotsearch.NewSpace(lot.Of(q.Position))
	known := lotsearch.Bounds{AtLeast: q.AtLeast, Line: sp.Slides(q.Line)}
	result := runPortfolio(ctx, sp, e.budget, known, func(f lotsearch.Bounds) bool {
		q.Improve(Answer{AtLeast: f.AtLeast, Line: sp.Moves(sp.Start, f.Line), Trapped: f.Trapped})
		return q.Settled()
	})
	if q.InPlay && q.Exact() {
		// Where a search of states has won, the next one will too, so it pays to list more of them.
		e.explore(ctx, q.Position, sp, min(max(20*result.StatesVisited, fewPositions), manyPositions))
	}
	if q.Settled() {
		return nil
	}
	return ctx.Err()
}

// explore lists the positions of a lot, unless that is done or they are more than limit.
func (e *anySizeEngine) explore(ctx context.Context, p game.Position, sp *lotsearch.Space, limit int) {
	if !e.exploring.TryLock() {
		return
	}
	defer e.exploring.Unlock()
	if e.Lookup(p).Exact() {
		return
	}
	if limit < 2*e.exceeded {
		if _, same := e.tooLarge.StateOf(lot.Of(p)); same {
			return
		}
	}
	account := e.budget.OpenBulk()
	g, err := lotsearch.Explore(ctx, sp, limit, account)
	if err != nil {
		account.Close()
		if ctx.Err() == nil {
			e.tooLarge, e.exceeded = sp, limit
		}
		return
	}
	e.graph.Store(g)
	if e.account != nil {
		e.account.Close()
	}
	e.account = account
}

// ErrTooLarge says that a lot has too many positions to enumerate.
var ErrTooLarge = errors.New("the lot has too many positions to try them all")

// HardestLot returns the start that needs the most moves, of those that sliding
// can reach from a lot of any size, and that number of moves. It is p itself if
// none is harder, or if p is trapped, which counts as 0 moves.
//
// It lists the positions, and fails with [ErrTooLarge] beyond limit of them or
// at the memory cap. A million take about a second. The choice among equally
// hard starts is the same in every release.
func (s *Solver) HardestLot(ctx context.Context, p game.Position, limit int) (hardest game.Position, moves int, err error) {
	defer s.anySize.budget.ReleaseGarbage()
	account := s.anySize.budget.OpenBulk()
	defer account.Close()
	sp := lotsearch.NewSpace(lot.Of(p))
	g, err := lotsearch.Explore(ctx, sp, limit, account)
	if errors.Is(err, lotsearch.ErrTooLarge) || errors.Is(err, lotsearch.ErrFull) {
		return p, 0, ErrTooLarge
	}
	if err != nil {
		return p, 0, err
	}
	state, moves := g.Hardest()
	line, _ := g.Line(sp.Start)
	switch {
	case moves < 0:
		return p, 0, nil
	case moves <= max(len(line), 1): // a car at the edge still has to drive out
		return p, max(moves, 1), nil
	}
	hardest, err = sp.Lot(state).Position()
	return hardest, moves, err
}

// knightsWithoutTable is how many moves are searched before the table is needed.
const knightsWithoutTable = 14

type knightsEngine struct{ table *table }

// Lookup answers exactly once the table is in memory.
func (e knightsEngine) Lookup(p game.Position) Answer {
	if t := knightssearch.Table(e.table.Peek()); t != nil {
		return optimal(t.Line(p.(knights.Position)))
	}
	return Answer{}
}

// Search tries IDA*, and loads or builds the table only if the goal is too far for that.
func (e knightsEngine) Search(ctx context.Context, q *query) error {
	limit := knightsWithoutTable
	if q.MaxMoves > 0 {
		limit = min(limit, q.MaxMoves)
	}
	line, atLeast := knightssearch.Near(q.Position.(knights.Position), limit)
	q.Improve(Answer{AtLeast: atLeast, Line: line})
	if q.Settled() {
		return nil
	}
	_, err := e.table.Get(ctx)
	q.Improve(e.Lookup(q.Position))
	return err
}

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
