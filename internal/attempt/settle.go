package attempt

import (
	"context"
	"math/rand/v2"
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
// its proof came, and keeps a better bound too. Some are never proved, so it spends
// about patience on all of them together, in a new order each time.
func SettleAll(ctx context.Context, services Services, patience time.Duration) {
	starts := services.Store.Unsettled()
	rand.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	deadline := services.Now().Add(patience)
	for _, start := range starts {
		left := min(deadline.Sub(services.Now()), patience)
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
