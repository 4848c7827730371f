// Package explain says why a move is made: as data that can be checked against
// the line, in words for a learner, and as a sketch for the board.
//
// The names of pieces in all these words are marked: see package piecename.
//
// Each puzzle has a coach, in a package below this one. The functions here check
// their arguments and pass them to the coach of the position's puzzle.
package explain

import (
	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/explain/gardencoach"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/knightscoach"
	"budge/internal/explain/lotcoach"
	"budge/solver"
)

// coaches is the one list of puzzles in this package and those below it.
var coaches = map[string]coach.Coach{
	lot.Name:     lotcoach.Coach{},
	knights.Name: knightscoach.Coach{},
	garden.Name:  gardencoach.Coach{},
}

// Aim says what wins, in a sentence.
func Aim(p game.Position) string { return coaches[p.Puzzle()].Aim(p) }

// Trapped says, in a sentence, that a position has no solution.
func Trapped(p game.Position) string {
	if c, ok := coaches[p.Puzzle()].(coach.Trappable); ok {
		return c.Trapped()
	}
	return "There is no solution."
}

// Position describes a position in lines of text that a screen reader can speak.
func Position(p game.Position) []string { return coaches[p.Puzzle()].Position(p) }

// Move names a legal move's piece, as in "car f", and gives the move as an
// instruction, as in "slide car f left by 2 squares".
func Move(p game.Position, m game.Move) (piece, move string) { return coaches[p.Puzzle()].Move(p, m) }

// Moved says what a legal move from p did, in a sentence in the past tense.
func Moved(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Moved(p, m) }

// Line explains each move of a line, up to any that is illegal. Each step's
// words describe the position before its move. Unless the line is proved to be
// optimal, they say so.
func Line(start game.Position, line []game.Move, proved bool) []Step {
	replay := coach.Replay(start, line)
	if len(replay.Moves) == 0 {
		return nil
	}
	replay.Proved = proved && replay.Wins()
	return coaches[start.Puzzle()].Steps(replay)
}

// Tidy returns a winning line, no longer than the given one, that finishes one
// thing before it starts another. It may ask known, which must not search, about
// positions beside the line. A line that does not win comes back as it is.
func Tidy(start game.Position, line []game.Move, known func(game.Position) solver.Answer) []game.Move {
	replay := coach.Replay(start, line)
	if len(replay.Moves) < 2 || !replay.Wins() {
		return line
	}
	if known == nil {
		known = func(game.Position) solver.Answer { return solver.Answer{} }
	}
	return coaches[start.Puzzle()].Tidy(replay, known)
}
