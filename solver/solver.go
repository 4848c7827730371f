// Package solver answers one question for every puzzle: how far is the goal,
// and by which line?
//
// [Solver.Solve] answers it once. For a game in progress, [Solver.Study] works
// in the background and [Solver.Known] reads what has been found so far.
package solver

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver/gardensearch"
	"budge/solver/knightssearch"
	"budge/solver/lotsearch"
)

// A Solver holds the tables and what has been studied. It is safe for concurrent use.
type Solver struct {
	classic classicEngine
	anySize anySizeEngine
	knights knightsEngine
	garden  gardenEngine

	mu       sync.Mutex
	notes    notes
	improved chan struct{} // closed and replaced at each improvement
}

// New returns a solver that caches its tables in dir, or only in memory if dir is "".
func New(dir string) *Solver {
	return &Solver{
		anySize:  anySizeEngine{budget: lotsearch.NewBudget()},
		knights:  knightsEngine{&table{Dir: dir, Name: knights.Name, Version: 1, Size: knightssearch.TableSize, Build: knightssearch.BuildTable}},
		garden:   gardenEngine{&table{Dir: dir, Name: garden.Name, Version: 1, Size: gardensearch.TableSize, Build: gardensearch.BuildTable}},
		improved: make(chan struct{}),
	}
}

// Cache returns the solver's tables.
func (s *Solver) Cache() Cache { return Cache{s.knights.table, s.garden.table} }

// SetMemory caps the bytes that searches of large lots hold together. The cap
// is 1 GB at first, or less if GOMEMLIMIT or the process's container allows less.
// A search that reaches it ends with what it knows.
func (s *Solver) SetMemory(bytes int64) { s.anySize.budget.SetCap(bytes) }

// Memory returns the cap of [Solver.SetMemory].
func (s *Solver) Memory() int64 { return s.anySize.budget.Cap() }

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
		timeUp, cancel := context.WithTimeout(ctx, limits.Time)
		defer cancel()
		stopWhenTimeIsUp := sync.OnceFunc(func() { context.AfterFunc(timeUp, stop) })
		mayFindNoLine := s.engineOf(p) == &s.anySize
		q.Report = func(a Answer) {
			if a.Line != nil || mayFindNoLine {
				stopWhenTimeIsUp()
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
	return s.engineOf(q.Position).Search(ctx, q)
}

func (s *Solver) lookup(p game.Position) Answer {
	if p.Solved() {
		return optimal([]game.Move{})
	}
	return Answer{AtLeast: 1}.merge(s.engineOf(p).Lookup(p))
}

func (s *Solver) engineOf(p game.Position) engine {
	switch {
	case p.Puzzle() == knights.Name:
		return s.knights
	case p.Puzzle() == garden.Name:
		return s.garden
	case lot.IsClassic(p):
		return &s.classic
	}
	return &s.anySize
}

// An engine is the search for one puzzle. It is never asked about a won position.
type engine interface {
	// Lookup returns what is known of p without a search. It takes microseconds.
	Lookup(p game.Position) Answer
	// Search improves q's answer until q is settled or the memory cap is reached.
	// It returns an error if it had to stop for another reason.
	Search(ctx context.Context, q *query) error
}

// A query is a search in progress: a position, and the best answer for it so far.
type query struct {
	Answer
	Position game.Position
	// MaxMoves, if not zero, settles the query once more moves are proved necessary.
	MaxMoves int
	// InPlay says that queries about nearby positions will follow.
	InPlay bool
	// Report is called with the answer after each call of [query.Improve].
	Report func(Answer)
}

// Improve merges a into the query's answer, and reports the result.
func (q *query) Improve(a Answer) {
	q.Answer = q.merge(a)
	q.Report(q.Answer)
}

// Settled reports whether the search can stop.
func (q *query) Settled() bool {
	overLimit := q.MaxMoves > 0 && q.AtLeast > q.MaxMoves
	return q.Exact() || overLimit
}

// Study searches some positions, one after another, until each answer is exact or the memory cap
// is reached, which is no error. It starts from what is [Solver.Known], and adds each improvement
// to that as it is found. If ctx ends first, it returns the cause.
func (s *Solver) Study(ctx context.Context, positions ...game.Position) error {
	for _, p := range positions {
		err := s.run(ctx, &query{Answer: s.Known(p), Position: p, InPlay: true, Report: func(a Answer) { s.Learn(p, a) }})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// Unproved returns the positions that a study would have to look at, in their order.
func (s *Solver) Unproved(positions ...game.Position) []game.Position {
	return slices.DeleteFunc(slices.Clone(positions), func(p game.Position) bool { return s.noted(p).Exact() })
}

// noted is [Solver.Known] without a look at the neighbours. That look is slow for all of a large lot's hundred moves at once.
func (s *Solver) noted(p game.Position) Answer {
	a := s.lookup(p)
	s.mu.Lock()
	defer s.mu.Unlock()
	return a.merge(s.notes.peek(p))
}

// Known returns what is known of p so far. It never searches, waits for a search or reads
// the disk, so an interface may call it for every frame.
//
// It also infers answers. A position on a known line has the rest of that line, and a
// neighbour of a known position has that position's bounds, widened by one move.
func (s *Solver) Known(p game.Position) Answer {
	a := s.lookup(p)
	if a.Exact() {
		return a
	}
	return s.infer(p, a)
}

func (s *Solver) infer(p game.Position, a Answer) Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.notes.improve(p, a)
}

// CarryAlong passes what is known of each position of a path on to the next, which is one move
// from it. A line from the first so becomes a line from the last, by way of taking moves back.
func (s *Solver) CarryAlong(path []game.Position) {
	for _, p := range path {
		s.infer(p, s.lookup(p))
	}
}

// Learn adds an answer that [Solver.Solve] gave to what is [Solver.Known].
func (s *Solver) Learn(p game.Position, a Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notes.add(p, a)
	close(s.improved)
	s.improved = make(chan struct{})
}

// Improved returns a channel that is closed when a study next reports progress.
// To wait for an answer, take the channel first and then ask [Solver.Known].
func (s *Solver) Improved() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.improved
}

// Adopt notes a winning line that was found elsewhere, such as a known one with
// its moves in another order. The positions along it are then [Solver.Known]
// without a search. A line that does not win is ignored.
func (s *Solver) Adopt(p game.Position, moves []game.Move) {
	if line := game.Follow(p, moves); line.End().Solved() {
		s.Learn(p, Answer{AtLeast: s.Known(p).AtLeast, Line: line.Moves})
	}
}

// Effects returns what each legal move is known to do.
func (s *Solver) Effects(p game.Position) map[game.Move]Effect {
	here, effects := s.Known(p), map[game.Move]Effect{}
	for m, next := range game.Successors(p) {
		effects[m] = EffectOf(here, s.noted(next))
	}
	return effects
}
