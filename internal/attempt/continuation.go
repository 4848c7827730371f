package attempt

import (
	"slices"

	"budge/game"
	"budge/solver"
)

// A Continuation is the best known way to win from a game's position. It differs from the solver's
// answer in the lot, where consecutive slides of one vehicle count as one move: after a+1, a
// further a+2 is free.
type Continuation struct {
	solver.Answer
	// ExtendsSlide says that the line's first move continues the last slide, and so adds nothing to the count.
	ExtendsSlide bool
	// Reverses says that this first move goes in the opposite direction to the last slide.
	Reverses bool
	// UnprovedStops are the positions that continuing the last slide could reach, and that are not yet
	// proved to be closer to the goal or not.
	UnprovedStops []game.Position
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
	if len(last) == 0 || solver.EffectOf(s.Known(positions[0]), ahead.Answer) == solver.Closer {
		return ahead
	}
	var free Continuation
	for _, m := range p.Moves() {
		next, err := p.Apply(m)
		if err != nil || g.Cost(m) != 0 {
			continue
		}
		switch after := s.Known(next); solver.EffectOf(ahead.Answer, after) {
		case solver.Closer:
			free = Continuation{Answer: ahead.Answer, ExtendsSlide: true, Reverses: !sameWay(last[0], m)}
			free.Line = append([]game.Move{m}, after.Line...)
			if !free.Reverses {
				return free
			}
		case solver.Pending:
			ahead.UnprovedStops = append(ahead.UnprovedStops, next)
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
	s.CarryAlong(positions)
}

// sameWay reports whether two slides of one vehicle go in one direction.
func sameWay(a, b game.Move) bool { return (a.To > a.From) == (b.To > b.From) }

// Certain reports whether the moves that the game still needs are proved.
func (c Continuation) Certain() bool { return c.Exact() && len(c.UnprovedStops) == 0 }

// movesNeeded returns a proved lower bound on what finishing the game adds to its move count.
func (c Continuation) movesNeeded() int {
	if c.ExtendsSlide || len(c.UnprovedStops) > 0 {
		return c.AtLeast - 1
	}
	return c.AtLeast
}

// Continuation returns the best known way to win from the current position.
func (a *Attempt) Continuation() Continuation { return continuationOf(a.services.Solver, a.game) }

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
		return a.services.Solver.Unproved(slices.Concat(positions, a.Continuation().UnprovedStops, a.suspectPositions(), a.sharePositions())...)
	}
	for _, m := range p.Moves() {
		if next, err := p.Apply(m); err == nil {
			positions = append(positions, next)
		}
	}
	return a.services.Solver.Unproved(positions...)
}
