package solver

import (
	"context"

	"budge/game"
	"budge/solver/internal/engine"
)

// Study searches until the answer for p is exact, ctx ends or the memory cap is
// reached, which is no error. It starts from what is [Solver.Known], and adds
// each improvement to that as it is found.
func (s *Solver) Study(ctx context.Context, p game.Position) error {
	return s.run(ctx, &engine.Query{
		Answer: engine.Answer(s.Known(p)), Position: p, InPlay: true,
		Report: func(a engine.Answer) { s.note(p, a) },
	})
}

// Known returns what is known of p so far. It never searches, waits for a search or reads
// the disk, so an interface may call it for every frame.
//
// It also infers answers. A position on a known line has the rest of that line, and a
// neighbour of a known position has that position's bounds, widened by one move.
func (s *Solver) Known(p game.Position) Answer {
	a := s.lookup(p)
	if a.Exact() {
		return Answer(a)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return Answer(s.notes.improve(p, a))
}

func (s *Solver) note(p game.Position, a engine.Answer) {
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
