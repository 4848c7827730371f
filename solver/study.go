package solver

import (
	"context"

	"budge/game"
)

// Study searches until the answer for p is exact, ctx ends or the memory cap is
// reached, which is no error. It starts from what is [Solver.Known], and adds
// each improvement to that as it is found.
func (s *Solver) Study(ctx context.Context, p game.Position) error {
	return s.run(ctx, &query{
		Answer: s.Known(p), position: p, studying: true,
		report: func(a Answer) { s.note(p, a) },
	})
}

// Known returns what is known of p so far. It never searches, waits for a search
// or reads the disk, so an interface may call it for every frame.
//
// Knowledge spreads: a position on a known line has the rest of that line, and
// one beside a known position has that position's bounds, widened by a move.
func (s *Solver) Known(p game.Position) Answer {
	a := s.recall(p)
	if a.Exact() {
		return a
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.notes.improve(p, a)
}

func (s *Solver) note(p game.Position, a Answer) {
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
