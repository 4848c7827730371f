// Package form finds the boards in a text, with a reader for each family of
// formats: codes, lines, grids, lists of vehicles and JSON.
//
// A [Reader] offers each line to the readers in turn. One that recognises its
// family consumes the whole board, damaged or not, so that a fault costs one
// level. What no reader takes is a title, and draws a warning if it could have
// been part of a board.
package form

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/levels/internal/scan"
)

// A form is the ways in which one puzzle is written.
type form interface {
	puzzle() string
	// parse reads what follows the colon of a code.
	parse(cells string, h *Hints) (Reading, error)
	// oneLine recognises a whole board, or a damaged one, on a line with no prefix.
	oneLine(l scan.Line) (draft, bool)
	// block recognises and consumes a board that may take several lines.
	block(s *Reader) (draft, bool)
	// draw lays out the cells of a code as the lines of a pack.
	draw(cells string) string
}

// forms are tried in order. The lot is last because its rows are the least distinctive.
var forms = []form{
	gardenForm{},
	knightsForm{},
	lotForm{},
}

func formNamed(puzzle string) form {
	for _, f := range forms {
		if strings.EqualFold(f.puzzle(), puzzle) {
			return f
		}
	}
	return nil
}

// A Reading is a board that has been read.
type Reading struct {
	Position game.Position
	How      string // what was inferred, if anything

	doubt string // a reason to think that the board is damaged
}

// A Fault says why a board cannot be read.
type Fault struct {
	At      scan.Line
	Reason  string
	Choices []Choice // if it can be read in several ways
}

func (f *Fault) Error() string { return f.Reason }

func faultAt(at scan.Line, format string, details ...any) *Fault {
	return &Fault{At: at, Reason: fmt.Sprintf(format, details...)}
}

// A draft is a board that has been found in the text, but not yet checked.
type draft struct {
	form   form
	cells  string
	read   func(*Hints) (Reading, error) // if set, it stands in for the cells
	at     scan.Line                     // its first line, or the one at fault
	lineOf func(cell int) scan.Line      // nil for a board on one line
	fault  string
	// These are for the formats that have their own.
	name, pack, note string

	foreign bool // a pack would not write it so
	marked  bool // its exit is drawn
}

func faulty(at scan.Line, format string, details ...any) draft {
	return draft{at: at, fault: fmt.Sprintf(format, details...)}
}

func (d draft) check(h *Hints) (reading Reading, fault *Fault) {
	var err error
	switch {
	case d.fault != "":
		return Reading{}, &Fault{At: d.at, Reason: d.fault}
	case d.read != nil:
		reading, err = d.read(h)
	default:
		reading, err = d.form.parse(d.cells, h)
	}
	if err == nil {
		return reading, nil
	}
	fault = faultOf(err)
	if place, ok := errors.AsType[*game.CellError](err); ok && d.lineOf != nil {
		fault.At = d.lineOf(place.Cell)
	}
	if fault.At.Number == 0 {
		fault.At = d.at
	}
	return Reading{}, fault
}

// isGood reports whether the draft is a level, or lacks only an answer to a question.
func (d draft) isGood(h *Hints) bool {
	_, fault := d.check(h)
	return fault == nil || len(fault.Choices) > 0
}

// chunks cuts cells into lines of n.
func chunks(cells string, n int) string {
	var text strings.Builder
	for ; cells != ""; cells = cells[n:] {
		text.WriteString(cells[:n] + "\n")
	}
	return text.String()
}

// faultOf returns an error as a fault.
func faultOf(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	return &Fault{Reason: err.Error()}
}
