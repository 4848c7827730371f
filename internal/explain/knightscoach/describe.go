package knightscoach

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
)

// centre is where the goal has its gap.
const centre = knights.Cells / 2

func colour(piece knights.Piece) string {
	switch piece {
	case knights.Black:
		return "black"
	case knights.White:
		return "white"
	}
	return "gap"
}

// wants returns what the goal has on a cell.
func wants(cell int) knights.Piece { return knights.Goal().At(cell) }

// wrongCells returns the knights of a colour that stand on squares that do not want it.
func wrongCells(p knights.Position, piece knights.Piece) (cells []int) {
	for cell := range knights.Cells {
		if p.At(cell) == piece && wants(cell) != piece {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Aim describes the goal.
func (Coach) Aim(game.Position) string {
	return "Jump knights into the gap until black holds the top and right, white the bottom and left, and the gap is in the centre."
}

// Move names a move's knight, and words the move as an instruction.
func (Coach) Move(p game.Position, m game.Move) (piece, move string) {
	piece = "the " + colour(p.(knights.Position).At(m.From)) + " knight on " + knights.Square(m.From)
	return piece, "jump " + piece + " to " + knights.Square(m.To)
}

// Moved says where a knight jumped, and whether it is home there.
func (Coach) Moved(p game.Position, m game.Move) string {
	piece := p.(knights.Position).At(m.From)
	fit := "home"
	if wants(m.To) != piece {
		fit = "wrong"
	}
	return fmt.Sprintf("The %s knight jumped from %s to %s, where it is %s. The gap is on %[2]s.",
		colour(piece), knights.Square(m.From), knights.Square(m.To), fit)
}

// Position reads the board out by ranks, and then lists the wrong knights and the legal moves.
func (Coach) Position(position game.Position) []string {
	p := position.(knights.Position)
	lines := []string{"A board of 5 by 5, with a1 at the bottom left. Each rank is read from a to e."}
	for row := range knights.Side {
		rank := make([]string, knights.Side)
		for col := range rank {
			rank[col] = colour(p.At(row*knights.Side + col))
		}
		lines = append(lines, fmt.Sprintf("rank %d: %s", knights.Side-row, strings.Join(rank, ", ")))
	}
	if p.Solved() {
		return append(lines, "Every knight is on a square of its colour.")
	}
	lines = append(lines, "Black belongs on rank 5, on b4 to e4, and on d3, e3 and e2. White belongs on the rest, but for c3.")
	for _, piece := range []knights.Piece{knights.Black, knights.White} {
		if wrong := wrongCells(p, piece); wrong != nil {
			lines = append(lines, fmt.Sprintf("%s %s wrong: %s.", display.Count(len(wrong), colour(piece)+" knight"),
				prose.Agree(len(wrong), "is", "are"), prose.List(prose.Each(wrong, knights.Square))))
		}
	}
	want := "wants a " + colour(wants(p.Gap())) + " knight"
	if p.Gap() == centre {
		want = "must be empty at the end"
	}
	var jumpers []string
	for _, m := range p.Moves() {
		jumpers = append(jumpers, colour(p.At(m.From))+" "+knights.Square(m.From))
	}
	return append(lines, fmt.Sprintf("The gap is on %s, which %s.", knights.Square(p.Gap()), want),
		"These can jump into it: "+prose.List(jumpers)+".")
}
