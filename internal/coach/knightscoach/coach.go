// Package knightscoach explains the positions, moves and mistakes of the knights.
//
// A square "wants" what the goal has on it. A knight is "home" on any square that
// wants its colour, and "wrong" on any other. A move that brings a wrong knight home
// "places" it. The player reads these same words. The goal, with B for black:
//
//	5  B B B B B
//	4  W B B B B
//	3  W W . B B
//	2  W W W W B
//	1  W W W W W
//	   a b c d e
package knightscoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/prose"
)

// Coach is the [coach.Coach] of the knights.
type Coach struct{}

// Describe implements [coach.Coach].
func (Coach) Describe(p game.Position) coach.Description { return survey{p.(knights.Position)} }

// A survey is the [coach.Description] of a board of knights.
type survey struct{ knights.Position }

func colourName(piece knights.Piece) string {
	switch piece {
	case knights.Black:
		return "black"
	case knights.White:
		return "white"
	}
	return "gap"
}

// wantOf says what the goal has on a square.
func wantOf(cell int) string {
	if cell == knights.Centre {
		return "must be empty at the end"
	}
	return "wants a " + colourName(knights.Wants(cell)) + " knight"
}

// cellsWhere returns the cells that pass a test, row by row from the top.
func cellsWhere(test func(cell int) bool) (cells []int) {
	for cell := range knights.Cells {
		if test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// wrongCells returns the knights of a colour that stand on squares that do not want it.
func (s survey) wrongCells(piece knights.Piece) []int {
	return cellsWhere(func(cell int) bool { return s.At(cell) == piece && s.IsWrong(cell) })
}

func rowOf(row int) []int { return cellsWhere(func(cell int) bool { return cell/knights.Side == row }) }

func (survey) Aim() string {
	return "Jump knights into the gap until black holds the top and right, white the bottom and left, and the gap is in the centre."
}

func (s survey) Move(m game.Move) (piece, move string) {
	piece = "the " + colourName(s.At(m.From)) + " knight on " + knights.Square(m.From)
	return piece, "jump " + piece + " to " + knights.Square(m.To)
}

// Moved says where a knight jumped, and whether it is home there.
func (s survey) Moved(m game.Move) string {
	piece := s.At(m.From)
	fit := "home"
	if knights.Wants(m.To) != piece {
		fit = "wrong"
	}
	return fmt.Sprintf("The %s knight jumped from %s to %s, where it is %s. The gap is on %[2]s.",
		colourName(piece), knights.Square(m.From), knights.Square(m.To), fit)
}

// Lines reads the board out by ranks, and then lists the wrong knights and the legal moves.
func (s survey) Lines() []string {
	lines := []string{"A board of 5 by 5, with a1 at the bottom left. Each rank is read from a to e."}
	for row := range knights.Side {
		rank := prose.Each(rowOf(row), func(cell int) string { return colourName(s.At(cell)) })
		lines = append(lines, fmt.Sprintf("rank %d: %s", knights.Side-row, strings.Join(rank, ", ")))
	}
	if s.Solved() {
		return append(lines, "Every knight is on a square of its colour.")
	}
	lines = append(lines, "Black belongs on rank 5, on b4 to e4, and on d3, e3 and e2. White belongs on the rest, but for c3.")
	for _, piece := range []knights.Piece{knights.Black, knights.White} {
		if wrong := s.wrongCells(piece); wrong != nil {
			lines = append(lines, fmt.Sprintf("%s %s wrong: %s.", prose.Count(len(wrong), colourName(piece)+" knight"),
				prose.Agree(len(wrong), "is", "are"), prose.List(prose.Each(wrong, knights.Square))))
		}
	}
	jumpers := prose.Each(s.Moves(), func(m game.Move) string { return colourName(s.At(m.From)) + " " + knights.Square(m.From) })
	return append(lines, s.square(s.Gap()), "These can jump into it: "+prose.List(jumpers)+".")
}

// Spoken writes a jump as "b5 to c3".
func (s survey) Spoken(m game.Move) string {
	return knights.Square(m.From) + " to " + knights.Square(m.To)
}

// Inquiries asks about a square, a colour, a rank or a file.
func (s survey) Inquiries() []coach.Inquiry {
	rank := coach.Numbered("rank", knights.Side, func(i int) string { return fmt.Sprintf("Rank %d: %s.", i+1, s.read(rowOf(knights.Side-1-i))) })
	return []coach.Inquiry{
		{Words: "where", Example: "gap", Help: "finds the gap, or the black, white or wrong knights", Answer: s.where},
		{Words: "square", Example: "c3", Help: "says what is on a square, and what it wants", Answer: s.where},
		{Words: "row", Example: "3", Help: "reads a rank from a to e", Answer: rank},
		{Words: "column", Example: "b", Help: "reads a file from 1 to 5", Answer: s.file},
		{Words: "rank", Answer: rank},
		{Words: "file", Answer: s.file},
		{Words: "what blocks", Example: "b5", Help: "says what stands a jump away from a square", Answer: s.aboutSquare(s.whatBlocks)},
	}
}

// aboutSquare returns the answer about a square that is named as "c3" or "gap".
func (s survey) aboutSquare(say func(cell int) string) func(string) (string, error) {
	return func(subject string) (string, error) {
		if strings.EqualFold(subject, "gap") {
			return say(s.Gap()), nil
		}
		if cell := knights.CellOf(strings.ToLower(subject)); cell >= 0 {
			return say(cell), nil
		}
		return "", fmt.Errorf("there is no square %.20s; they run from a1 to e5", subject)
	}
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
	return s.aboutSquare(s.square)(subject)
}

func (s survey) square(cell int) string {
	name, piece := knights.Square(cell), s.At(cell)
	switch {
	case cell == s.Gap():
		return fmt.Sprintf("The gap is on %s, which %s.", name, wantOf(cell))
	case piece == knights.Wants(cell):
		return fmt.Sprintf("A %s knight is on %s, and is home.", colourName(piece), name)
	}
	return fmt.Sprintf("A %s knight is on %s, which %s.", colourName(piece), name, wantOf(cell))
}

func (s survey) squaresOf(piece knights.Piece) string {
	return prose.List(prose.Each(cellsWhere(func(cell int) bool { return s.At(cell) == piece }), knights.Square))
}

func (s survey) wrongKnights() string {
	wrong := slices.Concat(s.wrongCells(knights.Black), s.wrongCells(knights.White))
	if len(wrong) == 0 {
		return "Every knight is home."
	}
	return "Wrong: " + s.read(wrong) + "."
}

// read lists some squares with what is on each, as in "b5 black, c3 gap".
func (s survey) read(cells []int) string {
	return strings.Join(prose.Each(cells, func(cell int) string { return knights.Square(cell) + " " + colourName(s.At(cell)) }), ", ")
}

// file reads a file that is named by its letter or by its number.
func (s survey) file(name string) (string, error) {
	file := slices.Index([]string{"a", "b", "c", "d", "e", "1", "2", "3", "4", "5"}, strings.ToLower(name))
	if file < 0 {
		return "", fmt.Errorf("there is no file %.20s; they run from a to e", name)
	}
	file %= knights.Side
	cells := cellsWhere(func(cell int) bool { return cell%knights.Side == file })
	slices.Reverse(cells)
	return fmt.Sprintf("File %c: %s.", 'a'+file, s.read(cells)), nil
}

func (s survey) whatBlocks(cell int) string {
	reached := knights.Reach[cell]
	around := fmt.Sprintf("A jump away from %s: %s.", knights.Square(cell), s.read(reached))
	switch {
	case cell == s.Gap():
		return around
	case slices.Contains(reached, s.Gap()):
		return "Nothing: it is a jump away from the gap. " + around
	}
	return fmt.Sprintf("It cannot reach the gap, on %s. %s", knights.Square(s.Gap()), around)
}
