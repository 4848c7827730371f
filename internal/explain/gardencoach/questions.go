package gardencoach

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
)

// Spoken writes a swap as the petal and the way that it goes, as in "c up left".
func (Coach) Spoken(p game.Position, m game.Move) string {
	return p.Notation(m) + " " + direction(m.From, m.To)
}

// Questions asks about a petal, the bee or a row.
func (Coach) Questions(p game.Position) []coach.Question {
	s := survey{p.(garden.Position)}
	return []coach.Question{
		{Words: "where", Example: "g", Help: "finds a petal and its home, the bee, or the wrong petals", Answer: s.where},
		{Words: "row", Example: "3", Help: "reads a row from the left", Answer: s.row},
		{Words: "beside", Example: "bee", Help: "says what touches a petal or the bee, clockwise", Answer: s.beside},
		{Words: "what blocks", Example: "g", Help: "says what is in a petal's home, and how far away the bee is", Answer: s.whatBlocks},
	}
}

// A survey answers questions about one position.
type survey struct{ garden.Position }

// beePiece is the bee's number among the pieces. A piece's number is also that of its home.
const beePiece = 0

// findPiece returns the number of a piece that is named as "g", "petal g" or "bee".
func findPiece(subject string) (int, error) {
	name := strings.TrimPrefix(strings.ToLower(subject), "petal ")
	switch {
	case name == "bee":
		return beePiece, nil
	case len(name) == 1 && name[0] >= 'a' && name[0] < 'a'+garden.Cells:
		return int(name[0] - 'a'), nil
	}
	return 0, fmt.Errorf("there is no petal %.20s; they run from b to s", name)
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
	if strings.TrimSuffix(strings.ToLower(subject), " petals") == "wrong" {
		return s.wrongPetals(), nil
	}
	piece, err := findPiece(subject)
	if err != nil {
		return "", err
	}
	cell := s.Find(piece)
	place := prose.Capital(pieceName(piece)) + " is in " + cellName(cell)
	if cell == piece {
		return place + ", and is home.", nil
	}
	return fmt.Sprintf("%s. Its home is %s, %s away.", place, cellName(piece), display.Count(garden.Distance(cell, piece), "step")), nil
}

func (s survey) wrongPetals() string {
	var wrong []string
	for petal := 1; petal < garden.Cells; petal++ {
		if s.Find(petal) != petal {
			wrong = append(wrong, letter(petal))
		}
	}
	if wrong == nil {
		return "Every petal is home."
	}
	return "Not home: " + prose.List(wrong) + "."
}

func (s survey) row(number string) (string, error) {
	row, err := coach.ParseOrdinal("row", number, len(rows))
	if err != nil {
		return "", err
	}
	now := prose.Each(rows[row], func(cell int) string { return shortName(s.At(cell)) })
	goal := prose.Each(rows[row], shortName)
	return fmt.Sprintf("Row %d: %s. In the goal: %s.", row+1, strings.Join(now, ", "), strings.Join(goal, ", ")), nil
}

func (s survey) beside(subject string) (string, error) {
	piece, err := findPiece(subject)
	if err != nil {
		return "", err
	}
	var around []string
	for i, cell := range garden.Neighbours(s.Find(piece)) {
		if cell >= 0 && cell < garden.Cells {
			around = append(around, shortName(s.At(cell))+" "+directions[i])
		}
	}
	return fmt.Sprintf("Beside %s: %s.", pieceName(piece), strings.Join(around, ", ")), nil
}

func (s survey) whatBlocks(subject string) (string, error) {
	piece, err := findPiece(subject)
	if err != nil {
		return "", err
	}
	home := prose.Capital(pieceName(piece)) + " is home."
	if occupant := s.At(piece); occupant != piece {
		home = fmt.Sprintf("%s is in the home of %s.", prose.Capital(pieceName(occupant)), pieceName(piece))
	}
	switch distance := garden.Distance(s.Find(piece), s.Bee()); distance {
	case 0:
		return home, nil
	case 1:
		return fmt.Sprintf("%s The bee is beside %s, and can swap with it.", home, letter(piece)), nil
	default:
		return fmt.Sprintf("%s The bee is %d steps from %s, too far to swap with it.", home, distance, letter(piece)), nil
	}
}
