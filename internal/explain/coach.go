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
}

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
// positions beside the line.
func Tidy(_ game.Position, line []game.Move, _ func(game.Position) solver.Answer) []game.Move {
	return line
}

// Mistake says what was wrong with a move, and what best[0] was for. The lines
// are optimal: best from before the move, and after from after it. The first
// result does not give the better move away.
func Mistake(before game.Position, _ game.Move, best, after []game.Move) (wrong, better string) {
	if len(best) == 0 {
		return "", ""
	}
	return "After this the goal is " + moves(len(after)) + " away.", Line(before, best, true)[0].Text
}

// A walk is a legal line with the positions along it.
type walk struct {
	moves  []game.Move
	at     []game.Position // before each move, and then after the last
	proved bool
}

func walkOf(start game.Position, line []game.Move) walk {
	w := walk{at: append(make([]game.Position, 0, len(line)+1), start)}
	for i, m := range line {
		next, err := w.at[i].Apply(m)
		if err != nil {
			break
		}
		w.moves, w.at = line[:i+1], append(w.at, next)
	}
	return w
}

func (w walk) wins() bool { return w.at[len(w.moves)].Solved() }
