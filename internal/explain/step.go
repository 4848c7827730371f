package explain

import "budge/internal/explain/internal/coach"

// The parts of an explanation. Package coach defines them, so that each puzzle's coach can build them.
type (
	// A Step is one move of a line, explained.
	Step = coach.Step
	// A Kind is a sort of reason for a move.
	Kind = coach.Kind
	// A Stage is a run of moves with one aim.
	Stage = coach.Stage
	// A Sketch is what an explanation draws on the board.
	Sketch = coach.Sketch
	// A Wait says that one vehicle cannot go until another has.
	Wait = coach.Wait
)

// The kinds of reason, as [coach.Kind] defines them.
const (
	Wins     = coach.Wins
	Clears   = coach.Clears
	Passes   = coach.Passes
	Places   = coach.Places
	Prepares = coach.Prepares
)

// Unproved ends the words for each move of a winning line that is not proved optimal.
const Unproved = coach.Unproved
