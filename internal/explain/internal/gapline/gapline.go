package gapline

import (
	"slices"

	"budge/internal/explain/internal/coach"
)

// longestRoute keeps a sketch readable, and its numbers to one digit.
const longestRoute = 9

// A Analysis is a line of a puzzle in which each move carries a piece into the
// one free cell: the knights' gap, or the garden's bee.
type Analysis struct {
	coach.Line
	Places          []bool
	NextPlacing     []int // the first move from each one on that places, or none
	NextOfPiece     []int // the next move of the same piece, or none
	PreviousOfPiece []int // its previous move, or none
}

// Of follows the pieces. The rule is told whether a move is its piece's last.
func Of(w coach.Line, places func(i int, isLast bool) bool) Analysis {
	n := len(w.Moves)
	line := Analysis{w, make([]bool, n), make([]int, n), slices.Repeat([]int{coach.None}, n), slices.Repeat([]int{coach.None}, n)}
	leaves := map[int]int{} // for a cell, the next move from it
	placing := coach.None
	for i, m := range slices.Backward(w.Moves) {
		if next, ok := leaves[m.To]; ok {
			line.NextOfPiece[i], line.PreviousOfPiece[next] = next, i
		}
		leaves[m.From] = i
		line.Places[i] = places(i, line.NextOfPiece[i] == coach.None)
		if line.Places[i] {
			placing = i
		}
		line.NextPlacing[i] = placing
	}
	return line
}

// reason returns the kind of a move's reason, and the number of the move that it is for.
func (line *Analysis) reason(i int) (coach.Kind, int) {
	switch next := line.NextPlacing[i]; {
	case line.WinsAt(i):
		return coach.Wins, 0
	case next == i:
		return coach.Places, 0
	case next != coach.None:
		return coach.Prepares, next + 1
	}
	return "", 0
}

// Placings returns the moves of a span that place.
func (line *Analysis) Placings(s coach.Span) (found []int) {
	for i := s.First; i <= s.Last; i++ {
		if line.Places[i] {
			found = append(found, i)
		}
	}
	return found
}

// CellBefore returns the cell, before move now, of the piece that makes move i.
func (line *Analysis) CellBefore(i, now int) int {
	for line.PreviousOfPiece[i] >= now {
		i = line.PreviousOfPiece[i]
	}
	return line.Moves[i].From
}

// Step returns a step with its reason and its sketches. The idea's has
// neither the route nor the piece that moves, as either would give the move away.
func (line *Analysis) Step(i int, stage coach.Span) coach.Step {
	var s coach.Step
	s.Kind, s.For = line.reason(i)
	for _, m := range line.Moves[i:min(stage.Last+1, i+longestRoute)] {
		if slices.Contains(s.Sketch.Route, m.From) { // a cell has room for one number
			break
		}
		s.Sketch.Route = append(s.Sketch.Route, m.From)
	}
	for _, placing := range line.Placings(coach.Span{First: i, Last: stage.Last}) {
		cell := line.CellBefore(placing, i)
		if slices.Contains(s.Sketch.Placed, cell) {
			continue
		}
		s.Sketch.Placed = append(s.Sketch.Placed, cell)
		if cell != line.Moves[i].From {
			s.IdeaSketch.Placed = append(s.IdeaSketch.Placed, cell)
		}
	}
	return s
}
