// Package portfolio solves a lot of any size by running several searches side by
// side, since each is the fastest by far on some lots. They share what they
// find, and the race is over when the bound meets the line.
package portfolio

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"budge/internal/support/parallel"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
	"budge/solver/internal/yield"
)

// These are numbers of steps, each of which takes about a quarter of a millisecond.
const (
	// opening is run on one core, so an easy lot always gets the same line.
	opening = 40
	// lap is what is run before the cores are dealt out again.
	lap = 400
)

// running counts the races, which share the cores.
var running atomic.Int32

// A Result is how a race ended.
type Result struct {
	states.Finding
	// Dense is the number of states that a search of them met, if it won.
	Dense int
}

type race struct {
	yard   *states.Yard
	report func(states.Finding) (enough bool)

	mu       sync.Mutex
	entrants []*entrant
	result   Result
	form     form
	steps    int // left in this lap
	over     bool
}

// Run searches from a start that is not at the goal, building on what is known.
// It shows each improvement to report, one at a time. It returns once the
// finding is exact, report has had enough, ctx ends or every search is out of memory.
func Run(ctx context.Context, y *states.Yard, budget *memory.Budget, known states.Finding, report func(states.Finding) (enough bool)) Result {
	running.Add(1)
	defer running.Add(-1)
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	r := &race{yard: y, report: report, entrants: field(y, budget, cores)}
	defer func() {
		for _, e := range r.entrants {
			e.account.Close()
		}
	}()
	r.learn(known)
	r.steps = opening
	r.work(ctx)
	for !r.over && len(r.entrants) > 0 && ctx.Err() == nil {
		share := max(cores/int(running.Load()), 1)
		r.steps = lap * share
		parallel.For(share, func(int) { r.work(ctx) })
	}
	return r.result
}

func (r *race) work(ctx context.Context) {
	for {
		e, best := r.pick()
		if e == nil {
			return
		}
		found, goesOn := e.step(best)
		r.record(e, found, goesOn)
		if yield.Stopped(ctx) {
			return
		}
	}
}

// pick takes the free entrant whose turn is next, if there is one and the lap is not over.
func (r *race) pick() (next *entrant, best states.Finding) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over || r.steps == 0 {
		return nil, best
	}
	r.steps--
	for _, e := range r.entrants {
		if !e.busy && (next == nil || e.turn < next.turn) {
			next = e
		}
	}
	if next != nil {
		next.busy = true
	}
	return next, r.result.Finding
}

func (r *race) record(e *entrant, found states.Finding, goesOn bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	e.busy = false
	r.form.record(e.role, found.AtLeast)
	e.turn += r.form.wait(e.role, r.result.Line != nil)
	if !r.over {
		r.learn(found)
		if r.result.Exact() && e.states != nil {
			r.result.Dense = e.states()
		}
	}
	if !goesOn {
		e.account.Close()
		r.entrants = slices.DeleteFunc(r.entrants, func(other *entrant) bool { return other == e })
	}
}

func (r *race) learn(found states.Finding) {
	best := &r.result.Finding
	shorter := found.Line != nil && (best.Line == nil || len(found.Line) < len(best.Line))
	if !shorter && !found.Trapped && found.AtLeast <= best.AtLeast {
		return
	}
	if shorter {
		best.Line = r.yard.Tidy(found.Line)
	}
	best.AtLeast, best.Trapped = max(best.AtLeast, found.AtLeast), found.Trapped
	r.over = r.report(*best) || best.Exact()
}
