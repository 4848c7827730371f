// Package levels turns text into levels and back, and holds the built-in packs.
//
// The format of a file is recognised from its content. [Read] and [Load] stream
// levels in constant memory, and [Index] keeps millions of them for browsing.
package levels

import (
	"fmt"
	"io"
	"strings"

	"budge/game"
	"budge/internal/support/display"
	"budge/levels/internal/format"
	"budge/levels/internal/format/draft"
)

// A Level is a starting position with its name. Its text is safe to print.
type Level struct {
	Name string // "Level 3" for the third, if its file gives no name
	Pack string
	Note string // a sentence to show when play begins

	// Position is nil if the level could not be read, and Problem then says why.
	Position game.Position
	Problem  *Problem
	// Inferred says how the level was read, where its file left that open.
	Inferred string

	// Only built-in levels have these, since a number in a file is never trusted.
	ID  string
	Par int
}

// A Problem is a fault in a source, and its place.
type Problem struct {
	Source string
	Line   int // counted from 1, or 0 for the source as a whole
	Reason string
	Row    string // the offending line, if there is one

	question *question
}

// A question is what a problem leaves for a person to settle.
type question struct {
	shape   draft.Shape
	given   draft.Reading
	choices []draft.Choice
	nearest draft.Reading
}

// Shape returns "grid" or "list" if the lines at fault look like a lot that
// [Options] can describe, and otherwise "".
func (p *Problem) Shape() string {
	if p == nil || p.question == nil {
		return ""
	}
	return string(p.question.shape)
}

// Readings returns the options that give each of the [Problem.Candidates], those that
// were passed included. A list with no candidate has one reading: the nearest to being legal.
func (p *Problem) Readings() []Options {
	if p == nil || p.question == nil {
		return nil
	}
	q := p.question
	var readings []Options
	for _, c := range q.choices {
		readings = append(readings, optionsOf(q.given.With(c.Reading)))
	}
	if readings == nil && q.nearest != (draft.Reading{}) {
		return []Options{optionsOf(q.given.With(q.nearest))}
	}
	return readings
}

func optionsOf(r draft.Reading) Options {
	return Options{Skip: r.Skip, Columns: r.Columns, Symbols: r.Symbols.String(), Size: r.Size.String(), PlayerName: r.Player, Exit: r.Exit}
}

// Candidates returns the boards that a level might be, if its problem is that it
// can be read in several ways. Each one's Inferred has the flags that pick it.
func (p *Problem) Candidates() []Level {
	if p == nil || p.question == nil {
		return nil
	}
	var candidates []Level
	for _, c := range p.question.choices {
		candidates = append(candidates, Level{Position: c.Position, Inferred: display.Text(c.Reading.Flags())})
	}
	return candidates
}

func (p *Problem) Error() string {
	text := p.Source
	if p.Line > 0 {
		text += fmt.Sprintf(":%d", p.Line)
	}
	text += ": " + p.Reason
	if p.Row != "" {
		text += `: "` + p.Row + `"`
	}
	return display.Text(text)
}

// Options adjust reading. The zero value suits most files.
type Options struct {
	// Player is the letter of the player's car, in every lot that has such a
	// vehicle and does not name its own.
	Player byte
	// PlayerName is Player for any name or number, such as AB or 0.
	PlayerName string
	// Size, such as "5x6" for 5 rows, and Exit, such as "up", are for every lot
	// that they fit and that does not state its own.
	Size, Exit string
	// Columns says how to read a list of vehicles, as in "name,dir,col,row,length,from0".
	Columns string
	// Symbols says what the characters of a grid stand for, as in "empty=x,wall=W,exit=!,player=@".
	Symbols string
	// Skip is a number of lines to pass over at the top.
	Skip int
	// Contest makes a closing 0 end the input, and allows input with no cases.
	Contest bool
	// Warn, if set, hears of faults that leave the levels readable.
	Warn func(*Problem)
	// Stdin is what the source "-" reads.
	Stdin io.Reader
}

// Flags writes the options that describe a file as the command line takes them.
func (o Options) Flags() string {
	return draft.Flags(o.Skip, o.Columns, o.Symbols, o.Size, o.player(), o.Exit)
}

func (o Options) player() string {
	if o.PlayerName == "" && o.Player != 0 {
		return string(rune(o.Player))
	}
	return o.PlayerName
}

// Format writes a readable level as a part of a pack, which [Read] reads back.
func Format(l Level) string {
	var text strings.Builder
	for _, field := range [][2]string{{"name", l.Name}, {"note", l.Note}} {
		if value := strings.TrimSpace(display.Text(field[1])); value != "" {
			fmt.Fprintf(&text, "%s: %s\n", field[0], value)
		}
	}
	return text.String() + format.Draw(l.Position)
}
