// Package gardenboard draws the bee's garden. Its controls are those of every [board.GapPuzzle].
package gardenboard

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/garden"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/style"
)

type puzzle struct{}

// New returns the garden.
func New() board.Puzzle { return puzzle{} }

func (puzzle) About() board.About {
	return board.About{
		Name: garden.Name, Title: "The garden", Goal: garden.Goal(),
		Aim:     "Swap the bee with petals until they spiral from " + prose.Mark("b") + " to " + prose.Mark("s") + ".",
		Editing: "Swap two cells, or type a capital to put that petal under the cursor.",
		Nouns:   []string{"petal"},
		Rules: []string{
			"A move swaps the bee with any petal beside it. In the goal the bee is in the middle, " +
				"and the petals B to S wind clockwise round it.",
			"A petal's arrow points towards its home, and the small letter below it is the petal that belongs there. " +
				"A petal that is home opens into a flower, and a vine grows along the finished part of the spiral.",
			"The petals that touch the bee carry a digit, which goes clockwise round it. " +
				"In a hint, a star marks the petals that will come home. In playback, #1, #2 and so on are the next to swap.",
			"A move is written as the petal's letter: c.",
		},
		Keys: [][2]string{
			{"{arrows}", "pick one of the petals beside the bee"},
			{"{choose}", "swap it with the bee"},
			{"1-6", "swap with the petal that has that digit"},
			{"a letter", "swap with that petal; Shift, if it is a command"},
			{"mouse", "click a petal"},
		},
	}
}

func (b puzzle) Controls(game.Position) board.Controls { return board.NewGapControls(b) }
func (puzzle) Location(cell int) image.Point           { return layout{pitch: image.Pt(8, 7)}.corner(cell) }
func (puzzle) Gap(p game.Position) int                 { return p.(garden.Position).Bee() }

func (puzzle) Movable(gap int) []int {
	neighbours := garden.Neighbours(gap)
	return neighbours[:]
}

func (puzzle) Reminder(_ game.Position, letter rune) string {
	if letter <= 'a' || letter >= 'a'+garden.Cells {
		return ""
	}
	return fmt.Sprintf("Shift+%c swaps petal %s with the bee.", unicode.ToUpper(letter), prose.Mark(string(letter)))
}

func (puzzle) Progress(p game.Position) string {
	return fmt.Sprintf("%d of %d home", garden.Cells-1-p.(garden.Position).CountWrong(), garden.Cells-1)
}

// A layout is the dimensions of the garden at one scale, in terminal cells.
type layout struct {
	pitch  image.Point // between neighbours in a row, and between rows
	size   image.Point // of the box round one cell: odd both ways, so that it has a middle
	border image.Point // of a petal in a diagram. With one row, the petal gets brackets instead.
}

var layouts = []layout{
	board.Mini:    {pitch: image.Pt(2, 1), size: image.Pt(1, 1)},
	board.Small:   {pitch: image.Pt(4, 2), size: image.Pt(3, 1)},
	board.Compact: {image.Pt(8, 3), image.Pt(7, 3), image.Pt(5, 1)},
	{image.Pt(10, 4), image.Pt(9, 3), image.Pt(7, 3)},
	{image.Pt(12, 5), image.Pt(11, 5), image.Pt(9, 3)},
	{image.Pt(14, 6), image.Pt(13, 7), image.Pt(11, 5)},
	{image.Pt(16, 7), image.Pt(15, 9), image.Pt(11, 5)},
	{image.Pt(18, 8), image.Pt(17, 9), image.Pt(11, 5)},
	{image.Pt(22, 9), image.Pt(21, 11), image.Pt(15, 7)},
	{image.Pt(24, 11), image.Pt(23, 13), image.Pt(15, 7)},
}

func (puzzle) MaxScale() board.Scale { return board.Scale(len(layouts) - 1) }

// corner returns the top left of the box round a cell.
func (c layout) corner(cell int) image.Point {
	h := garden.Spiral(cell)
	return image.Pt((2*h.Q+h.R+4)*c.pitch.X/2, (2-h.R)*c.pitch.Y)
}

// centre returns the middle of a cell, in the units of a [canvas.Drawing] of the whole garden.
func (c layout) centre(cell int) canvas.Point {
	corner := c.corner(cell)
	return canvas.Pt(float64(corner.X)+float64(c.size.X)/2, float64(2*corner.Y+c.size.Y))
}

func (puzzle) Size(v board.View) image.Point {
	return layouts[v.Scale].pitch.Mul(4).Add(layouts[v.Scale].size)
}

// Locate returns the cell with the nearest centre, which is the hexagon that a point is in.
func (puzzle) Locate(v board.View, at image.Point) board.Pointer {
	c := layouts[v.Scale]
	found, least := board.None, 0.6*float64(c.pitch.X)
	for cell := range garden.Cells {
		centre := c.centre(cell)
		if distance := math.Hypot(float64(at.X)+0.5-centre.X, float64(2*at.Y+1)-centre.Y); distance < least {
			found, least = cell, distance
		}
	}
	return board.Pointer{Cell: found}
}

// degreesTo returns the direction from one cell to another, clockwise from the right, to the nearest 15°.
func (c layout) degreesTo(from, to int) int {
	return 15 * board.Round(c.centre(from).Angle(c.centre(to))*180/math.Pi/15)
}

// withArrow returns a petal's label with an arrow on the side where its home lies, as in
// "←Q " or " K↘". The arrow is diagonal unless the home is in the same row or column.
func withArrow(piece, cell int) string {
	way := puzzle{}.Location(piece).Sub(puzzle{}.Location(cell))
	arrow := [3][3]string{{"↖", "↑", "↗"}, {"←", " ", "→"}, {"↙", "↓", "↘"}}[1+board.Clamp(way.Y, -1, 1)][1+board.Clamp(way.X, -1, 1)]
	if way.X < 0 {
		return arrow + petalLabel(piece) + " "
	}
	return " " + petalLabel(piece) + arrow
}

// A draft edits a garden by exchanging any two cells.
type draft struct {
	position garden.Position
	cursor   int
	held     int // the first cell of the swap, or None
}

func (puzzle) Draft(p game.Position) board.Draft {
	position := cmp.Or[game.Position](p, garden.Goal()).(garden.Position)
	return draft{position, position.Bee(), board.None}
}

func (b puzzle) ParseDraft(text string) (board.Draft, error) {
	p, err := garden.Parse(strings.TrimPrefix(text, garden.Name+":"))
	return b.Draft(p), err
}

func (d draft) Puzzle() board.Puzzle { return puzzle{} }
func (d draft) Text() string         { return d.position.Code() }

func (draft) Labels(look *style.Look) style.Labels {
	labels := style.Labels{}
	for petal := 1; petal < garden.Cells; petal++ {
		labels[string(rune('a'+petal))] = style.Label{Text: petalLabel(petal), Color: look.Along(petal-1, garden.Cells-1)}
	}
	return labels
}

func (d draft) Position() (game.Position, error) {
	if d.position.Solved() {
		return nil, errors.New("this is the goal itself: swap two cells, or type a capital to put that petal under the cursor")
	}
	return d.position, nil
}

func (d draft) Draw(c canvas.Canvas, v board.View) {
	puzzle{}.Draw(c, v, board.Scene{Position: d.position, Cursor: d.cursor, Hint: game.Move{From: d.held, To: board.None}})
}

func (d draft) Key(in board.Input) (board.Draft, error) {
	switch piece := int(in.Rune - 'A'); {
	case in.Choose:
		return d.choose(), nil
	case piece >= 0 && piece < garden.Cells:
		d.position = d.position.Swap(d.cursor, d.position.Find(piece))
	}
	d.cursor = board.Beside(puzzle{}, garden.Cells, d.cursor, in.Step)
	return d, nil
}

// Point swaps two cells that are clicked in turn, or dragged one to the other.
func (d draft) Point(at board.Pointer) board.Draft {
	if at.Cell == board.None {
		return d
	}
	d.cursor = at.Cell
	if at.Gesture == board.Press || at.Gesture == board.Release && d.held != board.None && d.held != at.Cell {
		return d.choose()
	}
	return d
}

func (d draft) choose() draft {
	if d.held == board.None {
		d.held = d.cursor
	} else {
		d.position, d.held = d.position.Swap(d.held, d.cursor), board.None
	}
	return d
}

func (d draft) Tools() []board.Tool {
	if d.held == board.None {
		return []board.Tool{{Action: keys.Choose, Label: "pick"}}
	}
	return []board.Tool{{Action: keys.Choose, Label: "swap"}}
}
