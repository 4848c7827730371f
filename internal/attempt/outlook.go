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
	Level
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
		return Level
	}
	return Pending
}

// An Outlook is the best known way on from a game's position.
type Outlook struct {
	solver.Answer
	// Free says that the line's first move carries on the last slide, and so is not counted.
	Free bool
	// Back says that the free move turns that slide round.
	Back bool
	// open lists where the last slide could go on to, while it is not proved whether that is closer.
	open []game.Position
}

func outlookOf(s *solver.Solver, g *game.Game) Outlook {
	p := g.Position()
	outlook := Outlook{Answer: s.Known(p)}
	// If the last slide came closer, a longer one cannot do better: it too is one move.
	positions, last := g.Recent(1)
	if len(last) == 0 || effectOf(s.Known(positions[0]), outlook.Answer) == Closer {
		return outlook
	}
	var free Outlook
	for _, m := range p.Moves() {
		next, err := p.Apply(m)
		if err != nil || g.Cost(m) != 0 {
			continue
		}
		switch after := s.Known(next); effectOf(outlook.Answer, after) {
		case Closer:
			free = Outlook{Answer: outlook.Answer, Free: true, Back: !sameWay(last[0], m)}
			free.Line = append([]game.Move{m}, after.Line...)
			if !free.Back {
				return free
			}
		case Pending:
			outlook.open = append(outlook.open, next)
		}
	}
	if free.Free {
		return free
	}
	return outlook
}

// sameWay reports whether two slides of one vehicle go in one direction.
func sameWay(a, b game.Move) bool { return (a.To > a.From) == (b.To > b.From) }

// certain reports whether the moves that the game still needs are proved.
func (o Outlook) certain() bool { return o.Exact() && len(o.open) == 0 }

func knownAfter(s *solver.Solver, p game.Position, m game.Move) solver.Answer {
	next, err := p.Apply(m)
	if err != nil {
		return solver.Answer{}
	}
	return s.Known(next)
}

// needs returns the number of moves that the way on is proved to add to the game's count.
func (o Outlook) needs() int {
	if o.Free || len(o.open) > 0 {
		return o.AtLeast - 1
	}
	return o.AtLeast
}

// Outlook returns what is known of the way on.
func (a *Attempt) Outlook() Outlook { return outlookOf(a.services.Solver, a.game) }

// Effects returns what each legal move is known to do.
func (a *Attempt) Effects() map[game.Move]Effect {
	p := a.Position()
	here, effects := a.services.Solver.Known(p), map[game.Move]Effect{}
	for _, m := range p.Moves() {
		effects[m] = effectOf(here, knownAfter(a.services.Solver, p, m))
	}
	return effects
}

// Unproved lists the positions whose proofs would change what the player is
// shown, apart from the start: its proof outlives the moves, so it is studied by itself.
func (a *Attempt) Unproved() []game.Position {
	p := a.Position()
	var positions []game.Position
	if p != a.level.Position || a.analysing {
		positions = append(positions, p)
	}
	if !a.analysing {
		return UnprovedOf(a.services.Solver, slices.Concat(positions, a.Outlook().open, a.doubted(), a.unshared()))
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
