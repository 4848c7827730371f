// Package garden holds the rules of the bee's garden, a sliding puzzle on a
// hexagon of 19 cells.
//
// Cells are numbered along the spiral, and so are the pieces: the bee is 0 and
// written a, the petals are 1 to 18 and written b to s. In the goal, every piece
// stands on the cell with its number. A move carries a petal to the bee's cell.
//
//	    18  7  8
//	  17  6  1  9
//	16  5  0  2 10
//	  15  4  3 11
//	    14 13 12
package garden

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"budge/game"
	"budge/internal/prose"
)

// Name is the puzzle's name in codes and commands.
const Name = "garden"

// Cells is the size of the garden.
const Cells = 19

// Rows are the cells in each row of the picture above.
var Rows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

// A Position is a garden. It implements [game.Position].
type Position struct{ pieces [Cells]byte }

// Goal returns the winning position.
func Goal() Position {
	var p Position
	for cell := range p.pieces {
		p.pieces[cell] = byte(cell)
	}
	return p
}

// Parse reads the letters, in either case, that stand in cells 0 to 18.
func Parse(cells string) (game.Position, error) {
	if n := utf8.RuneCountInString(cells); n != Cells {
		return nil, fmt.Errorf("the garden has %d cells, but needs 19", n)
	}
	var p Position
	var seen [Cells]bool
	for cell, r := range cells {
		piece := pieceOf(r)
		switch {
		case piece < 0:
			return nil, game.FaultAt(cell,
				fmt.Sprintf("%q is not in the garden: the bee is a, and the petals are b to s", r))
		case seen[piece]:
			missing := strings.Trim(Goal().Code()[len(Name)+1:], strings.ToLower(cells))
			return nil, game.FaultAt(cell, fmt.Sprintf("%c appears twice, and %.1s is missing", r, missing))
		}
		p.pieces[cell], seen[piece] = byte(piece), true
	}
	return p, nil
}

func pieceOf(r rune) int {
	if r > unicode.MaxASCII || r|0x20 < 'a' || r|0x20 >= 'a'+Cells {
		return -1
	}
	return int(r | 0x20 - 'a')
}

// Puzzle returns [Name].
func (Position) Puzzle() string { return Name }

// At returns the number of the piece on a cell.
func (p Position) At(cell int) int { return int(p.pieces[cell]) }

// Find returns the cell of a piece.
func (p Position) Find(piece int) int { return bytes.IndexByte(p.pieces[:], byte(piece)) }

// Bee returns the bee's cell.
func (p Position) Bee() int { return p.Find(0) }

// Code returns the garden in one word.
func (p Position) Code() string {
	code := []byte(Name + ":")
	for _, piece := range p.pieces {
		code = append(code, 'a'+piece)
	}
	return string(code)
}

// Key returns the code, since a garden has only one lettering.
func (p Position) Key() string { return p.Code() }

// Solved reports whether this is the goal.
func (p Position) Solved() bool { return p == Goal() }

// Moves lists the swaps with the bee.
func (p Position) Moves() []game.Move {
	if p.Solved() {
		return nil
	}
	moves, bee := make([]game.Move, 0, 6), p.Bee()
	for _, from := range neighbours[bee] {
		if from >= 0 {
			moves = append(moves, game.Move{From: from, To: bee})
		}
	}
	return moves
}

// Apply swaps a petal with the bee.
func (p Position) Apply(m game.Move) (game.Position, error) {
	switch {
	case p.Solved():
		return nil, game.ErrSolved
	case m.From < 0 || m.From >= Cells || m.To != p.Bee():
		return nil, errors.New("a petal can only change places with the bee")
	case m.From == m.To:
		return nil, errors.New("that is the bee itself: choose a petal beside it")
	case Distance(m.From, m.To) != 1:
		return nil, prose.Errorf("petal %s does not touch the bee", prose.Mark(p.Notation(m)))
	}
	return p.Swap(m.From, m.To), nil
}

// Swap exchanges what stands on two cells, whatever the rules say.
func (p Position) Swap(a, b int) Position {
	p.pieces[a], p.pieces[b] = p.pieces[b], p.pieces[a]
	return p
}

// Notation writes a move as the petal's letter.
func (p Position) Notation(m game.Move) string { return string(rune('a' + p.pieces[m.From])) }

// ParseMove reads a petal's letter, in either case.
func (p Position) ParseMove(text string) (game.Move, error) {
	if len(text) != 1 || pieceOf(rune(text[0])) < 0 {
		return game.Move{}, errors.New("write one petal's letter, from b to s, with a space between moves")
	}
	return game.Move{From: p.Find(pieceOf(rune(text[0]))), To: p.Bee()}, nil
}

// Drawn returns the rows of the hexagon, with the letters set apart.
func (p Position) Drawn() (rows []string) {
	for _, cells := range Rows {
		letters := prose.Each(cells, func(cell int) string { return string(rune('a' + p.pieces[cell])) })
		rows = append(rows, strings.Repeat(" ", len(Rows)-len(cells))+strings.Join(letters, " "))
	}
	return rows
}

// CountWrong returns the number of petals that are not home.
func (p Position) CountWrong() (n int) {
	for cell := range Cells {
		if piece := p.At(cell); piece != 0 && piece != cell {
			n++
		}
	}
	return n
}

// A Hex is a cell of the endless honeycomb, in axial coordinates: Q grows to
// the right, and R to the upper right.
type Hex struct{ Q, R int }

// Spiral returns the cell with a given number. Ring r holds the numbers from
// 3r(r-1)+1 to 3r(r+1), clockwise, and ends at its upper left corner.
func Spiral(number int) Hex {
	if number <= 0 {
		return Hex{}
	}
	ring := int(math.Sqrt(float64(number) / 3))
	if 3*ring*(ring+1) < number {
		ring++
	}
	h, steps := Hex{-ring, ring}, number-3*ring*(ring-1)
	for _, d := range [6]Hex{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}} {
		n := min(steps, ring)
		h, steps = Hex{h.Q + n*d.Q, h.R + n*d.R}, steps-n
	}
	return h
}

// Cell returns the number of h in a garden centred on the origin, or -1 if h lies outside it.
func (h Hex) Cell() int { return slices.Index(hexes[:], h) }

// Symmetry returns where each cell goes when the garden is mirrored or not, and then turned by some sixths of a circle.
func Symmetry(sixths int, mirrored bool) (image [Cells]int) {
	for cell, h := range hexes {
		if mirrored {
			h = Hex{Q: h.R, R: h.Q}
		}
		for range sixths {
			h = Hex{Q: h.Q + h.R, R: -h.Q}
		}
		image[cell] = h.Cell()
	}
	return image
}

// Distance returns the number of steps between two cells of the garden.
func Distance(a, b int) int {
	q, r := hexes[a].Q-hexes[b].Q, hexes[a].R-hexes[b].R
	return max(q, -q, r, -r, q+r, -q-r)
}

// Neighbours returns the cell beside cell in each of the six directions,
// clockwise from the upper right, or -1 where the garden ends.
func Neighbours(cell int) [6]int { return neighbours[cell] }

var hexes = func() (hexes [Cells]Hex) {
	for cell := range hexes {
		hexes[cell] = Spiral(cell)
	}
	return hexes
}()

var neighbours = func() (neighbours [Cells][6]int) {
	for cell, h := range hexes {
		for i, d := range hexes[1:7] { // the first ring is the six directions
			neighbours[cell][i] = Hex{h.Q + d.Q, h.R + d.R}.Cell()
		}
	}
	return neighbours
}()

// MaxID is the highest number of a cell in the contest's honeycomb.
const MaxID = 1_000_000_000

// ParseIDs returns the garden whose bee and petals stand on some cells of the honeycomb, given by their numbers.
func ParseIDs(words []string) (game.Position, error) {
	var ids []int
	for _, word := range words {
		id, err := strconv.Atoi(strings.TrimSuffix(word, ".0")) // as a spreadsheet may write it
		if err != nil || id < 0 || id > MaxID {
			return nil, fmt.Errorf("%.20q is not a cell id, which is a whole number from 0 to %d", word, MaxID)
		}
		ids = append(ids, id)
	}
	if len(ids) != Cells {
		return nil, fmt.Errorf("there are %s, but a garden has 19: the bee's, then those of the petals", prose.Count(len(ids), "cell id"))
	}
	var sum Hex
	for piece, id := range ids {
		if slices.Index(ids, id) < piece {
			return nil, fmt.Errorf("the cells do not form a garden: %d is listed twice", id)
		}
		sum = Hex{sum.Q + Spiral(id).Q, sum.R + Spiral(id).R}
	}
	var p Position
	for piece, id := range ids {
		// A hexagon's centre is the mean of its cells.
		cell := Hex{Spiral(id).Q - sum.Q/Cells, Spiral(id).R - sum.R/Cells}.Cell()
		if cell < 0 {
			return nil, errors.New("the cells do not form a garden, which is a cell and the two rings around it")
		}
		p.pieces[cell] = byte(piece)
	}
	return p, nil
}
