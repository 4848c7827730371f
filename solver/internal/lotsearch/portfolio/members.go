package portfolio

import (
	"sync"

	"budge/solver/internal/lotsearch/satplan"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// An member is one search in a portfolio.
type member struct {
	// step does a little work, given the best bounds of all the members. It returns its own
	// bounds, and whether it has more to do.
	step    func(best states.Bounds) (found states.Bounds, goesOn bool)
	states  func() int // how many it has met, for a search of states
	account *memory.Account
	role    role

	pass int // the lowest goes next
	busy bool
}

// The work in a step.
const (
	satEffort         = 12_000
	aStarEffort       = 100
	noveltyEffort     = 50
	enumerationEffort = 250
	pairsEffort       = 12
)

const (
	// lateStart is the pass at which the other members join the first three, which settle most
	// lots before then.
	lateStart = 120
	// maxEnumerated is where listing gives up.
	maxEnumerated = 5_000_000
)

// newMembers returns the searches for a lot, with enough of them to keep some cores busy.
func newMembers(sp *states.Space, budget *memory.Budget, cores int) []*member {
	members := []*member{aStar(sp, budget), coreGuided(sp, budget, 0), pairs(sp, budget)}
	late := []*member{descent(sp, budget, 0), novelty(sp, budget), enumeration(sp, budget)}
	for seed := 1; seed < cores-1; seed++ {
		if seed%2 == 1 {
			late = append(late, coreGuided(sp, budget, uint64(seed)))
		} else {
			late = append(late, descent(sp, budget, uint64(seed)))
		}
	}
	for _, e := range late {
		e.pass = lateStart
	}
	return append(members, late...)
}

// A satSearch is a search from package satplan.
type satSearch interface {
	Step(effort int, best states.Bounds) states.Bounds
	Bytes() int64
	Written() int64
}

func coreGuided(sp *states.Space, budget *memory.Budget, seed uint64) *member {
	return satMember(budget, satProof, func() satSearch { return satplan.NewCoreGuided(sp, seed) })
}

func descent(sp *states.Space, budget *memory.Budget, seed uint64) *member {
	return satMember(budget, firstLine, func() satSearch { return satplan.NewDescent(sp, seed) })
}

// satMember wraps a SAT search. It deletes learnt clauses as it goes, and so might run for
// ever within the memory cap. So it also stops once all the clauses that it has ever held
// would fill the cap.
func satMember(budget *memory.Budget, r role, start func() satSearch) *member {
	e, search := &member{account: budget.Open(), role: r}, sync.OnceValue(start)
	e.step = func(best states.Bounds) (states.Bounds, bool) {
		found := search().Step(satEffort, best)
		return found, e.account.Hold(search().Bytes()) == nil && search().Written() < budget.Room()
	}
	return e
}

func aStar(sp *states.Space, budget *memory.Budget) *member {
	e := &member{account: budget.OpenBulk(), role: aStarProof}
	search := states.NewAStar(sp, e.account)
	e.states = search.States
	e.step = func(states.Bounds) (states.Bounds, bool) {
		found, err := search.Step(aStarEffort)
		return found, err == nil
	}
	return e
}

func novelty(sp *states.Space, budget *memory.Budget) *member {
	e := &member{account: budget.OpenBulk(), role: firstLine}
	search := sync.OnceValue(func() *states.NoveltySearch { return states.NewNoveltySearch(sp, e.account) })
	e.step = func(best states.Bounds) (states.Bounds, bool) {
		if best.Line != nil {
			return states.Bounds{}, false
		}
		found, err := search().Step(noveltyEffort)
		return found, err == nil
	}
	return e
}

func enumeration(sp *states.Space, budget *memory.Budget) *member {
	e := &member{account: budget.OpenBulk(), role: longShot}
	search := sync.OnceValue(func() *states.Enumerator { return states.NewEnumerator(sp, maxEnumerated, e.account) })
	e.states = func() int { return search().States() }
	e.step = func(states.Bounds) (states.Bounds, bool) {
		g, err := search().Step(enumerationEffort)
		if g == nil {
			return states.Bounds{}, err == nil
		}
		line, _ := g.Line(sp.Start)
		return states.Bounds{AtLeast: len(line), Line: line, Trapped: line == nil}, false
	}
	return e
}

func pairs(sp *states.Space, budget *memory.Budget) *member {
	search := sync.OnceValue(func() *states.PairAnalysis { return states.NewPairAnalysis(sp) })
	step := func(best states.Bounds) (states.Bounds, bool) {
		trapped, done := false, best.Line != nil
		for i := 0; i < pairsEffort && !done; i++ {
			trapped, done = search().Step()
		}
		return states.Bounds{Trapped: trapped}, !done
	}
	return &member{step: step, account: budget.Open(), role: firstLine, pass: lateStart / 20}
}
