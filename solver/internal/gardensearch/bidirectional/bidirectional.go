// Package bidirectional searches a garden from both ends, for lines that are too long for
// a search from one. It needs no table.
//
// Every step has a toll, such that all lines of the length in question pay the
// same fare, and the fare is shared between two budgets. One walk goes as far from
// the goal as its budget allows, and then another from the start. Any line passes
// straight from the reach of the second into the reach of the first. The tolls are
// fitted to the garden, to make both reaches small. docs/solver.md has the argument.
package bidirectional

import (
	"context"
	"math"

	"budge/game"
	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
	"budge/solver/internal/yield"
)

// A Round is a search for a winning line of one length, ready to run.
type Round struct {
	position    rules.Position
	moves       int
	forth, back *course
	size        float64
}

const (
	// Fitting ends when it has taken about a tenth of the time that the round will.
	nodesPerPass = 400_000
	mostPasses   = 100
)

// Prepare fits a round to p. It must be known that no winning line has fewer
// moves, and p must not be won.
func Prepare(ctx context.Context, p rules.Position, moves int) (*Round, error) {
	t, s := evenTerrain(p), newSampler()
	budget := fare(p, moves, &t) / 2
	for pass := 0; !yield.Stopped(ctx); pass++ {
		r := newRound(p, moves, &t, budget)
		forth, back := s.census(r.forth), s.census(r.back)
		r.size = forth.nodes + back.nodes
		if pass == mostPasses || r.size < float64(pass+1)*nodesPerPass {
			return r, nil
		}
		start, rate := t.height(p), 9/float64(3+pass) // ever smaller changes average out the samples' errors
		rise := t.tilt(forth, back, rate)
		// A unit of budget makes one walk about e^2.5 times as large, and the other as much smaller.
		balance := min(2*rate, 1) * unit * math.Log(back.nodes/forth.nodes) / 5
		budget = r.forth.tally.budget() + int(rise+balance) - (t.height(p) - start)
	}
	return nil, ctx.Err()
}

// fare is what every winning line of the given length pays in tolls.
func fare(p rules.Position, moves int, t *terrain) int {
	return moves*unit + t.height(rules.Goal()) - t.height(p)
}

// newRound gives the walk from the start a budget, and the walk from the goal
// the most that a line can have left to pay once it has gone beyond that.
func newRound(p rules.Position, moves int, t *terrain, budget int) *Round {
	both := max(fare(p, moves, t)-1, 0)
	budget = min(max(budget, 0), both)
	return &Round{
		position: p, moves: moves,
		forth: newCourse(p, rules.Goal(), moves, budget, t.toll),
		back:  newCourse(rules.Goal(), p, moves, both-budget, t.tollBack),
	}
}

// Size estimates how many positions the round visits if it finds no line.
func (r *Round) Size() int { return int(min(r.size, math.MaxInt32)) }

// Run returns a winning line of the round's length, or nil if it has proved that there is none.
func (r *Round) Run(ctx context.Context) ([]game.Move, error) {
	reached := newFilters(r.moves, r.Size())
	back := &walk{course: r.back, reached: reached}
	back.mark(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for depth, f := range reached {
		reached[depth] = f.folded()
	}
	forth := &walk{course: r.forth, reached: reached}
	forth.seek(ctx)
	if flight := forth.flight.Load(); flight != nil {
		return ida.Line(r.position, *flight), nil
	}
	return nil, ctx.Err()
}
