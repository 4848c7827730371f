package attempt

import (
	"context"
	"math/rand/v2"
	"time"

	"budge/internal/store"
	"budge/solver"
)

// addParToRecord stores par in the level's record, if the level was won before par was proved.
func (a *Attempt) addParToRecord() {
	if moves, _ := a.record.Best(); moves == 0 || a.record.Par > 0 || !a.SavedAsLevel() || a.Par() == 0 {
		return
	}
	a.services.Store.Add(a.level.Position, store.Record{Par: a.Par()})
	a.record.Par = a.Par()
}

// ProveMissingPars searches for par on every level that was won before its par was proved, and stores the
// proof or a better lower bound. Some may never be proved, so all share one time budget, and the
// order is shuffled to give each a turn.
func ProveMissingPars(ctx context.Context, services Services, budget time.Duration) {
	starts := services.Store.WonWithoutPar()
	rand.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	deadline := services.Now().Add(budget)
	for _, start := range starts {
		left := min(deadline.Sub(services.Now()), budget)
		if left <= 0 {
			return
		}
		answer, err := services.Solver.Solve(ctx, start, solver.Limits{Time: left})
		if err != nil {
			return
		}
		proof := store.Record{AtLeast: answer.AtLeast}
		if par, proved := answer.Moves(); proved {
			proof = store.Record{Par: par}
		}
		services.Store.Add(start, proof)
	}
}
