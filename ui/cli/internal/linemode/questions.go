package linemode

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/explain"
)

// fillers are the words that may come between a question and its subject, as in "where is the exit".
var fillers = []string{"is", "are", "the"}

// findQuestion returns the question that a line asks about a position, and its subject.
func findQuestion(p game.Position, line string) (question explain.Question, subject string, ok bool) {
	words := strings.Fields(strings.TrimSuffix(line, "?"))
	for _, question := range explain.Questions(p) {
		opening := strings.Fields(question.Words)
		if len(words) < len(opening) || !slices.EqualFunc(words[:len(opening)], opening, strings.EqualFold) {
			continue
		}
		rest := words[len(opening):]
		for len(rest) > 1 && slices.Contains(fillers, strings.ToLower(rest[0])) {
			rest = rest[1:]
		}
		return question, strings.Join(rest, " "), true
	}
	return explain.Question{}, "", false
}

func (c *Console) answerQuestion(question explain.Question, subject string) error {
	if subject == "" {
		return fmt.Errorf("%s what? Say help for examples", question.Words)
	}
	answer, err := question.Answer(subject)
	c.Say(answer)
	return err
}

func (c *Console) listQuestions(p game.Position) {
	c.Say("You can also ask about a part of the board.")
	for _, question := range explain.Questions(p) {
		if question.Help != "" {
			c.Say(fmt.Sprintf("%s %s: %s.", question.Words, question.Example, question.Help))
		}
	}
}

// sayInWords repeats a line of moves from p without the signs of notation, which screen readers drop.
func (c *Console) sayInWords(p game.Position, line []game.Move) {
	spoken := make([]string, len(line))
	for i, m := range line {
		spoken[i] = explain.Spoken(p, m)
		p, _ = p.Apply(m) // the line is legal
	}
	c.Say(inWords(spoken...))
}

// inWords joins spoken moves as a sentence, or returns "" if there are none.
func inWords(spoken ...string) string {
	if len(spoken) == 0 {
		return ""
	}
	return "In words: " + strings.Join(spoken, ", ") + "."
}
