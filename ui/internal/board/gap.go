package board

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"budge/game"
	"budge/internal/explain"
)

// A gapPuzzle is one in which every move takes a piece to the one gap. Such
// puzzles share their controls and their editor.
type gapPuzzle interface {
	Puzzle
	cells() int
	// spot returns where a cell is, in units of the same length across and down.
	spot(cell int) image.Point
	gap(p game.Position) int
	// around returns the cells that the digits stand for, or None where there is none.
	around(gap int) []int
	// swap exchanges two cells, whatever the rules say.
	swap(p game.Position, a, b int) game.Position
}

// toward returns the nearest of some cells in a direction, or None.
func toward(b gapPuzzle, from int, step image.Point, cells []int) int {
	best, least := None, math.MaxInt
	for _, cell := range cells {
		d := b.spot(cell).Sub(b.spot(from))
		ahead, aside := d.X*step.X+d.Y*step.Y, d.X*step.Y-d.Y*step.X
		// The last term settles a tie to the same side each time, so that opposite arrows undo each other.
		if cost := 2*(ahead*ahead+2*aside*aside) + min(max(aside, 0), 1); ahead > 0 && cost < least {
			best, least = cell, cost
		}
	}
	return best
}

// gapControls pick one of the pieces that can move, and then move it.
type gapControls struct {
	gapPuzzle
	picked int
}

func (c *gapControls) Key(p game.Position, in Input) (game.Move, error) {
	gap := c.gap(p)
	around := c.around(gap)
	switch digit := int(in.Rune - '1'); {
	case digit >= 0 && digit < len(around) && around[digit] != None:
		return game.Move{From: around[digit], To: gap}, nil
	case digit >= 0 && digit < 9:
		return game.Move{}, fmt.Errorf("no piece carries a %c just now", in.Rune)
	case in.Rune != 0:
		return p.ParseMove(string(in.Rune))
	case in.Choose && c.picked == None:
		return game.Move{}, errors.New("pick a piece with the {arrows} first, or press its digit")
	case in.Choose:
		return game.Move{From: c.picked, To: gap}, nil
	}
	c.pick(gap, in.Step)
	return game.Move{}, nil
}

// pick moves the choice on in a direction, from the gap if nothing is picked yet.
func (c *gapControls) pick(gap int, step image.Point) {
	movable := slices.DeleteFunc(c.around(gap), func(cell int) bool { return cell == None })
	from := c.picked
	if from == None {
		from, c.picked = gap, movable[0]
	}
	if next := toward(c, from, step, movable); next != None {
		c.picked = next
	}
}

func (c *gapControls) Point(p game.Position, at Pointer) (game.Move, error) {
	if at.Gesture != Press || at.Cell == None || at.Cell == c.gap(p) {
		return game.Move{}, nil
	}
	return game.Move{From: at.Cell, To: c.gap(p)}, nil
}

func (c *gapControls) Moved(game.Position) { c.picked = None }
func (c *gapControls) Mark(s *Scene)       { s.Cursor = c.picked }

func (c *gapControls) Coach(p game.Position, best game.Move) string {
	piece, move := explain.Move(p, best)
	if c.picked == best.From {
		return "Press {choose} to " + move + "."
	}
	return fmt.Sprintf("Pick %s with the {arrows}, or just press its digit, %d.", piece, 1+slices.Index(c.around(best.To), best.From))
}
