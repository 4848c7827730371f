package board

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"budge/game"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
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
	movable := slices.DeleteFunc(around, func(cell int) bool { return cell == None })
	if c.picked == None {
		if c.picked = toward(c, gap, in.Step, movable); c.picked == None {
			c.picked = movable[0]
		}
	} else if next := toward(c, c.picked, in.Step, movable); next != None {
		c.picked = next
	}
	return game.Move{}, nil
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
	piece, move := c.Describe(p, best)
	if c.picked == best.From {
		return "Press {choose} to " + move + "."
	}
	return fmt.Sprintf("Pick %s with the {arrows}, or just press its digit, %d.", piece, 1+slices.Index(c.around(best.To), best.From))
}

// tag returns the label of a piece that can move: its digit, and its effect if that is shown.
func tag(b gapPuzzle, look *theme.Look, s Scene, cell int) (string, canvas.Style) {
	gap := b.gap(s.Position)
	digit := slices.Index(b.around(gap), cell)
	if !s.Playable || digit < 0 || s.Position.Solved() {
		return "", canvas.Style{}
	}
	text, style := string(rune('1'+digit)), canvas.Style{Fore: look.Text, Back: look.Back, Bold: true, Reverse: look.Back == 0}
	if effect, ok := s.Effects[game.Move{From: cell, To: gap}]; ok {
		sign, color := effect.Sign(look)
		if text, style.Fore = text+sign, color; effect == Closer {
			style = look.Badge(color)
		}
	}
	return text, style
}

// frameOf returns the marks on either side of the piece on a cell, if the hint or the cursor is there.
func frameOf(s Scene, cell int) (before, after string) {
	switch {
	case s.HintStep != NoHint && cell == s.Hint.From:
		return "»", "«"
	case cell == s.Cursor:
		return "[", "]"
	}
	return "", ""
}

// A swapDraft edits a gap puzzle by exchanging any two cells.
type swapDraft struct {
	board    gapPuzzle
	position game.Position
	cursor   int
	held     int // a cell, or None
}

func newSwapDraft(b gapPuzzle, p game.Position) swapDraft {
	if p == nil {
		p = b.About().Goal
	}
	return swapDraft{b, p, b.gap(p), None}
}

func (d swapDraft) Position() (game.Position, error) {
	if d.position.Solved() {
		return nil, errors.New("this is the goal itself: swap some pieces")
	}
	return d.position, nil
}

func (d swapDraft) Same(other Draft) bool {
	o, ok := other.(swapDraft)
	return ok && o.position == d.position
}

func (d swapDraft) Draw(c canvas.Canvas, v View) {
	s := Scene{Position: d.position, Cursor: d.cursor}
	if d.held != None {
		s.Hint.From, s.HintStep = d.held, ShowPiece
	}
	d.board.Draw(c, v, s)
}

func (d swapDraft) Key(in Input) (Draft, error) {
	if in.Choose {
		return d.choose(), nil
	}
	all := make([]int, d.board.cells())
	for cell := range all {
		all[cell] = cell
	}
	if next := toward(d.board, d.cursor, in.Step, all); next != None {
		d.cursor = next
	}
	return d, nil
}

// Point swaps two cells that are clicked in turn, or dragged one to the other.
func (d swapDraft) Point(at Pointer) Draft {
	if at.Cell == None {
		return d
	}
	if d.cursor = at.Cell; at.Gesture == Press || at.Gesture == Release && d.held != None && d.held != at.Cell {
		return d.choose()
	}
	return d
}

func (d swapDraft) choose() swapDraft {
	if d.held == None {
		d.held = d.cursor
	} else {
		d.position, d.held = d.board.swap(d.position, d.held, d.cursor), None
	}
	return d
}

func (d swapDraft) Tools() []Tool {
	if d.held == None {
		return []Tool{{Action: keys.Choose, Label: "pick"}}
	}
	return []Tool{{Action: keys.Choose, Label: "swap"}}
}

func (d swapDraft) Puzzle() Puzzle { return d.board }
