// Package board is everything that the screens need to know about each puzzle:
// how it is drawn, how it is handled and how it is edited. Each puzzle implements
// [Puzzle] in a package below this one, and package puzzles lists them.
package board

import (
	"image"

	"budge/game"
	"budge/internal/picture"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A Puzzle is how one puzzle is drawn, played and edited. Its methods are given only that puzzle's positions.
type Puzzle interface {
	// About returns the puzzle's name, rules and help.
	About() About
	// ShapedAs returns the puzzle with the size and the exit of a position, if it comes in several shapes.
	ShapedAs(p game.Position) Puzzle
	// MaxScale returns the largest scale that the puzzle can be drawn at.
	MaxScale() Scale
	// Size returns the width and height that Draw covers, in terminal cells.
	Size(v View) image.Point
	// Draw draws a scene on a canvas of that size.
	Draw(c canvas.Canvas, v View, s Scene)
	// Locate returns the cell of the board that is at a place of the drawing.
	Locate(v View, at image.Point) Pointer
	// Labels returns how the pieces that have names are drawn, so that a sentence can name them alike.
	Labels(p game.Position, look *theme.Look) theme.Labels
	// Reminder tells a player who typed a piece's letter without Shift which key to press.
	// It is "" if no piece has that letter.
	Reminder(p game.Position, letter rune) string
	// Progress says how near the goal a position looks, such as "3 wrong", in at most 14 columns. It may be "".
	Progress(p game.Position) string
	// Summary tells a position, in a few words, from other ways to read the same file. It may be "".
	Summary(p game.Position) string
	// Controls returns new controls for playing from a position.
	Controls(p game.Position) Controls
	// Draft starts editing from a position, or from scratch if that is nil.
	Draft(p game.Position) Draft
	// ParseDraft reads what [Draft.Text] wrote.
	ParseDraft(text string) (Draft, error)
	// AddColors adds the colours of the puzzle's own pieces to the palette of an exported picture.
	AddColors(palette *picture.Palette, t theme.Theme)
}

// About is the text that describes a puzzle. In it, {action} stands for that action's key.
type About struct {
	Name, Title string
	Aim         string        // what the player must do, in a sentence
	Editing     string        // the editor's one line of instructions
	Nouns       []string      // the words that come before a piece's name in a level's note, such as "car"
	Rules       []string      // paragraphs
	Keys        [][2]string   // keys, and what they do
	Goal        game.Position // nil if there is no one goal to show
}

// A Scale is one of a puzzle's sizes of drawing, counted from the smallest up to [Puzzle.MaxScale].
type Scale int

// Mini and Small are for goals and previews. Compact is the first that can be played on.
const (
	Mini Scale = iota
	Small
	Compact
)

// A View is how a board is to be drawn.
type View struct {
	*theme.Look
	Scale Scale
}

// Fit returns the largest view of a puzzle that fits a size, or else the smallest.
func Fit(b Puzzle, look *theme.Look, width, height int) View {
	v := View{look, b.MaxScale()}
	for ; v.Scale > Mini; v.Scale-- {
		if size := b.Size(v); size.X <= width && size.Y <= height {
			break
		}
	}
	return v
}

// FitPlayable is like [Fit], but never returns a view that is too small to play on.
func FitPlayable(b Puzzle, look *theme.Look, width, height int) View {
	v := Fit(b, look, width, height)
	v.Scale = max(v.Scale, Compact)
	return v
}
