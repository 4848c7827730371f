package linemode

import (
	"fmt"

	"budge/game"
	"budge/internal/explain"
)

// snapshot returns the game as it stands, for sayChange to compare with later.
func (s *session) snapshot() *game.Game { return s.Attempt.Saved().Game }

// sayChange prints what has moved since a snapshot, and then the status line. Since then the game
// has taken some number of steps: moves, undos or redos.
func (s *session) sayChange(before *game.Game, steps int) {
	after := s.snapshot()
	// A step rewrites one move at most, so a long game's earlier moves need no comparing.
	untouched := max(min(before.Count(), after.Count())-steps, 0)
	s.Say(describeChanges(pathAfter(before, untouched), pathAfter(after, untouched))...)
	s.sayStatus()
}

// A path is some moves of a game, and the positions before and after each.
type path struct {
	positions []game.Position
	moves     []game.Move
}

// pathAfter returns a game's path without its first n moves.
func pathAfter(g *game.Game, n int) path {
	positions, moves := g.Recent(g.Count() - n)
	return path{positions, moves}
}

// describeChanges words the difference between two paths of one game.
func describeChanges(before, after path) (sentences []string) {
	const most = 12
	shared := 0
	for shared < min(len(before.moves), len(after.moves)) && before.moves[shared] == after.moves[shared] {
		shared++
	}
	dropped, added := before.moves[shared:], after.moves[shared:]
	switch {
	case len(dropped) == 1 && len(added) > 0 && dropped[0].From == added[0].From: // the last slide has gone on
		sentences = append(sentences, explain.Moved(before.positions[shared+1], game.Move{From: dropped[0].To, To: added[0].To}))
		shared++
	case len(dropped) == 1:
		from := before.positions[shared]
		sentences = append(sentences, "Took back "+from.Notation(dropped[0])+".", inWords(explain.Spoken(from, dropped[0])))
	case len(dropped) > 1:
		sentences = append(sentences, fmt.Sprintf("Took back %d moves.", len(dropped)))
	case len(added) == 0:
		return []string{"Everything is back where it was."}
	}
	if n := len(after.moves) - shared; n > most {
		return append(sentences, fmt.Sprintf("Played %d moves.", n))
	}
	for i := shared; i < len(after.moves); i++ {
		sentences = append(sentences, explain.Moved(after.positions[i], after.moves[i]))
	}
	return sentences
}
