package solver

import (
	"sync"

	"budge/solver/lotsearch"
	"budge/solver/satplan"
)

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

// newMembers returns the searches, with enough of them to keep some cores busy.
// One that is slow to build is built at its first step, which may never come.
func (p *portfolio) newMembers(cores int) []*member {
	members := []*member{
		p.aStar(),
		p.coreGuided(0, 0),
		p.pairAnalysis(),
		p.lines(0, linesStart),
		p.projection(),
		p.enumeration(),
	}
	for seed := uint64(1); int(seed) < cores-1; seed++ {
		if seed%2 == 1 {
			members = append(members, p.coreGuided(seed, lateStart))
		} else {
			members = append(members, p.lines(seed, lateStart))
		}
	}
	return members
}

// coreGuided deletes learnt clauses as it goes, and so might run for ever within the
// memory cap. So it also stops once all the clauses that it has ever held would fill the cap.
func (p *portfolio) coreGuided(seed uint64, start int) *member {
	m := &member{account: p.budget.Open(), role: satProof, pass: start}
	search := sync.OnceValue(func() *satplan.CoreGuided { return satplan.NewCoreGuided(p.space, seed) })
	hasMutexes := false
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		if pairs := p.pairs.Load(); pairs != nil && !hasMutexes {
			search().AddMutexes(pairs)
			hasMutexes = true
		}
		found := search().Step(satEffort)
		return found, m.account.Hold(search().Bytes()) == nil && search().Written() < p.budget.Room()
	}
	return m
}

func (p *portfolio) aStar() *member {
	m := &member{account: p.budget.OpenBulk(), role: aStarProof}
	search := lotsearch.NewAStar(p.space, m.account)
	m.states = search.States
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		found, err := search.Step(aStarEffort)
		return found, err == nil
	}
	return m
}

func (p *portfolio) projection() *member {
	m := &member{account: p.budget.OpenBulk(), role: provesTrapped, pass: lateStart}
	search := sync.OnceValue(func() *lotsearch.Projection { return lotsearch.NewProjection(p.space, m.account) })
	m.step = func(best lotsearch.Bounds) (lotsearch.Bounds, bool) {
		if best.Line != nil {
			return lotsearch.Bounds{}, false
		}
		found, err := search().Step(projectionEffort)
		return found, err == nil
	}
	return m
}

func (p *portfolio) enumeration() *member {
	m := &member{account: p.budget.OpenBulk(), role: longShot, pass: lateStart}
	search := sync.OnceValue(func() *lotsearch.Enumerator { return lotsearch.NewEnumerator(p.space, maxEnumerated, m.account) })
	m.states = func() int { return search().States() }
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		g, err := search().Step(enumerationEffort)
		if g == nil {
			return lotsearch.Bounds{}, err == nil
		}
		line, _ := g.Line(p.space.Start)
		return lotsearch.Bounds{AtLeast: len(line), Line: line, Trapped: line == nil}, false
	}
	return m
}

func (p *portfolio) pairAnalysis() *member {
	m := &member{account: p.budget.Open(), role: provesTrapped, pass: pairsStart}
	analysis := sync.OnceValue(func() *lotsearch.PairAnalysis { return lotsearch.NewPairAnalysis(p.space) })
	m.step = func(lotsearch.Bounds) (lotsearch.Bounds, bool) {
		for range pairsEffort {
			if analysis().Step() {
				p.pairs.Store(analysis())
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

// lines looks for ever shorter lines, by multi-start local search: it finds a line by novelty search,
// shortens it by large neighbourhood search, and starts again. It begins with the best line, if there is one already.
func (p *portfolio) lines(seed uint64, start int) *member {
	m := &member{account: p.budget.Open(), role: findsLines, pass: start}
	finder, shortener := lotsearch.NewNovelty(p.space, seed, m.account), lotsearch.NewShortener(p.space, seed)
	started, shortening := false, false
	m.step = func(best lotsearch.Bounds) (lotsearch.Bounds, bool) {
		line, err := best.Line, error(nil)
		switch {
		case shortening:
			line = shortener.Step(lnsEffort)
			shortening = shortener.Stalled() < maxStalledTrials
			return lotsearch.Bounds{Line: line}, true
		case started || line == nil:
			line, err = finder.Step(noveltyEffort)
		}
		if line != nil {
			shortener.Start(line)
			started, shortening = true, true
		}
		return lotsearch.Bounds{Line: line}, err == nil
	}
	return m
}
