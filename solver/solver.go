// Package solver answers one question for every puzzle: how far is the goal,
// and by which line?
//
// [Solver.Solve] answers it once. For a game in progress, [Solver.Study] works
// in the background and [Solver.Known] reads what has been found so far.
package solver

import (
	"context"
	"sync"
	"time"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver/lotsearch"
)

// A Solver holds the tables and what has been studied. It is safe for concurrent use.
type Solver struct {
	engines map[string]engine
	cache   Cache
	budget  *lotsearch.Budget

	mu       sync.Mutex
	notes    notes
	improved chan struct{} // nil while nobody waits
}

// New returns a solver that caches its tables in dir, or only in memory if dir is "".
func New(dir string) *Solver {
	s := &Solver{cache: Cache{dir: dir}, budget: lotsearch.NewBudget()}
	s.engines = map[string]engine{
		lot.Name:     newLotEngine(s.budget),
		knights.Name: newKnightsEngine(&s.cache),
		garden.Name:  newGardenEngine(&s.cache),
	}
	return s
}

// Cache returns the solver's tables.
func (s *Solver) Cache() *Cache { return &s.cache }

// SetMemory caps the bytes that searches of large lots hold together. The cap
// is 1 GB at first, or less if GOMEMLIMIT or the process's container allows less.
// A search that reaches it ends with what it knows.
func (s *Solver) SetMemory(bytes int64) { s.budget.SetCap(bytes) }

// Memory returns the cap of [Solver.SetMemory].
func (s *Solver) Memory() int64 { return s.budget.Cap() }

// Limits let [Solver.Solve] stop before its answer is exact. Zero means no limit.
type Limits struct {
	// Moves stops the search once more moves than this are proved necessary.
	Moves int
	// Time stops the search after this long, or as soon after that as it has a line.
	// A lot that is not classic may never have one, so its search stops on time.
	Time time.Duration
}

// Solve searches until the answer is exact, or a limit or the memory cap is
// reached. It keeps no notes, so memory stays constant over any number of calls.
// With an error, it returns the best answer so far.
func (s *Solver) Solve(ctx context.Context, p game.Position, limits Limits) (Answer, error) {
	return s.Watch(ctx, p, limits, func(Answer) {})
}

// Watch is [Solver.Solve], and also shows the answer to progress as it improves.
// Those calls come one at a time, and hold up the search.
func (s *Solver) Watch(ctx context.Context, p game.Position, limits Limits, progress func(Answer)) (Answer, error) {
	q := &query{Position: p, MaxMoves: limits.Moves, Report: progress}
	search := ctx
	if limits.Time > 0 {
		var stop context.CancelFunc
		search, stop = context.WithCancel(ctx)
		defer stop()
		deadline := time.Now().Add(limits.Time)
		startTimer := sync.OnceFunc(func() {
			timer := time.AfterFunc(time.Until(deadline), stop)
			context.AfterFunc(search, func() { timer.Stop() })
		})
		q.Report = func(a Answer) {
			if a.Line != nil || q.MayFindNoLine {
				startTimer()
			}
			progress(a)
		}
	}
	err := s.run(search, q)
	if search.Err() != nil && ctx.Err() == nil {
		err = nil // the time limit
	}
	return q.Answer, err
}

func (s *Solver) run(ctx context.Context, q *query) error {
	q.Improve(s.lookup(q.Position))
	if q.Settled() {
		return nil
	}
	return s.engines[q.Position.Puzzle()].Search(ctx, q)
}

func (s *Solver) lookup(p game.Position) Answer {
	if p.Solved() {
		return optimal([]game.Move{})
	}
	return Answer{AtLeast: 1}.merge(s.engines[p.Puzzle()].Lookup(p))
}
