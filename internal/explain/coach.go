package explain

import (
	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver"
)

// A coach explains one puzzle.
type coach interface {
	aim(p game.Position) string
	position(p game.Position) []string
	move(p game.Position, m game.Move) (piece, move string)
	moved(p game.Position, m game.Move) string
	steps(w walk) []Step
	// tidy is given a winning line, and returns one that is no longer.
	tidy(w walk, known oracle) []game.Move
	// fault says what is wrong with the first move of played, which is longer than best.
	fault(played, best walk) string
	// merit says what the first move of best is for, to follow "Better was to".
	merit(best walk) string
}

// An oracle returns what is known of a position, without a search.
type oracle = func(game.Position) solver.Answer

var coaches = map[string]coach{
	lot.Name:     lotCoach{},
	knights.Name: knightsCoach{},
	garden.Name:  gardenCoach{},
}

// Aim says what wins, in a sentence.
func Aim(p game.Position) string { return coaches[p.Puzzle()].aim(p) }

// Position describes a position in lines that can be followed by ear.
func Position(p game.Position) []string { return coaches[p.Puzzle()].position(p) }

// Move names a legal move's piece, as in "car f", and gives the move as an
// order, as in "slide car f left by 2 squares".
func Move(p game.Position, m game.Move) (piece, move string) { return coaches[p.Puzzle()].move(p, m) }

// Moved says what a legal move from p did, in a sentence in the past tense.
func Moved(p game.Position, m game.Move) string { return coaches[p.Puzzle()].moved(p, m) }

// Line explains each move of a line, up to any that is illegal. Each step's
// words count from the position before its move. Unless the line is proved to
// be optimal, they claim only what holds in this line.
func Line(start game.Position, line []game.Move, proved bool) []Step {
	w := walkOf(start, line)
	if len(w.moves) == 0 {
		return nil
	}
	w.proved = proved && w.wins()
	return coaches[start.Puzzle()].steps(w)
}

// Tidy returns a winning line, no longer than the given one, that finishes one
// thing before it starts another. It may ask known, which must not search, about
// positions beside the line. A line that does not win comes back as it is.
func Tidy(start game.Position, line []game.Move, known func(game.Position) solver.Answer) []game.Move {
	w := walkOf(start, line)
	if len(w.moves) < 2 || !w.wins() {
		return line
	}
	if known == nil {
		known = func(game.Position) solver.Answer { return solver.Answer{} }
	}
	return coaches[start.Puzzle()].tidy(w, known)
}

// Mistake says what was wrong with a move, and what best[0] was for. The lines
// are optimal: best from before the move, and after from after it. The first
// result does not give the better move away. Both are empty if the move lost nothing.
func Mistake(before game.Position, played game.Move, best, after []game.Move) (wrong, better string) {
	taken, shortest := walkOf(before, append([]game.Move{played}, after...)), walkOf(before, best)
	if !taken.wins() || !shortest.wins() || len(taken.moves) <= len(shortest.moves) {
		return "", ""
	}
	c := coaches[before.Puzzle()]
	return c.fault(taken, shortest), "Better was to " + c.merit(shortest) + "."
}
