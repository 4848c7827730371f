package solver

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"budge/internal/parallel"
	"budge/solver/lotsearch"
	"budge/solver/satplan"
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

// A portfolioResult is the outcome of [runPortfolio].
type portfolioResult struct {
	lotsearch.Bounds
	// StatesVisited is the number of states that A* or the enumeration stored, if one of them
	// completed the proof.
	StatesVisited int
}

type portfolio struct {
	space  *lotsearch.Space
	report func(lotsearch.Bounds) (enough bool)

	mu       sync.Mutex
	members  []*member
	result   portfolioResult
	progress progress
	steps    int // left in this round
	over     bool
}

// runPortfolio searches from a start that is not at the goal, building on what is known. It shows
// each improvement to report, one at a time. It returns once the bounds are exact, report
// returns true, ctx ends or every complete search is out of memory.
func runPortfolio(ctx context.Context, sp *lotsearch.Space, budget *lotsearch.Budget, known lotsearch.Bounds, report func(lotsearch.Bounds) (enough bool)) portfolioResult {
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
	return next, p.result.Bounds
}

func (p *portfolio) record(e *member, found lotsearch.Bounds, goesOn bool) {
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

func (p *portfolio) learn(found lotsearch.Bounds) {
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

// A member is one search in a portfolio.
type member struct {
	// step does a little work, given the best bounds of all the members. It returns its
	// own bounds, and whether it has more to do.
	step    func(best lotsearch.Bounds) (found lotsearch.Bounds, goesOn bool)
	states  func() int // how many it has stored, for a search of states
	account *lotsearch.Account
	role    role

	pass int // the lowest goes next
	busy bool
}

// The work in a step, in each search's own unit. Each takes about a quarter of a millisecond.
const (
	satEffort         = 12_000
	aStarEffort       = 100
	noveltyEffort     = 70
	projectionEffort  = 120
	lnsEffort         = 300
	enumerationEffort = 250
	pairsEffort       = 12
)

// The passes at which members join the core-guided search and A*, which settle most lots before then.
const (
	pairsStart = 6
	linesStart = 30
	lateStart  = 120
)

// maxEnumerated is where the enumeration gives up.
const maxEnumerated = 5_000_000

// A team makes the members for one lot. A search is built at its first step, so one that never starts costs nothing.
type team struct {
	space  *lotsearch.Space
	budget *lotsearch.Budget
	// pairs is the pair analysis, once it has finished.
	pairs atomic.Pointer[lotsearch.PairAnalysis]
}

// members returns the searches, with enough of them to keep some cores busy.
func (t *team) members(cores int) []*member {
	members := []*member{
		t.aStar(),
		t.coreGuided(0),
		t.pairAnalysis().from(pairsStart),
		t.lines(0).from(linesStart),
		t.projection().from(lateStart),
		t.enumeration().from(lateStart),
	}
	for seed := uint64(1); int(seed) < cores-1; seed++ {
		if seed%2 == 1 {
			members = append(members, t.coreGuided(seed).from(lateStart))
		} else {
			members = append(members, t.lines(seed).from(lateStart))
		}
	}
	return members
}

// from makes the member wait until the others have reached a pass.
func (m *member) from(pass int) *member {
	m.pass = pass
	return m
}

// coreGuided deletes learnt clauses as it goes, and so might run for ever within the
// memory cap. So it also stops once all the clauses that it has ever held would fill the cap.
func (t *team) coreGuided(seed uint64) *member {
	m := &member{account: t.budget.Open(), role: satProof}
	search := sync.OnceValue(func() *satplan.CoreGuided { return satplan.NewCoreGuided(t.space, seed) })
	hasMutexes := false
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		if pairs := t.pairs.Load(); pairs != nil && !hasMutexes {
			search().AddMutexes(pairs)
			hasMutexes = true
		}
		found := search().Step(satEffort)
		return found, m.account.Hold(search().Bytes()) == nil && search().Written() < t.budget.Room()
	}
	return m
}

func (t *team) aStar() *member {
	m := &member{account: t.budget.OpenBulk(), role: aStarProof}
	search := lotsearch.NewAStar(t.space, m.account)
	m.states = search.States
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		found, err := search.Step(aStarEffort)
		return found, err == nil
	}
	return m
}

func (t *team) lines(seed uint64) *member {
	m := &member{account: t.budget.Open(), role: findsLines}
	search := sync.OnceValue(func() *lineSearch { return newLineSearch(t.space, seed, m.account) })
	m.step = func(best lotsearch.Bounds) (lotsearch.Bounds, bool) {
		line, err := search().step(best.Line)
		return lotsearch.Bounds{Line: line}, err == nil
	}
	return m
}

func (t *team) projection() *member {
	m := &member{account: t.budget.OpenBulk(), role: provesTrapped}
	search := sync.OnceValue(func() *lotsearch.Projection { return lotsearch.NewProjection(t.space, m.account) })
	m.step = func(best lotsearch.Bounds) (lotsearch.Bounds, bool) {
		if best.Line != nil {
			return lotsearch.Bounds{}, false
		}
		found, err := search().Step(projectionEffort)
		return found, err == nil
	}
	return m
}

func (t *team) enumeration() *member {
	m := &member{account: t.budget.OpenBulk(), role: longShot}
	search := sync.OnceValue(func() *lotsearch.Enumerator { return lotsearch.NewEnumerator(t.space, maxEnumerated, m.account) })
	m.states = func() int { return search().States() }
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		g, err := search().Step(enumerationEffort)
		if g == nil {
			return lotsearch.Bounds{}, err == nil
		}
		line, _ := g.Line(t.space.Start)
		return lotsearch.Bounds{AtLeast: len(line), Line: line, Trapped: line == nil}, false
	}
	return m
}

func (t *team) pairAnalysis() *member {
	m := &member{account: t.budget.Open(), role: provesTrapped}
	analysis := sync.OnceValue(func() *lotsearch.PairAnalysis { return lotsearch.NewPairAnalysis(t.space) })
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		for range pairsEffort {
			if analysis().Step() {
				t.pairs.Store(analysis())
				return lotsearch.Bounds{Trapped: analysis().Trapped()}, false
			}
		}
		return lotsearch.Bounds{}, true
	}
	return m
}

// maxStalledTrials is how long a line is worked on after it last got shorter.
// Most gains come early, so a fresh line is then the better bet.
const maxStalledTrials = 100

// A lineSearch looks for ever shorter lines, by multi-start local search: it finds
// a line by novelty search, shortens it by large neighbourhood search, and starts again.
type lineSearch struct {
	finder     *lotsearch.Novelty
	shortener  *lotsearch.Shortener
	shortening bool
	started    bool
}

func newLineSearch(sp *lotsearch.Space, seed uint64, account *lotsearch.Account) *lineSearch {
	return &lineSearch{finder: lotsearch.NewNovelty(sp, seed, account), shortener: lotsearch.NewShortener(sp, seed)}
}

// step returns the line in hand, or nil. It begins with the best line, if there is one already.
func (s *lineSearch) step(best []lotsearch.Slide) (line []lotsearch.Slide, err error) {
	switch {
	case s.shortening:
		line = s.shortener.Step(lnsEffort)
		s.shortening = s.shortener.Stalled() < maxStalledTrials
		return line, nil
	case !s.started && best != nil:
		line = best
	default:
		line, err = s.finder.Step(noveltyEffort)
	}
	if line != nil {
		s.shortener.Start(line)
		s.started, s.shortening = true, true
	}
	return line, err
}
