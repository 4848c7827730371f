package board

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"unicode"

	"budge/game"
	"budge/internal/explain"
	"budge/solver"
	"budge/ui/canvas"
	"budge/ui/style"
)

// A GapPuzzle is what the shared controls need to know about a puzzle.
type GapPuzzle interface {
	Puzzle
	// Location returns where a cell is, in units of the same length across and down.
	Location(cell int) image.Point
	// Gap returns the cell of the gap.
	Gap(p game.Position) int
	// Movable returns the cells whose pieces can move into the gap, clockwise. The
	// digit 1 stands for the first. A place that is off the board is [board.None].
	Movable(gap int) []int
}

// nearestInDirection returns the cell that an arrow key leads to, out of some cells, or from if none lies that way.
// Distance to the side of the arrow counts for more than distance along it.
func nearestInDirection(b GapPuzzle, from int, step image.Point, cells []int) int {
	best, least := from, math.MaxInt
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

// gapControls pick one of the pieces that can move, and then move it.
type gapControls struct {
	GapPuzzle
	picked int // a cell, or None
}

// NewGapControls returns controls with no piece picked.
func NewGapControls(b GapPuzzle) Controls { return &gapControls{b, None} }

func (c *gapControls) Key(p game.Position, in Input) (game.Move, error) {
	gap := c.Gap(p)
	around := c.Movable(gap)
	switch digit := int(in.Rune - '1'); {
	case digit >= 0 && digit < len(around) && around[digit] != None:
		return game.Move{From: around[digit], To: gap}, nil
	case digit >= 0 && digit < 9:
		return game.Move{}, fmt.Errorf("no piece carries a %c just now", in.Rune)
	case in.Rune != 0 && c.Reminder(p, unicode.ToLower(in.Rune)) == "":
		return game.Move{}, fmt.Errorf("no piece has the letter %c: use the {arrows}, or a digit", in.Rune)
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

// pick selects the next movable piece in a direction. The first press starts from the gap.
func (c *gapControls) pick(gap int, step image.Point) {
	movable := slices.DeleteFunc(c.Movable(gap), func(cell int) bool { return cell == None })
	from := c.picked
	if from == None {
		from = gap
	}
	c.picked = nearestInDirection(c, from, step, movable)
	if c.picked == gap { // no piece lies that way
		c.picked = movable[0]
	}
}

func (c *gapControls) Point(p game.Position, at Pointer) (game.Move, error) {
	if at.Gesture != Press || at.Cell == None || at.Cell == c.Gap(p) {
		return game.Move{}, nil
	}
	return game.Move{From: at.Cell, To: c.Gap(p)}, nil
}

func (c *gapControls) Choice(game.Position) string { return "play" }
func (c *gapControls) Moved(game.Position)         { c.picked = None }
func (c *gapControls) Mark(s *Scene)               { s.Cursor = c.picked }

func (c *gapControls) Coach(p game.Position, best game.Move) string {
	piece, move := explain.Describe(p).Move(best)
	if c.picked == best.From {
		return "Press {choose} to " + move + "."
	}
	return fmt.Sprintf("Click %s, pick it with the {arrows}, or just press its digit, %d.", piece, 1+slices.Index(c.Movable(best.To), best.From))
}

// Beside returns the cell that an arrow key leads to in the editor, out of all of a board's.
func Beside(b GapPuzzle, cells, from int, step image.Point) int {
	all := make([]int, cells)
	for cell := range all {
		all[cell] = cell
	}
	return nearestInDirection(b, from, step, all)
}

// A Badge is a short styled text on a cell. The zero Badge draws nothing.
type Badge struct {
	Text  string
	Style canvas.Style
}

// KeyBadge returns the digit that moves the piece on a cell. During analysis
// the move's effect follows it, as in "3✓". Otherwise the digits give way to the marks of a hint.
func KeyBadge(b GapPuzzle, look *style.Look, s Scene, cell int) Badge {
	gap := b.Gap(s.Position)
	digit := slices.Index(b.Movable(gap), cell)
	if !s.Playable || digit < 0 || s.Position.Solved() {
		return Badge{}
	}
	text := strconv.Itoa(1 + digit)
	effect, shown := s.Effects[game.Move{From: cell, To: gap}]
	if !shown && !s.Hints(cell) && (s.ShowsRoute() || s.ShowsMethod() || s.ShowsHint()) {
		return Badge{}
	}
	if !shown {
		return Badge{text, look.Badge(look.Gold)}
	}
	sign, color := SignOf(effect, look)
	if effect == solver.Closer {
		return Badge{text + sign, look.Badge(color)}
	}
	return Badge{text + sign, canvas.Style{Fore: color.Legible(look.Ground), Back: look.Ground, Bold: true}}
}

// HintMark returns what a hint writes on a cell. For the method, that is a star for a piece in hand, and a word
// for its home. For a route, it is the cell's number, with a star if its piece will come home, as in "#2★".
// The # tells the number from the digit of a key.
func HintMark(s Scene, cell int, home string) (mark string) {
	switch {
	case s.ShowsMethod():
		if s.InHand(cell) && s.Before == nil {
			mark = "★"
		}
		if s.Awaits(cell) {
			mark += home
		}
	case s.Before == nil && !s.ShowsHint():
		if i := slices.Index(s.Sketch.Route, cell); i >= 0 {
			mark = "#" + strconv.Itoa(1+i)
		}
		if slices.Contains(s.Sketch.Placed, cell) {
			mark += "★"
		}
	}
	return mark
}

// Brackets returns the marks on either side of a piece: [K] under the cursor and, where no colour shows it, »K« if it is hinted.
func Brackets(look *style.Look, s Scene, cell int) (before, after string) {
	switch {
	case s.Hints(cell) && look.Outline:
		return "»", "«"
	case cell == s.Cursor:
		return "[", "]"
	}
	return "", ""
}
