// Package portfolio solves a lot of any size with an algorithm portfolio: several searches
// take turns on the cores, since each is the fastest by far on some lots. They share their
// bounds, and stop when the lower bound meets the best line.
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
	// openingSteps is run on one core, so an easy lot always gets the same line.
	openingSteps = 40
	// roundSteps is what each core runs before the cores are shared out again.
	roundSteps = 400
)

// running counts the portfolios, which share the cores.
var running atomic.Int32

// A Result is the outcome of [Run].
type Result struct {
	states.Bounds
	// StatesVisited is the number of states that A* or the enumeration stored, if one of them
	// completed the proof.
	StatesVisited int
}

type portfolio struct {
	space  *states.Space
	report func(states.Bounds) (enough bool)

	mu       sync.Mutex
	members  []*member
	result   Result
	progress progress
	steps    int // left in this round
	over     bool
}

// Run searches from a start that is not at the goal, building on what is known. It shows
// each improvement to report, one at a time. It returns once the bounds are exact, report
// returns true, ctx ends or every complete search is out of memory.
func Run(ctx context.Context, sp *states.Space, budget *memory.Budget, known states.Bounds, report func(states.Bounds) (enough bool)) Result {
	running.Add(1)
	defer running.Add(-1)
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	p := &portfolio{space: sp, report: report, members: (&team{space: sp, budget: budget}).members(cores)}
	defer func() {
		for _, e := range p.members {
			e.account.Close()
		}
	}()
	p.learn(known)
	p.steps = openingSteps
	p.work(ctx)
	for !p.over && p.canProve() && ctx.Err() == nil {
		share := max(cores/int(running.Load()), 1)
		p.steps = roundSteps * share
		parallel.For(share, func(int) { p.work(ctx) })
	}
	return p.result
}

// canProve reports whether a complete search is still running. The others reuse their
// memory, so they would go on for ever after the cap has stopped the last of those.
func (p *portfolio) canProve() bool {
	return slices.ContainsFunc(p.members, func(m *member) bool { return m.role.complete() })
}

func (p *portfolio) work(ctx context.Context) {
	for {
		e, best := p.pick()
		if e == nil {
			return
		}
		found, goesOn := e.step(best)
		p.record(e, found, goesOn)
		if yield.Stopped(ctx) {
			return
		}
	}
}

// pick takes the idle member with the lowest pass, if there is one and the round is not
// over.
func (p *portfolio) pick() (next *member, best states.Bounds) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.over || p.steps == 0 {
		return nil, best
	}
	p.steps--
	for _, e := range p.members {
		if !e.busy && (next == nil || e.pass < next.pass) {
			next = e
		}
	}
	if next != nil {
		next.busy = true
	}
	return next, p.result.Bounds
}

func (p *portfolio) record(e *member, found states.Bounds, goesOn bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	e.busy = false
	p.progress.record(e.role, found.AtLeast)
	e.pass += p.progress.stride(e.role, p.result.Bounds)
	if !p.over {
		p.learn(found)
		if p.result.Exact() && e.states != nil {
			p.result.StatesVisited = e.states()
		}
	}
	if !goesOn {
		e.account.Close()
		p.members = slices.DeleteFunc(p.members, func(other *member) bool { return other == e })
	}
}

func (p *portfolio) learn(found states.Bounds) {
	best := &p.result.Bounds
	shorter := found.Line != nil && (best.Line == nil || len(found.Line) < len(best.Line))
	if !shorter && !found.Trapped && found.AtLeast <= best.AtLeast {
		return
	}
	if shorter {
		p.progress.lineSteps = 0
		best.Line = p.space.Simplify(found.Line)
	}
	best.AtLeast, best.Trapped = max(best.AtLeast, found.AtLeast), found.Trapped
	p.over = p.report(*best) || best.Exact()
}
