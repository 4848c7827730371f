package attempt

import (
	"slices"

	"budge/game"
	"budge/solver"
)

// An Effect is what a move does to the distance from the goal.
type Effect int

// The effects.
const (
	Pending Effect = iota // not proved yet
	Closer
	SameDistance
	Farther
)

// effectOf compares what is known before and after a move. Bounds may be enough to tell.
func effectOf(before, after solver.Answer) Effect {
	switch {
	case after.Line != nil && len(after.Line) < before.AtLeast:
		return Closer
	case before.Line != nil && after.AtLeast > len(before.Line):
		return Farther
	case before.Exact() && after.Exact():
		return SameDistance
	}
	return Pending
}

// A Continuation is the best known way to win from a game's position. It differs from the solver's
// answer in the lot, where consecutive slides of one vehicle count as one move: after a+1, a
// further a+2 is free.
type Continuation struct {
	solver.Answer
	// ExtendsSlide says that the line's first move continues the last slide, and so adds nothing to the count.
	ExtendsSlide bool
	// Reverses says that this first move goes in the opposite direction to the last slide.
	Reverses bool
	// unprovedStops are the positions that continuing the last slide could reach, and that are not yet
	// proved to be closer to the goal or not.
	unprovedStops []game.Position
}

func continuationOf(s *solver.Solver, g *game.Game) Continuation {
	p := g.Position()
	ahead := Continuation{Answer: s.Known(p)}
	if ahead.Line == nil && !ahead.Trapped {
		carryForward(s, g)
		ahead.Answer = s.Known(p)
	}
	// If the last slide came closer, a longer one cannot do better: it too is one move.
	positions, last := g.Recent(1)
	if len(last) == 0 || effectOf(s.Known(positions[0]), ahead.Answer) == Closer {
		return ahead
	}
	var free Continuation
	for _, m := range p.Moves() {
		next, err := p.Apply(m)
		if err != nil || g.Cost(m) != 0 {
			continue
		}
		switch after := s.Known(next); effectOf(ahead.Answer, after) {
		case Closer:
			free = Continuation{Answer: ahead.Answer, ExtendsSlide: true, Reverses: !sameWay(last[0], m)}
			free.Line = append([]game.Move{m}, after.Line...)
			if !free.Reverses {
				return free
			}
		case Pending:
			ahead.unprovedStops = append(ahead.unprovedStops, next)
		}
	}
	if free.ExtendsSlide {
		return free
	}
	return ahead
}

// carryForward brings a line from an earlier position of the game to the current one, by way of
// taking moves back. The solver does that by itself for one move at a time, but not if the line
// is found only after the player has moved on, as the search for par's may be.
func carryForward(s *solver.Solver, g *game.Game) {
	const lookBack = 16 // a search is cancelled by the next move, so only the start's can end much later
	positions, _ := g.Recent(lookBack)
	if start := s.Known(g.Start()); start.Line != nil || start.Trapped {
		positions, _ = g.Path()
	}
	for _, p := range positions {
		s.Known(p)
	}
}

// sameWay reports whether two slides of one vehicle go in one direction.
func sameWay(a, b game.Move) bool { return (a.To > a.From) == (b.To > b.From) }

// certain reports whether the moves that the game still needs are proved.
func (c Continuation) certain() bool { return c.Exact() && len(c.unprovedStops) == 0 }

func knownAfter(s *solver.Solver, p game.Position, m game.Move) solver.Answer {
	next, err := p.Apply(m)
	if err != nil {
		return solver.Answer{}
	}
	return s.Known(next)
}

// movesNeeded returns a proved lower bound on what finishing the game adds to its move count.
func (c Continuation) movesNeeded() int {
	if c.ExtendsSlide || len(c.unprovedStops) > 0 {
		return c.AtLeast - 1
	}
	return c.AtLeast
}

// Continuation returns the best known way to win from the current position.
func (a *Attempt) Continuation() Continuation { return continuationOf(a.services.Solver, a.game) }

// Effects returns what each legal move is known to do.
func (a *Attempt) Effects() map[game.Move]Effect {
	p := a.Position()
	here, effects := a.services.Solver.Known(p), map[game.Move]Effect{}
	for _, m := range p.Moves() {
		effects[m] = effectOf(here, knownAfter(a.services.Solver, p, m))
	}
	return effects
}

// Unproved lists the positions whose proofs would change what the player is shown. It leaves out
// the level's start, which the caller studies separately, so that a move does not cancel the
// search for par.
func (a *Attempt) Unproved() []game.Position {
	p := a.Position()
	var positions []game.Position
	if p != a.level.Position || a.analysing {
		positions = append(positions, p)
	}
	if !a.analysing {
		return UnprovedOf(a.services.Solver, slices.Concat(positions, a.Continuation().unprovedStops, a.suspectPositions(), a.sharePositions()))
	}
	for _, m := range p.Moves() {
		if next, err := p.Apply(m); err == nil {
			positions = append(positions, next)
		}
	}
	return UnprovedOf(a.services.Solver, positions)
}

// UnprovedOf returns the positions whose answers are not exact yet, in their order.
func UnprovedOf(s *solver.Solver, positions []game.Position) (open []game.Position) {
	for _, p := range positions {
		if !s.Known(p).Exact() {
			open = append(open, p)
		}
	}
	return open
}
