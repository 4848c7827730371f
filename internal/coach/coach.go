// Package coach holds what the coaches of all puzzles share: the interface that
// each implements, the line that it is given, and the steps that it returns.
package coach

import (
	"fmt"
	"strconv"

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

// A Narrator helps a player who hears the board and cannot glance at it.
type Narrator interface {
	// Inquiries lists what can be asked about a position.
	Inquiries(p game.Position) []Inquiry
	// Spoken writes a legal move in words, because screen readers drop the signs of notation.
	Spoken(p game.Position, m game.Move) string
}

// A Inquiry asks about one part of a position. Its answer states facts, and gives no advice.
type Inquiry struct {
	// Words start the question, as "where" does in "where g".
	Words string
	// Example is a subject that could follow the words in this position, such as "g".
	Example string
	// Help says what the answer holds. A synonym of another question has neither help nor an example.
	Help string
	// Answer returns the answer about a subject, or says why there is no such subject.
	Answer func(subject string) (string, error)
}

// ParseOrdinal reads the number of a row or column, from 1 to count, and returns its index from 0.
func ParseOrdinal(noun, text string, count int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > count {
		return 0, fmt.Errorf("there is no %s %.20s; they run from 1 to %d", noun, text, count)
	}
	return n - 1, nil
}

// A Method is a way to finish any position by rules that a person can learn. Its line is seldom the shortest.
//
// A method has no memory: its move depends on the position alone. Following it from any
// position must win, so a player can take over, or hand back, at any move.
type Method interface {
	// Stages lists the parts of the method, in order.
	Stages() []MethodStage
	// Next returns the method's move in a position that is not solved.
	Next(p game.Position) MethodMove
	// Places reports whether a move from p gives [Places] as its reason. It is told whether the piece moves again.
	Places(p game.Position, m game.Move, isLast bool) bool
}

// A MethodStage is one part of a method.
type MethodStage struct {
	Title string
	Rule  string // how to do the stage without help, short enough for a side panel
	// Details is what a learner needs besides the rule, in paragraphs.
	Details []string
	// Map draws the order of the stage's cells, in rows of text. It is nil if the order is easy to say.
	Map []string
}

// A MethodMove is the move that a method makes, with its words. The fields are those of a [Step].
type MethodMove struct {
	Move             game.Move
	Stage            int // an index into [Method.Stages]
	Task, Idea, Text string
	Sketch           Sketch
}
