package draft

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/levels/internal/scan"
)

// A Shape is what a board looks like, if flags can describe it.
type Shape string

// The shapes.
const (
	Grid Shape = "grid"
	List Shape = "list"
)

// A Fault says why a board cannot be read, or what was passed over.
type Fault struct {
	At      scan.Line
	Reason  string
	Shape   Shape
	Choices []Choice // the legal readings, the best first
	Nearest Reading  // if there are none, the one that fails last
}

// A Choice is one of the ways to read a board.
type Choice struct {
	Position game.Position
	Reading  Reading // what it adds to the flags that were given
}

// mostChoices is as many as a message or a screen can show.
const mostChoices = 6

// Shown returns the choices that are offered to a person.
func (f *Fault) Shown() []Choice { return f.Choices[:min(len(f.Choices), mostChoices)] }

// Error gives the reason, and the flags of each choice.
func (f *Fault) Error() string {
	var ways []string
	for _, c := range f.Shown() {
		ways = append(ways, c.Reading.Flags()+" gives "+c.Position.Code())
	}
	if more := len(f.Choices) - len(ways); more > 0 {
		ways = append(ways, fmt.Sprintf("and %d more", more))
	}
	if len(ways) == 0 {
		return f.Reason
	}
	return f.Reason + " (" + strings.Join(ways, "; ") + ")"
}

// FaultAt returns the fault of a line.
func FaultAt(at scan.Line, format string, details ...any) *Fault {
	return &Fault{At: at, Reason: fmt.Sprintf(format, details...)}
}

// FaultOf returns a copy of an error as a fault.
func FaultOf(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return new(*fault)
	}
	return &Fault{Reason: err.Error()}
}

// Locate places a [game.CellError] on its line. Any other error, or nil, is returned as it is.
func Locate(err error, lineOf func(cell int) scan.Line) error {
	if place, ok := errors.AsType[*game.CellError](err); ok {
		return &Fault{At: lineOf(place.Cell), Reason: place.Reason}
	}
	return err
}

// ChoicesOf returns what came of trying a reading: its board, or the choices that are still open under it.
func ChoicesOf(tried Reading, result Result, err error) (choices []Choice) {
	if err == nil {
		return []Choice{{result.Position, tried}}
	}
	for _, c := range FaultOf(err).Choices {
		choices = append(choices, Choice{c.Position, tried.With(c.Reading)})
	}
	return choices
}
