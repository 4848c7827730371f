package portfolio

import (
	"sync"

	"budge/solver/internal/lotsearch/satplan"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// An entrant is one search in a race.
type entrant struct {
	// step does a little work, given the best finding of all. It returns its own,
	// and whether there is any more for it to do.
	step    func(best states.Finding) (found states.Finding, goesOn bool)
	states  func() int // how many it has met, for a search of states
	account *memory.Account
	role    role

	turn int // the lowest goes next
	busy bool
}

// The work in a step.
const (
	clauseEffort = 12_000
	searchEffort = 100
	scoutEffort  = 50
	listEffort   = 250
	pairsEffort  = 12
)

const (
	// headStart is the turn at which the rest join the first three, which settle most lots before that.
	headStart = 120
	// mostListed is where listing gives up.
	mostListed = 5_000_000
)

// field returns the searches for a lot, with enough of them to keep some cores busy.
func field(y *states.Yard, budget *memory.Budget, cores int) []*entrant {
	entrants := []*entrant{aStar(y, budget), prover(y, budget, 0), pairs(y, budget)}
	late := []*entrant{finder(y, budget, 0), scout(y, budget), lister(y, budget)}
	for seed := 1; seed < cores-1; seed++ {
		if seed%2 == 1 {
			late = append(late, prover(y, budget, uint64(seed)))
		} else {
			late = append(late, finder(y, budget, uint64(seed)))
		}
	}
	for _, e := range late {
		e.turn = headStart
	}
	return append(entrants, late...)
}

// A formula is a search from package itinerary.
type formula interface {
	Step(effort int, best states.Finding) states.Finding
	Bytes() int64
	Written() int64
}

func prover(y *states.Yard, budget *memory.Budget, seed uint64) *entrant {
	return byClauses(budget, proves, func() formula { return satplan.NewProver(y, seed) })
}

func finder(y *states.Yard, budget *memory.Budget, seed uint64) *entrant {
	return byClauses(budget, finds, func() formula { return satplan.NewFinder(y, seed) })
}

// byClauses enters a search that forgets as it goes, and so might never fill the
// memory. For the cap to end it, it also stops once all that it has written would.
func byClauses(budget *memory.Budget, r role, start func() formula) *entrant {
	e, search := &entrant{account: budget.Open(), role: r}, sync.OnceValue(start)
	e.step = func(best states.Finding) (states.Finding, bool) {
		found := search().Step(clauseEffort, best)
		return found, e.account.Hold(search().Bytes()) == nil && search().Written() < budget.Room()
	}
	return e
}

func aStar(y *states.Yard, budget *memory.Budget) *entrant {
	e := &entrant{account: budget.OpenBulk(), role: countsStates}
	search := states.NewSearch(y, e.account)
	e.states = search.States
	e.step = func(states.Finding) (states.Finding, bool) {
		found, err := search.Step(searchEffort)
		return found, err == nil
	}
	return e
}

func scout(y *states.Yard, budget *memory.Budget) *entrant {
	e := &entrant{account: budget.OpenBulk(), role: finds}
	search := sync.OnceValue(func() *states.Scout { return states.NewScout(y, e.account) })
	e.step = func(best states.Finding) (states.Finding, bool) {
		if best.Line != nil {
			return states.Finding{}, false
		}
		found, err := search().Step(scoutEffort)
		return found, err == nil
	}
	return e
}

func lister(y *states.Yard, budget *memory.Budget) *entrant {
	e := &entrant{account: budget.OpenBulk(), role: checks}
	search := sync.OnceValue(func() *states.Lister { return states.NewLister(y, mostListed, e.account) })
	e.states = func() int { return search().States() }
	e.step = func(states.Finding) (states.Finding, bool) {
		g, err := search().Step(listEffort)
		if g == nil {
			return states.Finding{}, err == nil
		}
		line, _ := g.Line(y.Start)
		return states.Finding{AtLeast: len(line), Line: line, Trapped: line == nil}, false
	}
	return e
}

func pairs(y *states.Yard, budget *memory.Budget) *entrant {
	search := sync.OnceValue(func() *states.Pairs { return states.NewPairs(y) })
	step := func(best states.Finding) (states.Finding, bool) {
		trapped, done := false, best.Line != nil
		for i := 0; i < pairsEffort && !done; i++ {
			trapped, done = search().Step()
		}
		return states.Finding{Trapped: trapped}, !done
	}
	return &entrant{step: step, account: budget.Open(), role: finds, turn: headStart / 20}
}
