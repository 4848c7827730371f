package attempt

import (
	"context"
	"time"

	"budge/internal/store"
	"budge/solver"
)

// settleRecord gives the level's record its par, if a win came before the proof and the proof has now come.
func (a *Attempt) settleRecord() {
	if moves, _ := a.record.Best(); moves == 0 || a.record.Par > 0 || !a.Kept() || a.Par() == 0 {
		return
	}
	a.services.Store.Add(a.level.Position, store.Record{Par: a.Par()})
	a.record.Par = a.Par()
}

// SettleAll searches for the par of each level that was won, and left, before
// its proof came. It spends at most some time on each, and keeps a better bound too.
func SettleAll(ctx context.Context, services Services, patience time.Duration) {
	for _, start := range services.Store.Unsettled() {
		answer, err := services.Solver.Solve(ctx, start, solver.Limits{Time: patience})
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
