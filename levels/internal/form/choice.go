package form

import (
	"fmt"
	"strings"

	"budge/game"
)

// A Choice is one of the ways to read a board.
type Choice struct {
	Position game.Position
	Flags    string // those of the command line that pick it
}

// mostChoices is as many as a message or a screen can show.
const mostChoices = 6

// ask returns the fault of a board that can be read in several ways.
func ask(reason string, choices []Choice) *Fault {
	shown := choices[:min(len(choices), mostChoices)]
	var ways []string
	for _, c := range shown {
		ways = append(ways, c.Flags+" gives "+c.Position.Code())
	}
	if more := len(choices) - len(shown); more > 0 {
		ways = append(ways, fmt.Sprintf("and %d more", more))
	}
	if len(ways) > 0 {
		reason += " (" + strings.Join(ways, "; ") + ")"
	}
	return &Fault{Reason: reason, Choices: shown}
}

// choicesOf returns the ways to read a board that an attempt has left, with the attempt's flags before their own.
func choicesOf(flags string, reading Reading, err error) (choices []Choice) {
	if err == nil {
		return []Choice{{reading.Position, flags}}
	}
	for _, c := range faultOf(err).Choices {
		choices = append(choices, Choice{c.Position, strings.TrimSpace(flags + " " + c.Flags)})
	}
	return choices
}
