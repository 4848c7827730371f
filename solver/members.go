package solver

import (
	"sync"
	"sync/atomic"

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
