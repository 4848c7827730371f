package attempt

import (
	"slices"

	"budge/game"
	"budge/solver"
)

const (
	// mistakesKept is how many mistakes of one game come back in practice. The later ones mostly follow from the first.
	mistakesKept = 2
	// farthestMistake is the most moves from the goal at which a mistake is kept. Beyond it there is no idea to learn.
	farthestMistake = 40
	// farthestStudied is the lower bound up to which a position is searched for the sake of its mistake alone.
	farthestStudied = 26
	// mostDoubts bounds the moves that wait for a proof.
	mostDoubts = 64
)

// A doubt is a move that may have lost ground.
type doubt struct {
	before, after game.Position
	move          game.Move
	undone        bool
}

// slips finds a game's mistakes as it is played, those that are taken back among them.
type slips struct {
	last   doubt // the latest move, whose slide may yet go on
	count  int   // of the game, at that move
	doubts []doubt
	kept   []game.Position
}

// follow takes in a change of position.
func (s *slips) follow(g *game.Game) {
	if len(s.kept) >= mistakesKept {
		return
	}
	positions, moves := g.Path()
	stepAt := func(i int) doubt { return doubt{before: positions[i], after: positions[i+1], move: moves[i]} }
	if len(moves) < s.count && s.last.before != nil {
		s.last.undone = true
		s.add(s.last)
	}
	for i := max(s.count-1, 0); i < len(moves)-1; i++ {
		s.add(stepAt(i))
	}
	s.last, s.count = doubt{}, len(moves)
	if len(moves) > 0 {
		s.last = stepAt(len(moves) - 1)
	}
}

func (s *slips) add(d doubt) {
	if len(s.doubts) < mostDoubts {
		s.doubts = append(s.doubts, d)
	}
}

// judge reports whether a move is settled either way, and whether it was a mistake.
func (d doubt) judge(s *solver.Solver) (settled, mistake bool) {
	before := s.Known(d.before)
	if before.Trapped || before.AtLeast > farthestMistake {
		return true, false
	}
	effect := effectOf(before, s.Known(d.after))
	if effect == Pending || !before.Exact() {
		return false, false
	}
	// A slide of the right vehicle that is taken back may only have been unfinished.
	unfinished := d.undone && before.Line[0].From == d.move.From
	return true, effect != Closer && !unfinished
}

// keepMistakes stores the mistakes that have been proved.
func (a *Attempt) keepMistakes() {
	if _, isTrial := a.keeper.(discard); isTrial {
		a.slips.doubts = nil
	}
	a.slips.doubts = slices.DeleteFunc(a.slips.doubts, func(d doubt) bool {
		if len(a.slips.kept) >= mistakesKept {
			return true
		}
		settled, mistake := d.judge(a.services.Solver)
		if mistake && !slices.Contains(a.slips.kept, d.before) {
			a.slips.kept = append(a.slips.kept, d.before)
			a.services.Store.AddMistake(d.before, a.level.Name, a.services.Solver.Known(d.before).AtLeast, a.services.Now())
		}
		return settled
	})
}

// doubted lists the positions that would show whether a move was a mistake, and are cheap to prove.
func (a *Attempt) doubted() (positions []game.Position) {
	if a.Par() == 0 {
		return nil
	}
	for _, d := range a.slips.doubts {
		if a.services.Solver.Known(d.before).AtLeast <= farthestStudied {
			positions = append(positions, d.before, d.after)
		}
	}
	return slices.Compact(positions)
}
