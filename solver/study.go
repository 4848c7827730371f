package solver

import (
	"cmp"
	"context"
	"slices"

	"budge/game"
)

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

// Unproved returns the positions whose answers are not exact yet, in their order.
func (s *Solver) Unproved(positions ...game.Position) []game.Position {
	return slices.DeleteFunc(slices.Clone(positions), func(p game.Position) bool { return s.Known(p).Exact() })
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
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.notes.improve(p, a)
}

// KnownAfter is [Solver.Known] for the position after a move. Nothing is known after an illegal one.
func (s *Solver) KnownAfter(p game.Position, m game.Move) Answer {
	next, err := p.Apply(m)
	if err != nil {
		return Answer{}
	}
	return s.Known(next)
}

// CarryAlong passes what is known of each position of a path on to the next, which is one move
// from it. A line from the first so becomes a line from the last, by way of taking moves back.
func (s *Solver) CarryAlong(path []game.Position) {
	for _, p := range path {
		a := s.lookup(p)
		s.mu.Lock()
		s.notes.improve(p, a)
		s.mu.Unlock()
	}
}

// Learn adds an answer that [Solver.Solve] gave to what is [Solver.Known].
func (s *Solver) Learn(p game.Position, a Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notes.add(p, a)
	if s.improved != nil {
		close(s.improved)
		s.improved = nil
	}
}

// Improved returns a channel that is closed when a study next reports progress.
// To wait for an answer, take the channel first and then ask [Solver.Known].
func (s *Solver) Improved() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.improved == nil {
		s.improved = make(chan struct{})
	}
	return s.improved
}

// Adopt notes a winning line that was found elsewhere, such as a known one with
// its moves in another order. The positions along it are then [Solver.Known]
// without a search. A line that does not win is ignored.
func (s *Solver) Adopt(p game.Position, line []game.Move) {
	end := p
	for _, m := range line {
		next, err := end.Apply(m)
		if err != nil {
			return
		}
		end = next
	}
	if end.Solved() {
		s.Learn(p, Answer{AtLeast: s.Known(p).AtLeast, Line: line})
	}
}

// Effects returns what each legal move is known to do.
func (s *Solver) Effects(p game.Position) map[game.Move]Effect {
	here, effects := s.Known(p), map[game.Move]Effect{}
	for _, m := range p.Moves() {
		effects[m] = EffectOf(here, s.KnownAfter(p, m))
	}
	return effects
}
