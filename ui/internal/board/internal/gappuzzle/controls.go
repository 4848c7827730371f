// Package gappuzzle has the controls, the editor's draft and the marks for puzzles
// in which every move takes a piece into the one gap, as in the knights and the garden.
package gappuzzle

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/ui/internal/board"
)

// A Board is what the shared controls and draft need to know about a puzzle.
type Board interface {
	board.Puzzle
	// Cells returns the number of cells, the gap among them.
	Cells() int
	// Location returns where a cell is, in units of the same length across and down.
	Location(cell int) image.Point
	// Gap returns the cell of the gap.
	Gap(p game.Position) int
	// Movable returns the cells whose pieces can move into the gap, clockwise. The
	// digit 1 stands for the first. A place that is off the board is [board.None].
	Movable(gap int) []int
	// Swap exchanges two cells, whatever the rules say.
	Swap(p game.Position, a, b int) game.Position
}

// nearestInDirection returns the cell that an arrow key leads to, out of some cells, or None.
// Distance to the side of the arrow counts for more than distance along it.
func nearestInDirection(b Board, from int, step image.Point, cells []int) int {
	best, least := board.None, math.MaxInt
	for _, cell := range cells {
		d := b.Location(cell).Sub(b.Location(from))
		ahead, aside := d.X*step.X+d.Y*step.Y, d.X*step.Y-d.Y*step.X
		// A tie always goes to the same side of the arrow, so that opposite arrows undo each other.
		tieBreak := min(max(aside, 0), 1)
		cost := 2*(ahead*ahead+2*aside*aside) + tieBreak
		if ahead > 0 && cost < least {
			best, least = cell, cost
		}
	}
	return best
}

// controls pick one of the pieces that can move, and then move it.
type controls struct {
	Board
	picked int // a cell, or None
}

// NewControls returns controls with no piece picked.
func NewControls(b Board) board.Controls { return &controls{b, board.None} }

func (c *controls) Key(p game.Position, in board.Input) (game.Move, error) {
	gap := c.Gap(p)
	around := c.Movable(gap)
	switch digit := int(in.Rune - '1'); {
	case digit >= 0 && digit < len(around) && around[digit] != board.None:
		return game.Move{From: around[digit], To: gap}, nil
	case digit >= 0 && digit < 9:
		return game.Move{}, fmt.Errorf("no piece carries a %c just now", in.Rune)
	case in.Rune != 0:
		return p.ParseMove(string(in.Rune))
	case in.Choose && c.picked == board.None:
		return game.Move{}, errors.New("pick a piece with the {arrows} first, or press its digit")
	case in.Choose:
		return game.Move{From: c.picked, To: gap}, nil
	}
	c.pick(gap, in.Step)
	return game.Move{}, nil
}

// pick selects the next movable piece in a direction. The first press starts from the gap.
func (c *controls) pick(gap int, step image.Point) {
	movable := slices.DeleteFunc(c.Movable(gap), func(cell int) bool { return cell == board.None })
	from := c.picked
	if from == board.None {
		from = gap
		c.picked = movable[0]
	}
	if next := nearestInDirection(c, from, step, movable); next != board.None {
		c.picked = next
	}
}

func (c *controls) Point(p game.Position, at board.Pointer) (game.Move, error) {
	if at.Gesture != board.Press || at.Cell == board.None || at.Cell == c.Gap(p) {
		return game.Move{}, nil
	}
	return game.Move{From: at.Cell, To: c.Gap(p)}, nil
}

func (c *controls) Moved(game.Position) { c.picked = board.None }
func (c *controls) Mark(s *board.Scene) { s.Cursor = c.picked }

func (c *controls) Coach(p game.Position, best game.Move) string {
	piece, move := explain.Move(p, best)
	if c.picked == best.From {
		return "Press {choose} to " + move + "."
	}
	return fmt.Sprintf("Pick %s with the {arrows}, or just press its digit, %d.", piece, 1+slices.Index(c.Movable(best.To), best.From))
}
