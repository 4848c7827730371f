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
		row := strings.Repeat(" ", len(Rows)-len(cells))
		for _, cell := range cells {
			row += string(rune('a'+p.pieces[cell])) + " "
		}
		rows = append(rows, strings.TrimRight(row, " "))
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
