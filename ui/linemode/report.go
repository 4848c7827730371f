package linemode

import (
	"fmt"
	"strconv"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/review"
)

// sayStatus prints the moves, par and Left, after a short wait for their proofs.
func (s *session) sayStatus() {
	a := s.Attempt
	s.prover.awaitProofs(a)
	a.Refresh()
	ahead := a.Continuation()
	parts := []string{"Moves " + strconv.Itoa(a.Count()), "Par " + spokenBounds(a.ParBounds())}
	switch {
	case ahead.Trapped:
		parts = append(parts[:1], "Trapped: this level has no solution")
	case s.showsLeft():
		parts = append(parts, "Left "+spokenBounds(a.LeftBounds()))
		if status := a.ParStatus(); !a.Solved() && status.State >= attempt.OnOptimalLine {
			parts = append(parts, status.String())
		}
	}
	if s.Status != nil {
		parts = append(parts, s.Status())
	}
	if details := a.Details(); !a.Solved() && details.Helped {
		parts = append(parts, "Helped")
	}
	s.Say(strings.Join(parts, ". ") + ".")
	switch {
	case a.Solved():
		s.sayResult(a.Result())
	case course.IsLesson(a.Level()):
		advice, _ := a.Hints.Teach() // without a line there is no idea to give
		s.Say(review.Correction(s.services.Solver, a), advice.Idea)
	default:
		s.sayMethod()
	}
}

// spokenBounds words the bounds on a number of moves, so that only a proved number sounds exact.
func spokenBounds(f attempt.Bounds) string {
	switch {
	case f.Trapped, f.Proved():
		return f.String()
	case f.AtMost > 0:
		return fmt.Sprintf("between %d and %d, not proved yet", f.AtLeast, f.AtMost)
	}
	return fmt.Sprintf("at least %d, not proved yet", f.AtLeast)
}

func (s *session) sayResult(result attempt.Result) {
	sentences := []string{result.Summary()}
	switch stars := prose.Count(result.Stars(), "star"); {
	case result.Moves == 0, !s.Attempt.SavedAsLevel():
	case result.Helped > 0:
		sentences = append(sentences, "Hollow stars, which do not count.")
	case result.StarsAreFinal():
		sentences = append(sentences, stars+".")
	default:
		sentences = append(sentences, "At least "+stars+": the proof of par may add more.")
	}
	if remark := result.Remark(); remark != "" {
		sentences = append(sentences, remark+".")
	}
	s.Say(strings.Join(sentences, " "), s.Attempt.StreakText())
	if s.Attempt.WonDaily() {
		s.Say("Say share for a few lines that give nothing away.")
	}
	if s.AfterWin != nil {
		s.Say(s.AfterWin())
	}
}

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
