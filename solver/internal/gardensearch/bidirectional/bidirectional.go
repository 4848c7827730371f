// Package bidirectional searches a garden from both ends, for lines that are too long for
// IDA*. It needs no pattern database.
//
// Each move has a reduced cost, as in A* with a potential function: 1 plus the change in
// its petal's potential. All winning lines of one length have the same total reduced cost,
// and a round splits that total into two budgets. A backward search from the goal records
// the positions within one budget in Bloom filters. A forward search then visits the
// positions within the other budget, and beyond it only those in the filters. The
// potential is fitted to the garden, to make both searches small. docs/solver.md has the
// proof.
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
	position          rules.Position
	moves             int
	forward, backward *direction
	size              float64
}

const (
	// A pass of fitting is worth doing for each nodesPerPass nodes of the round. Fitting then
	// takes about a tenth of the round's time.
	nodesPerPass = 400_000
	mostPasses   = 100
)

// Prepare fits the potential and the budgets of a round to p. It must be known that no
// winning line has fewer moves, and p must not be won.
func Prepare(ctx context.Context, p rules.Position, moves int) (*Round, error) {
	t, s := initialPotential(p), newSampler()
	budget := lineCost(p, moves, &t) / 2
	for pass := 0; !yield.Stopped(ctx); pass++ {
		r := newRound(p, moves, &t, budget)
		forward, backward := s.estimate(r.forward), s.estimate(r.backward)
		r.size = forward.nodes + backward.nodes
		if pass == mostPasses || r.size < float64(pass+1)*nodesPerPass {
			return r, nil
		}
		start, rate := t.of(p), 9/float64(3+pass) // ever smaller changes average out the samples' errors
		rise := t.adjust(forward, backward, rate)
		// A unit of budget makes one search about e^2.5 times as large, and the other as much smaller.
		balance := min(2*rate, 1) * unit * math.Log(backward.nodes/forward.nodes) / 5
		budget = r.forward.counters.budget() + int(rise+balance) - (t.of(p) - start)
	}
	return nil, ctx.Err()
}

// lineCost returns the total reduced cost of any winning line of the given length.
func lineCost(p rules.Position, moves int, t *potential) int {
	return moves*unit + t.of(rules.Goal()) - t.of(p)
}

// newRound gives the forward search a budget. The backward search gets the most that the
// rest of a line can cost once it has exceeded that budget.
func newRound(p rules.Position, moves int, t *potential, budget int) *Round {
	both := max(lineCost(p, moves, t)-1, 0)
	budget = min(max(budget, 0), both)
	return &Round{
		position: p, moves: moves,
		forward:  newDirection(p, rules.Goal(), moves, budget, t.reducedCost),
		backward: newDirection(rules.Goal(), p, moves, both-budget, t.reverseCost),
	}
}

// Size estimates how many positions the round visits if it finds no line.
func (r *Round) Size() int { return int(min(r.size, math.MaxInt32)) }

// Run returns a winning line of the round's length, or nil if it has proved that there is none.
func (r *Round) Run(ctx context.Context) ([]game.Move, error) {
	reached := newFilters(r.moves, r.Size())
	backward := &dfs{direction: r.backward, reached: reached}
	backward.mark(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for depth, f := range reached {
		reached[depth] = f.shrunk()
	}
	forward := &dfs{direction: r.forward, reached: reached}
	forward.seek(ctx)
	if path := forward.path.Load(); path != nil {
		return ida.Line(r.position, *path), nil
	}
	return nil, ctx.Err()
}
