package attempt

import (
	"slices"

	"budge/game"
	"budge/solver"
)

const (
	// maxMistakesPerGame is how many of a game's mistakes are stored for practice. Later ones mostly
	// follow from the first.
	maxMistakesPerGame = 2
	// A mistake more than maxMistakeDistance moves from the goal is not stored: it would teach
	// nothing.
	maxMistakeDistance = 40
	// A position whose lower bound is above maxStudiedDistance is too slow to search merely to find a
	// mistake.
	maxStudiedDistance = 26
	// maxSuspects bounds the moves that wait for a proof.
	maxSuspects = 64
)

// A suspectMove is a move that is not yet proved to be optimal or a mistake.
type suspectMove struct {
	before, after game.Position
	move          game.Move
	latest        bool // it was the last move, so the player may still continue its slide
}

// A mistakeFinder finds a game's mistakes while it is played, so it also finds those that are
// taken back.
type mistakeFinder struct {
	moveCount int // of the game, at the last change
	suspects  []suspectMove
	found     []suspectMove
}

// follow adds the moves made since the last call to the suspects.
func (s *mistakeFinder) follow(g *game.Game) {
	before := s.moveCount
	s.moveCount = g.Count()
	if len(s.found) >= maxMistakesPerGame || s.moveCount < before {
		return
	}
	positions, moves := g.Recent(s.moveCount - before + 1) // the move before may have been the start of a slide
	for i := 0; i < len(moves) && len(s.suspects) < maxSuspects; i++ {
		s.suspects = append(s.suspects, suspectMove{positions[i], positions[i+1], moves[i], i == len(moves)-1})
	}
}

// judge reports whether enough is proved to decide on the move, and whether it was a mistake.
func (d suspectMove) judge(s *solver.Solver) (settled, mistake bool) {
	before := s.Known(d.before)
	if before.Trapped || before.AtLeast > maxMistakeDistance {
		return true, false
	}
	effect := effectOf(before, s.Known(d.after))
	if effect == Pending || !before.Exact() {
		return false, false
	}
	mayBeOptimal := func(m game.Move) bool {
		if m.From != d.move.From {
			return false
		}
		other := effectOf(before, knownAfter(s, d.before, m))
		return other == Closer || other == Pending
	}
	unfinished := d.latest && slices.ContainsFunc(d.before.Moves(), mayBeOptimal)
	return true, effect != Closer && !unfinished
}

// FirstMistake returns the first proved mistake, even if it was taken back, as a game of one move.
func (a *Attempt) FirstMistake() (*game.Game, bool) {
	if len(a.mistakes.found) == 0 {
		return nil, false
	}
	oneMove := game.New(a.mistakes.found[0].before)
	return oneMove, oneMove.Play(a.mistakes.found[0].move) == nil
}

// storeMistakes stores the mistakes that have been proved.
func (a *Attempt) storeMistakes() {
	if _, isTrial := a.recorder.(discard); isTrial {
		a.mistakes.suspects = nil
	}
	a.mistakes.suspects = slices.DeleteFunc(a.mistakes.suspects, func(d suspectMove) bool {
		if len(a.mistakes.found) >= maxMistakesPerGame {
			return true
		}
		settled, mistake := d.judge(a.services.Solver)
		if mistake && !slices.ContainsFunc(a.mistakes.found, func(kept suspectMove) bool { return kept.before == d.before }) {
			a.mistakes.found = append(a.mistakes.found, d)
			a.services.Store.AddMistake(d.before, a.level.Name, a.services.Solver.Known(d.before).AtLeast, a.services.Now())
		}
		return settled
	})
}

// suspectPositions lists the positions that would show whether a move was a mistake, and are cheap to prove.
func (a *Attempt) suspectPositions() (positions []game.Position) {
	if a.Par() == 0 {
		return nil
	}
	for _, d := range a.mistakes.suspects {
		if a.services.Solver.Known(d.before).AtLeast <= maxStudiedDistance {
			positions = append(positions, d.before, d.after)
		}
	}
	return slices.Compact(positions)
}
