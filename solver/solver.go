// Package solver answers one question for every puzzle: how far is the goal,
// and by which line?
//
// [Solver.Solve] answers it once. For a game in progress, [Solver.Study] works
// in the background and [Solver.Known] reads what has been found so far.
package solver

import (
	"context"
	"fmt"
	"sync"
	"time"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver/internal/memory"
)

// An engine is the search for one puzzle. It is never asked about a won position.
type engine interface {
	// recall returns what is known of p without a search, in microseconds.
	recall(p game.Position) Answer
	// search teaches q until it is settled, or returns why it could not.
	search(ctx context.Context, q *query) error
}

// A Solver holds the tables and what has been studied. It is safe for concurrent use.
type Solver struct {
	engines map[string]engine
	cache   Cache
	budget  *memory.Budget

	mu       sync.Mutex
	notes    notes
	improved chan struct{} // nil while nobody waits
}

// New returns a solver that caches its tables in dir, or only in memory if dir is "".
func New(dir string) *Solver {
	s := &Solver{cache: Cache{dir: dir}, budget: memory.NewBudget()}
	s.engines = map[string]engine{
		lot.Name:     &lotEngine{other: anyLotEngine{budget: s.budget}},
		knights.Name: newKnightsEngine(&s.cache),
		garden.Name:  newGardenEngine(&s.cache),
	}
	return s
}

// Cache returns the solver's tables.
func (s *Solver) Cache() *Cache { return &s.cache }

// SetMemory caps the bytes that searches of large lots hold together. The cap
// is 1 GB at first. A search that reaches it ends with what it knows.
func (s *Solver) SetMemory(bytes int64) { s.budget.SetCap(bytes) }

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
	q := &query{position: p, most: limits.Moves, report: progress}
	search := ctx
	if limits.Time > 0 {
		var stop context.CancelFunc
		search, stop = context.WithCancel(ctx)
		defer stop()
		deadline := time.Now().Add(limits.Time)
		arm := sync.OnceFunc(func() {
			timer := time.AfterFunc(time.Until(deadline), stop)
			context.AfterFunc(search, func() { timer.Stop() })
		})
		q.report = func(a Answer) {
			if a.Line != nil || q.openEnded {
				arm()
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
	e, ok := s.engines[q.position.Puzzle()]
	if !ok {
		return fmt.Errorf("there is no search for the %s", q.position.Puzzle())
	}
	q.learn(s.recall(q.position))
	if q.settled() {
		return nil
	}
	return e.search(ctx, q)
}

func (s *Solver) recall(p game.Position) Answer {
	if p.Solved() {
		return optimal([]game.Move{})
	}
	a := Answer{AtLeast: 1}
	if e, ok := s.engines[p.Puzzle()]; ok {
		a = a.merge(e.recall(p))
	}
	return a
}

// A query is one position's search in progress.
type query struct {
	Answer
	position game.Position
	most     int  // if not zero, the most moves that matter
	studying bool // questions about nearby positions will follow
	// openEnded is set by an engine whose first line may be long in coming.
	openEnded bool
	report    func(Answer)
}

func (q *query) learn(a Answer) {
	q.Answer = q.merge(a)
	q.report(q.Answer)
}

func (q *query) settled() bool { return q.Exact() || q.most > 0 && q.AtLeast > q.most }
