// Package draft holds what passes between the reader and the formats: the
// [Source] that a format looks at, and the [Draft] of a level that it finds there.
package draft

import (
	"iter"

	"budge/game"
	"budge/levels/internal/scan"
)

// A Puzzle is what all the formats of one puzzle share.
type Puzzle struct {
	Name string
	// Parse reads what follows the colon of a code.
	Parse func(cells string, c Context) (Result, error)
	// Draw writes a position as the lines of a pack. It may test a text with readsAs.
	Draw func(p game.Position, readsAs func(text string, p game.Position) bool) string
	// Measure is nil for a puzzle whose boards are all alike.
	Measure func(p game.Position) Measures
}

// Measures are what numbers and flags may say about a board.
type Measures struct {
	Size         Size
	Pieces       int
	Player, Exit string
}

// A Source is the lines that a format is asked about, and what is known of the level that starts there.
type Source struct {
	Context
	Lines    *scan.Lines
	From     int     // the index in Lines of the first one
	Previous *Puzzle // that of the level before, or nil
	// Embedded reads text that stands inside a value, such as a string of JSON.
	Embedded func(lines []string, h *Hints) []Draft
}

// Line returns the line i places after the first.
func (s *Source) Line(i int) scan.Line { return s.Lines.At(s.From + i) }

// Page returns the lines, for a format whose boards take several.
func (s *Source) Page() scan.Page { return s.Lines.Page(s.From) }

// A Match says how well some lines fit a format.
type Match int

// The matches, from the worst.
const (
	None     Match = iota
	Possible       // they have the format's outline, and little else
	Likely         // they are a damaged board
	Sure           // they are a whole board, or can be in no other format
)

// If returns the match if a condition holds, and otherwise None.
func (m Match) If(condition bool) Match {
	if condition {
		return m
	}
	return None
}

// A Draft is a board that has been found in the text, and not yet checked.
type Draft struct {
	Puzzle *Puzzle
	// Lines are all the lines that it uses. They are nil if it uses only the first line of its source.
	Lines []scan.Line
	// Through, if set, is the number of the last line of a board that uses every line up to there.
	Through int
	Rest    string  // what is left of its last line for the next board
	Spare   []Fault // what else it passes over, which the reader warns of

	// A board is checked by Read or, if that is nil, by its puzzle's Parse of Cells.
	Cells string
	Read  func(Context) (Result, error)
	// Join is set if the board is read together with others that are written alike.
	// The reader calls it for the next few boards before it reads the first.
	Join func(Context)
	// Levels, if set, are the boards that stand for this one: those of a value of JSON.
	Levels iter.Seq[Draft]

	Start            scan.Line // the line that a fault is at, unless it says otherwise
	Name, Pack, Note string    // for the formats that have their own
	Foreign          bool      // a pack would not write it so
}

// A Result is a board that has been read.
type Result struct {
	Position game.Position
	Shape    Shape    // of a board that flags could describe
	Inferred string   // what the file left open, and how it was taken
	Doubt    string   // a reason to think that the board is not the one that was meant
	Rivals   []Choice // with a doubt, the readings to ask about, this one among them
	Guessed  string   // the file's name for the player's car, if only a convention pointed to it
	ExitLine int      // the number of the line above that gave the exit's square, if one did
}

// Check reads the board.
func (d *Draft) Check(c Context) (Result, error) {
	if d.Read != nil {
		return d.Read(c)
	}
	return d.Puzzle.Parse(d.Cells, c)
}

// IsGood reports whether the draft is a level, or lacks only an answer to a question.
func (d *Draft) IsGood(c Context) bool {
	_, err := d.Check(c)
	return err == nil || len(FaultOf(err).Choices) > 0
}

// Refuse returns a [Draft.Read] that fails.
func Refuse(err error) func(Context) (Result, error) {
	return func(Context) (Result, error) { return Result{}, err }
}
