package solver

import (
	"context"

	"budge/game"
)

// maxNotes bounds the memory of a long sitting, at about 30 MB.
const maxNotes = 200_000

// Study searches until the answer for p is exact or ctx ends. It starts from
// what is [Solver.Known], and adds each improvement to that as it is found.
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
	if a = a.merge(s.notes[p]); a.Exact() {
		return a
	}
	for _, m := range p.Moves() {
		next, err := p.Apply(m)
		if err != nil {
			continue
		}
		// Any move but a winning one can be reversed, so next is at most one move farther.
		beside := s.notes[next]
		a.AtLeast = max(a.AtLeast, beside.AtLeast-1)
		if beside.Line != nil && (a.Line == nil || len(beside.Line)+1 < len(a.Line)) {
			a.Line = append([]game.Move{m}, beside.Line...)
		}
	}
	s.notes[p] = a
	return a
}

// note records an answer for p, and what follows from it along its line.
func (s *Solver) note(p game.Position, a Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.notes) > maxNotes {
		clear(s.notes)
	}
	for {
		s.notes[p] = s.notes[p].merge(a)
		if len(a.Line) == 0 {
			return
		}
		next, err := p.Apply(a.Line[0])
		if err != nil {
			return
		}
		p, a = next, Answer{AtLeast: max(a.AtLeast-1, 0), Line: a.Line[1:]}
	}
}
