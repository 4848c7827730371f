// Package gardencoach explains the positions, moves and mistakes of the garden.
//
// A petal's number is that of its home, the cell that it has in the goal:
//
//	  s h i         18  7  8
//	 r g b j      17  6  1  9
//	q f @ c k   16  5  0  2 10
//	 p e d l      15  4  3 11
//	  o n m         14 13 12
//
// A move "places" a petal if it brings it home for the last time. A line is cut
// into patterns, which are routes of the bee that a player can learn, and the
// patterns are grouped into stages that each place a petal.
package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/prose"
)

// Coach is the [coach.Coach] of the garden.
type Coach struct{}

// Describe implements [coach.Coach].
func (Coach) Describe(p game.Position) coach.Description { return survey{p.(garden.Position)} }

// A survey is the [coach.Description] of a garden.
type survey struct{ garden.Position }

// directions names the directions of [garden.Neighbours].
var directions = [6]string{"up right", "right", "down right", "down left", "left", "up left"}

// letter names a petal, by its number or by its home's.
func letter(petal int) string { return prose.Mark(string(rune('a' + petal))) }

// direction names the direction from a cell to one beside it.
func direction(from, to int) string {
	around := garden.Neighbours(from)
	return directions[max(slices.Index(around[:], to), 0)]
}

// cellName names a cell by its row and its place in the row.
func cellName(cell int) string {
	row := slices.IndexFunc(garden.Rows, func(cells []int) bool { return slices.Contains(cells, cell) })
	return fmt.Sprintf("row %d place %d", row+1, slices.Index(garden.Rows[row], cell)+1)
}

func (survey) Aim() string {
	return "Swap the bee with petals until they spiral from " + letter(1) + " to " + letter(garden.Cells-1) + ", with the bee in the centre."
}

func (s survey) Move(m game.Move) (piece, move string) {
	piece = pieceName(s.At(m.From))
	return piece, "swap " + piece + " with the bee"
}

// Moved says where a petal went, and how far from home it is.
func (s survey) Moved(m game.Move) string {
	petal := s.At(m.From)
	state := prose.Count(garden.Distance(m.To, petal), "step") + " from home"
	if m.To == petal {
		state = "home"
	}
	return fmt.Sprintf("Petal %s moved %s, and is %s. The bee is in %s.", letter(petal), direction(m.From, m.To), state, cellName(m.From))
}

// Lines reads the garden out by rows, and then lists the petals that are not home and the legal moves.
func (s survey) Lines() []string {
	lines := []string{"A hexagon in 5 rows, of 3, 4, 5, 4 and 3 places. Each row is read from the left."}
	for i, cells := range garden.Rows {
		lines = append(lines, fmt.Sprintf("row %d: %s", i+1, s.read(cells)))
	}
	if s.Solved() {
		return append(lines, "Every petal is home.")
	}
	for _, petal := range s.wrongPetals() {
		cell := s.Find(petal)
		lines = append(lines, fmt.Sprintf("%s is in %s and belongs in %s, %s away",
			letter(petal), cellName(cell), cellName(petal), prose.Count(garden.Distance(cell, petal), "step")))
	}
	return append(lines, fmt.Sprintf("The bee is in %s, and can swap with %s.", cellName(s.Bee()), prose.Join(prose.Each(s.Moves(), s.Notation), "or")))
}

// read lists what is on some cells.
func (s survey) read(cells []int) string {
	return strings.Join(prose.Each(cells, func(cell int) string { return shortName(s.At(cell)) }), ", ")
}

// Spoken writes a swap as the petal and the way that it goes, as in "c up left".
func (s survey) Spoken(m game.Move) string { return s.Notation(m) + " " + direction(m.From, m.To) }

// Inquiries asks about a petal, the bee or a row.
func (s survey) Inquiries() []coach.Inquiry {
	return []coach.Inquiry{
		{Words: "where", Example: "g", Help: "finds a petal and its home, the bee, or the wrong petals", Answer: s.where},
		{Words: "row", Example: "3", Help: "reads a row from the left", Answer: coach.Numbered("row", len(garden.Rows), s.row)},
		{Words: "beside", Example: "bee", Help: "says what touches a petal or the bee, clockwise", Answer: aboutPiece(s.beside)},
		{Words: "what blocks", Example: "g", Help: "says what is in a petal's home, and how far away the bee is", Answer: aboutPiece(s.whatBlocks)},
	}
}

// beePiece is the bee's number among the pieces. A piece's number is also that of its home.
const beePiece = 0

// aboutPiece returns the answer about a piece that is named as "g", "petal g" or "bee".
func aboutPiece(say func(piece int) string) func(string) (string, error) {
	return func(subject string) (string, error) {
		name := strings.TrimPrefix(strings.ToLower(subject), "petal ")
		switch {
		case name == "bee":
			return say(beePiece), nil
		case len(name) == 1 && name[0] >= 'a' && name[0] < 'a'+garden.Cells:
			return say(int(name[0] - 'a')), nil
		}
		return "", fmt.Errorf("there is no petal %.20s; they run from b to s", name)
	}
}

func pieceName(piece int) string {
	if piece == beePiece {
		return "the bee"
	}
	return "petal " + letter(piece)
}

// shortName names a piece in a list.
func shortName(piece int) string {
	if piece == beePiece {
		return "bee"
	}
	return letter(piece)
}

func (s survey) where(subject string) (string, error) {
	switch {
	case strings.TrimSuffix(strings.ToLower(subject), " petals") != "wrong":
		return aboutPiece(s.place)(subject)
	case s.Solved():
		return "Every petal is home.", nil
	}
	return "Not home: " + petalNames(s.wrongPetals()) + ".", nil
}

func (s survey) place(piece int) string {
	cell := s.Find(piece)
	place := prose.Capital(pieceName(piece)) + " is in " + cellName(cell)
	if cell == piece {
		return place + ", and is home."
	}
	return fmt.Sprintf("%s. Its home is %s, %s away.", place, cellName(piece), prose.Count(garden.Distance(cell, piece), "step"))
}

func (s survey) wrongPetals() (wrong []int) {
	for petal := 1; petal < garden.Cells; petal++ {
		if s.Find(petal) != petal {
			wrong = append(wrong, petal)
		}
	}
	return wrong
}

func (s survey) row(row int) string {
	return fmt.Sprintf("Row %d: %s. In the goal: %s.", row+1, s.read(garden.Rows[row]), survey{garden.Goal()}.read(garden.Rows[row]))
}

func (s survey) beside(piece int) string {
	var around []string
	for i, cell := range garden.Neighbours(s.Find(piece)) {
		if cell >= 0 {
			around = append(around, shortName(s.At(cell))+" "+directions[i])
		}
	}
	return fmt.Sprintf("Beside %s: %s.", pieceName(piece), strings.Join(around, ", "))
}

func (s survey) whatBlocks(piece int) string {
	home := prose.Capital(pieceName(piece)) + " is home."
	if occupant := s.At(piece); occupant != piece {
		home = fmt.Sprintf("%s is in the home of %s.", prose.Capital(pieceName(occupant)), pieceName(piece))
	}
	switch distance := garden.Distance(s.Find(piece), s.Bee()); distance {
	case 0:
		return home
	case 1:
		return fmt.Sprintf("%s The bee is beside %s, and can swap with it.", home, letter(piece))
	default:
		return fmt.Sprintf("%s The bee is %d steps from %s, too far to swap with it.", home, distance, letter(piece))
	}
}
