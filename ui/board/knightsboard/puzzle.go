// Package knightsboard draws the knights' board. Its controls are those of every [board.GapPuzzle].
package knightsboard

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/style"
)

type puzzle struct{}

// New returns the knights.
func New() board.Puzzle { return puzzle{} }

func (puzzle) About() board.About {
	return board.About{
		Name: knights.Name, Title: "The knights", Goal: knights.Goal(),
		Aim:     "Jump knights into the gap until they match the goal.",
		Editing: "Mark the black knights, and the gap.",
		Rules: []string{
			"Twelve black and twelve white knights share the board with one gap. A move jumps any knight " +
				"into the gap as in chess: two squares one way and one to the side.",
			"Black knights belong on the blue side of the board, white ones on the brown side, and the gap in the middle. " +
				"A knight that is in the wrong place stands on a red base, or has a ! where there are no pictures.",
			"The knights that can jump carry a digit, which goes clockwise round the gap. " +
				"In a hint, a star marks the knights that will come home. In playback, #1, #2 and so on are the next to jump.",
			"A move is written as its two squares, with a1 at the bottom left: b5-c3.",
		},
		Keys: [][2]string{
			{"{arrows}", "pick one of the knights that can jump"},
			{"{choose}", "jump it"},
			{"1-8", "jump the knight with that digit"},
			{"mouse", "click a knight"},
		},
	}
}

func (b puzzle) Controls(game.Position) board.Controls { return board.NewGapControls(b) }
func (puzzle) Location(cell int) image.Point           { return board.ColRow(cell, knights.Side) }
func (puzzle) Gap(p game.Position) int                 { return p.(knights.Position).Gap() }
func (puzzle) Movable(gap int) []int                   { return knights.Jumps(gap) }
func (puzzle) Reminder(game.Position, rune) string     { return "" }

func (puzzle) Progress(p game.Position) string {
	return fmt.Sprintf("%d wrong", p.(knights.Position).CountWrong())
}

// A layout is the dimensions of the board at one scale.
type layout struct {
	width    int  // of a square, in cells
	halfRows int  // its height, in halves of a row
	left     int  // the room for the ranks' numbers
	spareRow bool // for the files' letters, or for a diagram's top line
	top      int  // the rows above the first squares
}

var layouts = func() []layout {
	all := []layout{
		board.Mini: {width: 2, halfRows: 2}, board.Small: {width: 4, halfRows: 4},
		board.Compact: {width: 7, halfRows: 6, left: 2},
		{width: 7, halfRows: 6, left: 2, spareRow: true},
		{width: 8, halfRows: 7, left: 2, spareRow: true},
	}
	for rows := 4; rows <= 10; rows++ {
		all = append(all, layout{width: 2 * rows, halfRows: 2 * rows, left: 2, spareRow: true})
	}
	return all
}()

func (puzzle) MaxScale() board.Scale { return board.Scale(len(layouts) - 1) }

func layoutOf(v board.View) layout {
	l := layouts[v.Scale]
	if v.Outline && l.spareRow {
		l.top = 1
		l.halfRows -= l.halfRows % 2 // lines cannot lie between rows
	}
	return l
}

// grid returns the cells under the squares.
func (l layout) grid() image.Rectangle {
	return image.Rect(0, 0, knights.Side*l.width, (knights.Side*l.halfRows+1)/2).Add(image.Pt(l.left, l.top))
}

// square returns the cells that are wholly inside a square.
func (l layout) square(cell int) image.Rectangle {
	at := board.ColRow(cell, knights.Side)
	return image.Rect(at.X*l.width, (at.Y*l.halfRows+1)/2, (at.X+1)*l.width, (at.Y+1)*l.halfRows/2).Add(l.grid().Min)
}

func (puzzle) Size(v board.View) image.Point {
	l := layoutOf(v)
	size := l.grid().Max
	switch {
	case v.Outline && v.Scale >= board.Compact:
		size.X++ // the last line
	case l.spareRow:
		size.Y++
	}
	return size
}

func (puzzle) Locate(v board.View, at image.Point) board.Pointer {
	l := layoutOf(v)
	if !at.In(l.grid()) {
		return board.Pointer{Cell: board.None}
	}
	row := min((2*(at.Y-l.top)+1)/l.halfRows, knights.Side-1)
	return board.Pointer{Cell: row*knights.Side + (at.X-l.left)/l.width}
}

// A draft is a board on which the player says which knights are black, and where the gap is.
type draft struct {
	position knights.Position // it may have any number of black knights
	cursor   int
}

func (puzzle) Draft(p game.Position) board.Draft {
	position, given := p.(knights.Position)
	if !given {
		position = position.Painted(knights.Centre, knights.Gap)
	}
	return draft{position: position}
}

func (b puzzle) ParseDraft(text string) (board.Draft, error) {
	cells, d := strings.TrimPrefix(text, knights.Name+":"), draft{}
	for cell := range min(len(cells), knights.Cells) {
		d.position = d.position.Painted(cell, knights.Piece(cells[cell]))
	}
	if d.Text() != knights.Name+":"+cells {
		return nil, errors.New("a draft of knights has 25 squares of 1, 0 and one gap")
	}
	return d, nil
}

func (d draft) Puzzle() board.Puzzle            { return puzzle{} }
func (d draft) Labels(*style.Look) style.Labels { return nil } // a knight has no name, and is known by its square
func (d draft) Text() string                    { return d.position.Code() }

func (d draft) Position() (game.Position, error) {
	switch black := strings.Count(d.Text(), string(knights.Black)); {
	case black != knights.Cells/2:
		return nil, fmt.Errorf("mark the 12 black knights with {choose} or a click: you have %d. {remove} puts the gap under the cursor", black)
	case d.position.Solved():
		return nil, errors.New("this is the goal itself")
	}
	return d.position, nil
}

func (d draft) Draw(c canvas.Canvas, v board.View) {
	puzzle{}.Draw(c, v, board.Scene{Position: d.position, Cursor: d.cursor, Editing: true})
}

func (d draft) Key(in board.Input) (board.Draft, error) {
	d.cursor = board.Beside(puzzle{}, knights.Cells, d.cursor, in.Step)
	if in.Choose {
		return d.flipped(), nil
	}
	return d, nil
}

func (d draft) Point(at board.Pointer) board.Draft {
	if at.Cell == board.None || at.Gesture != board.Press {
		return d
	}
	d.cursor = at.Cell
	return d.flipped()
}

// flipped changes the colour under the cursor. A knight that is put on the gap sends it to the first white square.
func (d draft) flipped() draft {
	colour := knights.Black
	switch d.position.At(d.cursor) {
	case knights.Black:
		colour = knights.White
	case knights.Gap:
		white := strings.IndexByte(d.Text()[len(knights.Name)+1:], byte(knights.White))
		if white < 0 {
			return d
		}
		d.position = d.position.Painted(white, knights.Gap)
	}
	d.position = d.position.Painted(d.cursor, colour)
	return d
}

func (d draft) Tools() []board.Tool {
	moveGap := func() (board.Draft, error) { return draft{d.position.Painted(d.cursor, knights.Gap), d.cursor}, nil }
	return []board.Tool{{Action: keys.Choose, Label: "colour"}, {Action: keys.Remove, Label: "gap here", Use: moveGap}}
}
