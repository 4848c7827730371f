package knightscoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// Spoken writes a jump as "b5 to c3".
func (Coach) Spoken(_ game.Position, m game.Move) string {
	return knights.Square(m.From) + " to " + knights.Square(m.To)
}

// Questions asks about a square, a colour, a rank or a file.
func (Coach) Questions(p game.Position) []coach.Question {
	s := survey{p.(knights.Position)}
	return []coach.Question{
		{Words: "where", Example: "gap", Help: "finds the gap, or the black, white or wrong knights", Answer: s.where},
		{Words: "square", Example: "c3", Help: "says what is on a square, and what it wants", Answer: s.where},
		{Words: "row", Example: "3", Help: "reads a rank from a to e", Answer: s.rank},
		{Words: "column", Example: "b", Help: "reads a file from 1 to 5", Answer: s.file},
		{Words: "rank", Answer: s.rank},
		{Words: "file", Answer: s.file},
		{Words: "what blocks", Example: "b5", Help: "says what stands a jump away from a square", Answer: s.whatBlocks},
	}
}

// A survey answers questions about one position.
type survey struct{ knights.Position }

// find returns the cell of a square such as "c3", or of the gap.
func (s survey) find(subject string) (int, error) {
	if strings.EqualFold(subject, "gap") {
		return s.Gap(), nil
	}
	for cell := range knights.Cells {
		if strings.EqualFold(subject, knights.Square(cell)) {
			return cell, nil
		}
	}
	return 0, fmt.Errorf("there is no square %.20s; they run from a1 to e5", subject)
}

func (s survey) where(subject string) (string, error) {
	switch strings.TrimSuffix(strings.ToLower(subject), " knights") {
	case "black":
		return "Black is on " + s.squaresOf(knights.Black) + ".", nil
	case "white":
		return "White is on " + s.squaresOf(knights.White) + ".", nil
	case "wrong":
		return s.wrongKnights(), nil
	}
	cell, err := s.find(subject)
	if err != nil {
		return "", err
	}
	want := "wants a " + colour(wants(cell)) + " knight"
	if cell == centre {
		want = "must be empty at the end"
	}
	switch name, piece := knights.Square(cell), s.At(cell); {
	case cell == s.Gap():
		return fmt.Sprintf("The gap is on %s, which %s.", name, want), nil
	case piece == wants(cell):
		return fmt.Sprintf("A %s knight is on %s, and is home.", colour(piece), name), nil
	default:
		return fmt.Sprintf("A %s knight is on %s, which %s.", colour(piece), name, want), nil
	}
}

func (s survey) squaresOf(piece knights.Piece) string {
	var squares []string
	for cell := range knights.Cells {
		if s.At(cell) == piece {
			squares = append(squares, knights.Square(cell))
		}
	}
	return prose.List(squares)
}

func (s survey) wrongKnights() string {
	wrong := slices.Concat(wrongCells(s.Position, knights.Black), wrongCells(s.Position, knights.White))
	if len(wrong) == 0 {
		return "Every knight is home."
	}
	return "Wrong: " + s.read(wrong) + "."
}

// read lists some squares with what is on each, as in "b5 black, c3 gap".
func (s survey) read(cells []int) string {
	return strings.Join(prose.Each(cells, func(cell int) string { return knights.Square(cell) + " " + colour(s.At(cell)) }), ", ")
}

func (s survey) rank(number string) (string, error) {
	rank, err := coach.ParseOrdinal("rank", number, knights.Side)
	if err != nil {
		return "", err
	}
	cells := make([]int, knights.Side)
	for file := range cells {
		cells[file] = cellAt(file, rank)
	}
	return fmt.Sprintf("Rank %d: %s.", rank+1, s.read(cells)), nil
}

// file reads a file that is named by its letter or by its number.
func (s survey) file(name string) (string, error) {
	file := slices.Index([]string{"a", "b", "c", "d", "e", "1", "2", "3", "4", "5"}, strings.ToLower(name))
	if file < 0 {
		return "", fmt.Errorf("there is no file %.20s; they run from a to e", name)
	}
	file %= knights.Side
	cells := make([]int, knights.Side)
	for rank := range cells {
		cells[rank] = cellAt(file, rank)
	}
	return fmt.Sprintf("File %c: %s.", 'a'+file, s.read(cells)), nil
}

// cellAt counts files and ranks from 0, at a1.
func cellAt(file, rank int) int { return (knights.Side-1-rank)*knights.Side + file }

func (s survey) whatBlocks(subject string) (string, error) {
	cell, err := s.find(subject)
	if err != nil {
		return "", err
	}
	jumps := knights.Jumps(cell)
	reached := slices.DeleteFunc(jumps[:], func(to int) bool { return to < 0 })
	around := fmt.Sprintf("A jump away from %s: %s.", knights.Square(cell), s.read(reached))
	switch {
	case cell == s.Gap():
		return around, nil
	case slices.Contains(reached, s.Gap()):
		return "Nothing: it is a jump away from the gap. " + around, nil
	}
	return fmt.Sprintf("It cannot reach the gap, on %s. %s", knights.Square(s.Gap()), around), nil
}
