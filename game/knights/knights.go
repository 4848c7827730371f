// Package knights holds the rules of the 5×5 knights puzzle.
//
// Cells are numbered row by row from the top left, so a5 is 0 and e1 is 24.
// A move jumps a knight into the gap.
package knights

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"budge/game"
)

// Name is the puzzle's name in codes and commands.
const Name = "knights"

// The size of the board.
const (
	Side  = 5
	Cells = Side * Side
)

// Centre is where the goal has its gap.
const Centre = Cells / 2

// A Piece is what stands on a square, as a code writes it.
type Piece byte

// The three things that a square can hold.
const (
	Black Piece = '1'
	White Piece = '0'
	Gap   Piece = '.'
)

// A Position is a board of 12 black knights, 12 white ones and a gap.
// It implements [game.Position].
type Position struct {
	black uint32
	gap   uint8
}

// Goal returns the winning position. The literal reads from e1 back to a5.
func Goal() Position { return Position{0b00000_10000_11000_11110_11111, Centre} }

// Parse reads the 25 cells of a board, row by row.
func Parse(cells string) (game.Position, error) {
	if n := utf8.RuneCountInString(cells); n != Cells {
		return nil, fmt.Errorf("the board has %d squares, but the knights need 25", n)
	}
	var p Position
	gaps := 0
	for i, r := range cells {
		switch r {
		case rune(Black):
			p.black |= 1 << i
		case rune(White):
		case rune(Gap):
			gaps++
			if gaps > 1 {
				return nil, game.FaultAt(i, "the board has more than one gap")
			}
			p.gap = uint8(i)
		default:
			return nil, game.FaultAt(i,
				fmt.Sprintf("%q is not a square: use 1 for black, 0 for white and . for the gap", r))
		}
	}
	if gaps == 0 {
		return nil, errors.New("the board has no gap: mark it with a space or a dot")
	}
	if black := bits.OnesCount32(p.black); black != Cells/2 {
		return nil, fmt.Errorf("the board has %d black and %d white knights, but needs 12 of each",
			black, Cells-1-black)
	}
	return p, nil
}

// Puzzle returns [Name].
func (Position) Puzzle() string { return Name }

// At returns what stands on a cell.
func (p Position) At(cell int) Piece {
	switch {
	case cell == int(p.gap):
		return Gap
	case p.black>>cell&1 != 0:
		return Black
	}
	return White
}

// Gap returns the empty cell.
func (p Position) Gap() int { return int(p.gap) }

// Blacks returns the black knights, as bit 1<<cell for each.
func (p Position) Blacks() uint32 { return p.black }

// Code returns the board in one word.
func (p Position) Code() string {
	code := []byte(Name + ":")
	for cell := range Cells {
		code = append(code, byte(p.At(cell)))
	}
	return string(code)
}

// Key returns the code, since knights have no letters.
func (p Position) Key() string { return p.Code() }

// Solved reports whether this is the goal.
func (p Position) Solved() bool { return p == Goal() }

// Jumps returns the cell that is a knight's move from cell in each of the eight
// directions, clockwise from one o'clock, or -1 where that is off the board.
func Jumps(cell int) []int {
	cells := slices.Repeat([]int{-1}, 8)
	for i, d := range [8][2]int{{1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}} {
		if col, row := cell%Side+d[0], cell/Side+d[1]; col >= 0 && col < Side && row >= 0 && row < Side {
			cells[i] = row*Side + col
		}
	}
	return cells
}

// Reach holds, for each cell, its [Jumps] that are on the board.
var Reach = func() (reach [Cells][]int) {
	for cell := range reach {
		reach[cell] = slices.DeleteFunc(Jumps(cell), func(to int) bool { return to < 0 })
	}
	return reach
}()

// Moves lists the jumps into the gap.
func (p Position) Moves() []game.Move {
	if p.Solved() {
		return nil
	}
	moves := make([]game.Move, 0, 8)
	for _, from := range Reach[p.Gap()] {
		moves = append(moves, game.Move{From: from, To: p.Gap()})
	}
	return moves
}

// Apply jumps a knight.
func (p Position) Apply(m game.Move) (game.Position, error) {
	switch cols, rows := m.From%Side-m.To%Side, m.From/Side-m.To/Side; {
	case p.Solved():
		return nil, game.ErrSolved
	case min(m.From, m.To) < 0 || max(m.From, m.To) >= Cells:
		return nil, errors.New("that square is off the board")
	case m.From == p.Gap():
		return nil, fmt.Errorf("%s is the gap: choose a knight to jump into it", Square(m.From))
	case m.To != p.Gap():
		return nil, fmt.Errorf("%s is taken: a knight can only jump into the gap, on %s", Square(m.To), Square(p.Gap()))
	case cols*cols+rows*rows != 5:
		return nil, fmt.Errorf("%s is not a knight's move from the gap on %s", Square(m.From), Square(m.To))
	}
	return p.Swap(m.From, m.To), nil
}

// Swap exchanges what stands on two cells, whatever the rules say.
func (p Position) Swap(a, b int) Position {
	if (p.black>>a^p.black>>b)&1 != 0 {
		p.black ^= 1<<a | 1<<b
	}
	switch p.Gap() {
	case a:
		p.gap = uint8(b)
	case b:
		p.gap = uint8(a)
	}
	return p
}

// Square names a cell as chess does, with a1 at the bottom left.
func Square(cell int) string { return string([]byte{byte('a' + cell%Side), byte('5' - cell/Side)}) }

// Notation writes a jump as its two squares, such as b5-c3.
func (Position) Notation(m game.Move) string { return Square(m.From) + "-" + Square(m.To) }

// ParseMove reads a jump. The dash may be left out, and so may the gap's square.
func (p Position) ParseMove(text string) (game.Move, error) {
	text = strings.ToLower(text)
	from, to := text[:min(2, len(text))], Square(p.Gap())
	if len(text) > 2 {
		to = strings.TrimPrefix(text[2:], "-")
	}
	m := game.Move{From: CellOf(from), To: CellOf(to)}
	if m.From < 0 || m.To < 0 {
		return game.Move{}, errors.New("write two squares from a1 to e5, such as b5-c3")
	}
	return m, nil
}

// CellOf returns the cell of a square such as "c3", or -1 if there is no such square.
func CellOf(square string) int {
	if len(square) != 2 || square[0] < 'a' || square[0] > 'e' || square[1] < '1' || square[1] > '5' {
		return -1
	}
	return int('5'-square[1])*Side + int(square[0]-'a')
}

// Wants returns what the goal has on a cell. A knight is home on any square that wants its colour.
func Wants(cell int) Piece { return Goal().At(cell) }

// IsWrong reports whether a knight stands on a cell, and is not home there.
func (p Position) IsWrong(cell int) bool { return p.Misplaced()>>cell&1 != 0 }

// Misplaced returns the knights that are not home, as bit 1<<cell for each.
func (p Position) Misplaced() uint32 {
	goal := Goal()
	return (p.black ^ goal.black | 1<<goal.gap) &^ (1 << p.gap)
}

// CountWrong returns how many knights are not home.
func (p Position) CountWrong() int { return bits.OnesCount32(p.Misplaced()) }

// Gain is 1 if a jump brings its knight home, -1 if it takes it from home, and otherwise 0.
func (p Position) Gain(m game.Move) int { return p.CountWrong() - p.Swap(m.From, m.To).CountWrong() }

// Drawn returns the rows of the board, as a code writes its squares.
func (p Position) Drawn() (rows []string) {
	for row := range slices.Chunk([]byte(p.Code()[len(Name)+1:]), Side) {
		rows = append(rows, string(row))
	}
	return rows
}

var fenSquares = strings.NewReplacer("n", "1", "N", "0", "1", ".", "2", "..", "3", "...")

// ParseFEN reads the first field of a FEN, in which n is black and N white.
func ParseFEN(fen string) (game.Position, error) {
	ranks := strings.Split(fenSquares.Replace(fen), "/")
	if len(ranks) != Side || slices.ContainsFunc(ranks, func(rank string) bool { return len(rank) != Side }) {
		return nil, errors.New("this FEN does not have 5 ranks of 5 squares")
	}
	return Parse(strings.Join(ranks, ""))
}

// Painted returns a board with one square's knight in a colour, whatever the rules say. It is for the editor.
func (p Position) Painted(cell int, colour Piece) Position {
	p.black &^= 1 << cell
	if colour == Black {
		p.black |= 1 << cell
	}
	if colour == Gap {
		p.gap = uint8(cell)
	}
	return p
}
