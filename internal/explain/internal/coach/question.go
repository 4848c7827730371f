package coach

import (
	"fmt"
	"strconv"

	"budge/game"
)

// A Narrator helps a player who hears the board and cannot glance at it.
type Narrator interface {
	// Questions lists what can be asked about a position.
	Questions(p game.Position) []Question
	// Spoken writes a legal move in words, because screen readers drop the signs of notation.
	Spoken(p game.Position, m game.Move) string
}

// A Question asks about one part of a position. Its answer states facts, and gives no advice.
type Question struct {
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
