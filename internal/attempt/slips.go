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
	latest        bool // its slide may yet go on
}

// slips finds a game's mistakes as it is played, so those that are taken back are among them.
type slips struct {
	count  int // of the game, at the last change
	doubts []doubt
	kept   []doubt
}

// follow takes in a change of position.
func (s *slips) follow(g *game.Game) {
	before := s.count
	s.count = g.Count()
	if len(s.kept) >= mistakesKept || s.count < before {
		return
	}
	positions, moves := g.Recent(s.count - before + 1) // the move before may have been the start of a slide
	for i := 0; i < len(moves) && len(s.doubts) < mostDoubts; i++ {
		s.doubts = append(s.doubts, doubt{positions[i], positions[i+1], moves[i], i == len(moves)-1})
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
	mayComeRight := func(m game.Move) bool {
		if m.From != d.move.From {
			return false
		}
		other := effectOf(before, knownAfter(s, d.before, m))
		return other == Closer || other == Pending
	}
	unfinished := d.latest && slices.ContainsFunc(d.before.Moves(), mayComeRight)
	return true, effect != Closer && !unfinished
}

// FirstSlip returns the first move that was proved to lose ground, even if it was taken back, as a game of one move.
func (a *Attempt) FirstSlip() (*game.Game, bool) {
	if len(a.slips.kept) == 0 {
		return nil, false
	}
	slip := game.New(a.slips.kept[0].before)
	return slip, slip.Play(a.slips.kept[0].move) == nil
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
		if mistake && !slices.ContainsFunc(a.slips.kept, func(kept doubt) bool { return kept.before == d.before }) {
			a.slips.kept = append(a.slips.kept, d)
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
