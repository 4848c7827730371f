// Package lotboard draws a lot of any size, turns keys and the mouse into its moves, and edits it.
package lotboard

import (
	"fmt"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/explain/lotcoach"
	"budge/internal/picture"
	"budge/ui/internal/board"
	"budge/ui/internal/theme"
)

// A puzzle is the lot with one size and one exit.
type puzzle struct {
	rows, cols int
	exit       anylot.Exit
}

var classic = puzzle{lot.Side, lot.Side, anylot.Right}

// New returns the lot in its classic shape.
func New() board.Puzzle { return classic }

func shapeOf(l anylot.Lot) puzzle { return puzzle{l.Rows, l.Cols, l.Exit} }

func (puzzle) ShapedAs(p game.Position) board.Puzzle { return shapeOf(anylot.Of(p)) }

func (b puzzle) About() board.About {
	side := [...]string{anylot.Right: "on the right", anylot.Left: "on the left", anylot.Down: "at the bottom", anylot.Up: "at the top"}
	return board.About{
		Name: lot.Name, Title: "The lot",
		Aim:     "Drive the red car out through the exit " + side[b.exit] + ".",
		Editing: "Place vehicles with the keys, or drag across empty squares.",
		Nouns:   []string{"car", "truck", "vehicle"},
		Rules: []string{
			"Cars and trucks slide along their length, and never turn. Walls stay where they are. " +
				"Only the red car, marked with an arrow, may leave.",
			"A slide of any length is one move. Sliding the same vehicle again is still that move, " +
				"and sliding it back to where it stood takes the move back.",
			"In a hint, an arrow leads from a vehicle to the one that it waits for, and stripes mark the squares that must be freed.",
			"A move is written as the vehicle's name and signed squares, plus for right and down: a+1, K-4.",
		},
		Keys: [][2]string{
			{"Shift+letter", "take the vehicle with that label"},
			{"{arrows}", "slide it by a square, or move the cursor"},
			{"Shift+arrow", "slide it as far as it goes"},
			{"1-8", "slide it to the square with that digit"},
			{"{choose}", "take the vehicle under the cursor, or let it go"},
			{"mouse", "drag a vehicle, or click it and then a square"},
		},
	}
}

func (puzzle) Progress(game.Position) string { return "" }

func (puzzle) Summary(p game.Position) string {
	l := anylot.Of(p)
	return fmt.Sprintf("%d×%d, %s goes %s", l.Rows, l.Cols, labelsOf(l)[0], l.Exit)
}

func (puzzle) AddColors(palette *picture.Palette, t theme.Theme) {
	for _, color := range t.Pieces {
		palette.Vehicles = append(palette.Vehicles, color.NRGBA())
	}
}

func (puzzle) Reminder(p game.Position, letter rune) string {
	l := anylot.Of(p)
	starting := matchingLabels(labelsOf(l), string(unicode.ToUpper(letter)))
	if len(starting) == 0 || !unicode.IsLower(letter) {
		return ""
	}
	i := l.Named(string(letter))
	if i == board.None {
		i = starting[0]
	}
	return fmt.Sprintf("%s takes %s.", keysFor(l, i), lotcoach.Vehicle(l, i))
}

// keysFor returns the fewest keys that take a vehicle, such as "Shift+B twice".
func keysFor(l anylot.Lot, index int) string {
	labels := labelsOf(l)
	typed := strings.ToUpper(labels[index])
	for n := len(typed) - 1; n > 0 && matchingLabels(labels, typed[:n])[0] == index; n-- {
		typed = typed[:n]
	}
	if len(typed) == 2 && typed[0] == typed[1] {
		return "Shift+" + typed[:1] + " twice"
	}
	return "Shift+" + strings.Join(strings.Split(typed, ""), " then ")
}

// directionName returns the direction of a slide of n squares as a word, such as "left".
func directionName(v anylot.Vehicle, n int) string { return directionOf(v, n).String() }

// directionOf returns the side of the lot that a slide of n squares goes towards.
func directionOf(v anylot.Vehicle, n int) anylot.Exit {
	switch {
	case v.Down && n < 0:
		return anylot.Up
	case v.Down:
		return anylot.Down
	case n < 0:
		return anylot.Left
	}
	return anylot.Right
}

// vehicleAt returns the index of the vehicle on a cell, or None. The cell may be None too.
func vehicleAt(l anylot.Lot, cell int) int {
	if cell == board.None {
		return board.None
	}
	return l.At(cell)
}
