package format

import (
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A Header is what the lines above a board say of its level.
type Header struct {
	Name, Pack, Note, ID string
	Par                  int
}

// A Level is a board that has been found, and perhaps not yet checked.
type Level struct {
	Header  Header
	Context draft.Context
	Number  int // among the source's levels, from 1
	// First, Board and Last are the numbers of its first directive or else its
	// first line, of its board's first line, and of its last.
	First, Board, Last int
	// Lone is its line, if [ReadLine] can read it from that and its hints alone.
	Lone scan.Line

	found
	warnings    []draft.Fault
	isHeaderBad bool // its fault is that of a directive
	checked     bool
	result      draft.Result
	fault       *draft.Fault
}

// Result checks the board.
func (l *Level) Result() (draft.Result, *draft.Fault) {
	if !l.checked {
		result, err := l.Check(l.Context)
		l.result, l.checked = result, true
		if err != nil {
			l.refuse(draft.FaultOf(err))
		}
	}
	return l.result, l.fault
}

func (l *Level) refuse(fault *draft.Fault) {
	if fault.At.Number == 0 {
		fault.At = l.Start
	}
	l.result, l.fault, l.checked = draft.Result{}, fault, true
}

// PuzzleName returns the puzzle that the board seems to be of, or "".
func (l *Level) PuzzleName() string {
	if l.Puzzle == nil {
		return ""
	}
	return l.Puzzle.Name
}

func (l *Level) warn(at scan.Line, format string, details ...any) {
	l.warnings = append(l.warnings, *draft.FaultAt(at, format, details...))
}
