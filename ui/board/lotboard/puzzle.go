// Package lotboard draws a lot of any size, turns keys and the mouse into its moves, and edits it.
package lotboard

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach/lotcoach"
	"budge/ui/board"
)

// A puzzle is the lot with one size and one exit.
type puzzle struct {
	rows, cols int
	exit       lot.Exit
}

// New returns the lot in its classic shape.
func New() board.Puzzle { return puzzle{lot.Side, lot.Side, lot.Right} }

// Of returns the lot with the size and the exit of a position.
func Of(p game.Position) board.Puzzle { return shapeOf(lot.Of(p)) }

func shapeOf(l lot.Lot) puzzle { return puzzle{l.Rows, l.Cols, l.Exit} }

func (b puzzle) About() board.About {
	return board.About{
		Name: lot.Name, Title: "The lot",
		Aim:     lotcoach.Aim(b.exit),
		Editing: "Place vehicles with the keys, or drag across empty squares.",
		Nouns:   []string{"car", "truck", "vehicle"},
		Rules: []string{
			"Cars and trucks slide along their length, and never turn. Walls stay where they are. " +
				"Only the red car, marked with an arrow, may leave.",
			"A slide of any length is one move. Sliding the same vehicle again is still that move, " +
				"and sliding it back to where it stood takes the move back.",
			"In a hint, stripes mark the squares that must be freed.",
			"A move is written as the vehicle's name and signed squares, plus for right and down: a+1, K-4.",
		},
		Keys: [][2]string{
			{"{arrows}", "go to a vehicle, or slide the one in hand"},
			{"{choose}", "take it, let it go, or drive out"},
			{"a letter", "take that vehicle; Shift, if it is a command"},
			{"mouse", "drag a vehicle, or click it and then a square"},
		},
	}
}

func (puzzle) Progress(game.Position) string { return "" }

func (puzzle) Reminder(p game.Position, letter rune) string {
	l := lot.Of(p)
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
func keysFor(l lot.Lot, index int) string {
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

// A scale is the size of a square in terminal cells. A tight scale saves two rows:
// the kerb, which is the lot's border, is drawn inside the top and bottom squares. A square
// of two rows needs its upper row for a label, so there only the bottom row is saved.
type scale struct {
	square image.Point
	tight  bool
}

// scales is indexed by [board.Scale]. At Mini, two rows of squares share each row of cells.
var scales = func() []scale {
	all := []scale{board.Mini: {square: image.Pt(1, 1)}, board.Small: {square: image.Pt(2, 1)}}
	squares := []image.Point{{2, 1}, {3, 1}, {4, 2}}
	for rows := 3; rows <= 10; rows++ {
		squares = append(squares, image.Pt(2*rows, rows))
	}
	for _, square := range squares {
		if square.Y <= 4 { // larger ones have rows to spare
			all = append(all, scale{square, true})
		}
		all = append(all, scale{square, false})
	}
	return all
}()

func (puzzle) MaxScale() board.Scale { return board.Scale(len(scales) - 1) }

// A layout says where the parts of a lot are in its drawing.
type layout struct {
	puzzle
	scale
	size image.Point
	grid image.Rectangle // the squares
}

func (b puzzle) layout(v board.View) layout {
	s := scales[v.Scale]
	grid := image.Pt(b.cols*s.square.X, b.rows*s.square.Y)
	margins := [...]int{lot.Right: 1, lot.Left: 1, lot.Down: 1, lot.Up: 1}
	if s.tight {
		margins[lot.Down] = 0
	}
	if s.tight && s.square.Y != 2 {
		margins[lot.Up] = 0
	}
	switch {
	case v.Scale == board.Mini:
		grid.Y = (b.rows + 1) / 2
	case !b.exit.Vertical():
		margins[b.exit] = max(4, s.square.X*3/4)
	case s.tight:
		margins[b.exit] = 1
	default:
		margins[b.exit] = max(1, s.square.Y/2)
	}
	corner := image.Pt(margins[lot.Left], margins[lot.Up])
	size := corner.Add(grid).Add(image.Pt(margins[lot.Right], margins[lot.Down]))
	return layout{b, s, size, image.Rectangle{corner, corner.Add(grid)}}
}

func (b puzzle) Size(v board.View) image.Point { return b.layout(v).size }

func (b puzzle) Locate(v board.View, at image.Point) board.Pointer {
	l := b.layout(v)
	inside := at.Sub(l.grid.Min)
	p := board.Pointer{Cell: board.None, X: float64(inside.X) / float64(l.square.X), Y: float64(inside.Y) / float64(l.square.Y)}
	if at.In(l.grid) {
		p.Cell = int(p.Y)*b.cols + int(p.X)
	}
	return p
}

// area returns the cells of some squares.
func (l layout) area(squares image.Rectangle) image.Rectangle {
	cells := image.Rect(squares.Min.X*l.square.X, squares.Min.Y*l.square.Y, squares.Max.X*l.square.X, squares.Max.Y*l.square.Y)
	return cells.Add(l.grid.Min)
}

// squareArea returns the cells of one square. Just beyond the exit, those are the road's.
func (l layout) squareArea(at image.Point) image.Rectangle {
	return l.area(image.Rectangle{at, at.Add(image.Pt(1, 1))}).Intersect(image.Rectangle{Max: l.size})
}

// cellArea is squareArea for a square that is given by its number.
func (l layout) cellArea(cell int) image.Rectangle { return l.squareArea(board.ColRow(cell, l.cols)) }

// squaresOf returns the columns and rows under a vehicle.
func squaresOf(v lot.Vehicle) image.Rectangle {
	last := v.Moved(v.Length - 1)
	return image.Rect(v.Col, v.Row, last.Col+1, last.Row+1)
}

// leadingSquare returns the square that a vehicle's leading end reaches in a slide of n:
//
//	n:  -2 -1        +1 +2
//	     .  .  A  A   .  .
func leadingSquare(v lot.Vehicle, n int) image.Point {
	if n > 0 {
		n += v.Length - 1
	}
	return squaresOf(v.Moved(n)).Min
}

// slideTo is the inverse of leadingSquare. It returns 0 for a square under the vehicle or outside its lane.
func slideTo(v lot.Vehicle, square image.Point) int {
	along, aside := square.X-v.Col, square.Y-v.Row
	if v.Down {
		along, aside = aside, along
	}
	if aside != 0 {
		return 0
	}
	return along - board.Clamp(along, 0, v.Length-1)
}
