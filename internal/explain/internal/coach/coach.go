// Package coach holds what the coaches of all puzzles share: the interface that
// each implements, the line that it is given, and the steps that it returns.
package coach

import (
	"budge/game"
	"budge/solver"
)

// A Coach explains one puzzle. The functions of package explain check their
// arguments and then call it, so every [Line] that it is given has a move.
type Coach interface {
	Narrator

	// Aim says what wins, in a sentence.
	Aim(p game.Position) string
	// Position describes a position in lines of text that a screen reader can speak.
	Position(p game.Position) []string
	// Move names a move's piece, and words the move as an instruction.
	Move(p game.Position, m game.Move) (piece, move string)
	// Moved says what a move from p did, in the past tense.
	Moved(p game.Position, m game.Move) string

	// Steps explains each move of a line.
	Steps(line Line) []Step
	// Tidy is given a winning line, and returns one that is easier to follow and no longer.
	Tidy(line Line, known Lookup) []game.Move

	Critic
}

// A Lookup returns what the solver already knows of a position, without a search.
type Lookup = func(game.Position) solver.Answer

// A Trappable is the coach of a puzzle in which some positions cannot be won.
type Trappable interface {
	// Trapped says, in a sentence, that a position has no solution.
	Trapped() string
}
