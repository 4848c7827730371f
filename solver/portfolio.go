package solver

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"budge/internal/parallel"
	"budge/solver/lotsearch"
)

// This file solves a lot of any size with an algorithm portfolio: several searches
// take turns on the cores, since each is the fastest by far on some lots. They share their
// bounds, and stop when the lower bound meets the best line.

// These are numbers of steps, each of which takes about a quarter of a millisecond.
const (
	// openingSteps is run on one core, so an easy lot always gets the same line.
	openingSteps = 40
	// roundSteps is what each core runs before the cores are shared out again.
	roundSteps = 400
)

// running counts the portfolios, which share the cores.
var running atomic.Int32

type portfolio struct {
	space  *lotsearch.Space
	budget *lotsearch.Budget
	pairs  atomic.Pointer[lotsearch.PairAnalysis] // once it has finished
	report func(lotsearch.Bounds) (enough bool)

	mu       sync.Mutex
	members  []*member
	best     lotsearch.Bounds
	states   int // that A* or the enumeration had stored, if one of them completed the proof
	progress progress
	steps    int // left in this round
	over     bool
}

// runPortfolio searches from a start that is not at the goal, building on what is known. It shows
// each improvement to report, one at a time. It returns once the bounds are exact, report
// returns true, ctx ends or every complete search is out of memory.
func runPortfolio(ctx context.Context, sp *lotsearch.Space, budget *lotsearch.Budget, known lotsearch.Bounds, report func(lotsearch.Bounds) (enough bool)) (best lotsearch.Bounds, states int) {
	running.Add(1)
	defer running.Add(-1)
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	p := &portfolio{space: sp, budget: budget, report: report}
	p.members = p.newMembers(cores)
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
	return p.best, p.states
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
		if parallel.Stopped(ctx) {
			return
		}
	}
}

// pick takes the idle member with the lowest pass, if there is one and the round is not
// over.
func (p *portfolio) pick() (next *member, best lotsearch.Bounds) {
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
	return next, p.best
}

func (p *portfolio) record(e *member, found lotsearch.Bounds, goesOn bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	e.busy = false
	p.progress.record(e.role, found.AtLeast)
	e.pass += p.progress.stride(e.role, p.best)
	if !p.over {
		p.learn(found)
		if p.best.Exact() && e.states != nil {
			p.states = e.states()
		}
	}
	if !goesOn {
		e.account.Close()
		p.members = slices.DeleteFunc(p.members, func(other *member) bool { return other == e })
	}
}

func (p *portfolio) learn(found lotsearch.Bounds) {
	best := &p.best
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

// A role decides a member's share of the time. Members are picked by stride
// scheduling: the one with the lowest pass goes next, and its pass then grows by its
// stride. So a member with a stride of 4 gets a quarter of the time of one with 1.
type role uint8

const (
	satProof      role = iota // gets most of the time, unless A* is doing well or a line is overdue
	aStarProof                // gets more time the better it is doing
	findsLines                // gets more time the more a shorter line is to be hoped for
	provesTrapped             // runs only while there is no line
	longShot                  // never gets much time
)

// complete reports whether a member would settle any winnable lot, given time and memory.
func (r role) complete() bool { return r == satProof || r == aStarProof || r == longShot }

const (
	// maxStride is for a search that is unlikely to help.
	maxStride = 48
	// A search for a line gives way to the proofs, and they to it, by one stride for
	// each patience of its steps that pass with no better line.
	patience = 100
	// aStarTrial is the number of steps that A* gets before it is judged.
	aStarTrial = 24
	// With a lead of clearLead, A* is likely to find an optimal line soon.
	clearLead = 3
	// A line within narrowGap moves of the bound is often optimal, so the proof matters more.
	narrowGap = 4
)

// progress records how the searches have been doing, so that the useful ones get more time.
type progress struct {
	satBound   int
	aStarSteps int
	reachedAt  []int // for each bound, the step at which A* reached it
	lineSteps  int   // of the searches for a line, since the last shorter one
}

func (p *progress) record(r role, atLeast int) {
	switch r {
	case satProof:
		p.satBound = max(p.satBound, atLeast)
	case findsLines:
		p.lineSteps++
	case aStarProof:
		p.aStarSteps++
		for len(p.reachedAt) < atLeast {
			p.reachedAt = append(p.reachedAt, p.aStarSteps)
		}
	}
}

// lead says how well A* is doing, in moves. It does well if its bound is ahead of the SAT
// searches', in spite of its small share of the time. It also does well if doubling its
// steps has raised its bound by more than one, which means that the lot has few positions.
func (p *progress) lead() int {
	recent := 0
	for _, step := range p.reachedAt {
		if step > (p.aStarSteps+1)/2 {
			recent++
		}
	}
	ahead := len(p.reachedAt) - p.satBound
	if recent < 2 {
		return ahead
	}
	return max(ahead, 3*(recent-1))
}

// stride returns how much a member's pass grows after a step.
func (p *progress) stride(r role, best lotsearch.Bounds) int {
	switch r {
	case satProof:
		return max(min(p.lead()-1, 12), p.leastProofStride(best))
	case aStarProof:
		// A* needs some steps to show whether its bound rises fast, so it is not slowed before then.
		if lead := p.lead(); lead < 0 && p.aStarSteps > aStarTrial {
			return min(6-8*lead, maxStride)
		}
		return max(6-2*p.lead(), p.leastProofStride(best))
	case findsLines:
		return p.lineStride(best)
	case provesTrapped:
		return min(3+p.lineSteps/(5*patience), 6) // a small trap shows early
	}
	return maxStride
}

// leastProofStride slows the proofs down for as long as there is no line. A lot whose
// first line is slow to come is seldom proved soon, and a player needs the line more.
func (p *progress) leastProofStride(best lotsearch.Bounds) int {
	if best.Line != nil {
		return 1
	}
	return min(1+p.lineSteps/patience, 12)
}

func (p *progress) lineStride(best lotsearch.Bounds) int {
	const slowest = 16
	switch {
	case best.Line == nil && p.lineSteps < patience:
		return 2
	case best.Line == nil:
		return 1
	case len(best.Line)-best.AtLeast <= narrowGap, p.lead() >= clearLead:
		return slowest
	}
	// The wider the gap, the likelier a shorter line, and the farther off the proof.
	longest := max(slowest+narrowGap-(len(best.Line)-best.AtLeast), 2)
	return min(2+p.lineSteps/patience, longest)
}
