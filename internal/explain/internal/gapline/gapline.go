// Package gapline analyses a line of any puzzle in which each move carries a piece
// into the one free cell, such as the knights' gap or the garden's bee.
package gapline

import (
	"slices"

	"budge/internal/explain/internal/coach"
)

// longestRoute keeps a sketch readable, and its numbers to one digit.
const longestRoute = 9

// An Analysis is a line with the moves of each piece linked, and the placing moves marked.
type Analysis struct {
	coach.Line
	Places          []bool // whether each move puts its piece where the goal wants it
	NextPlacing     []int  // the first move from each one on that places, or coach.None
	NextOfPiece     []int  // the next move of the same piece, or coach.None
	PreviousOfPiece []int  // its previous move, or coach.None
}

// Of analyses a line. The puzzle's own rule, places, says whether move i places its
// piece, and is told whether that is the piece's last move.
func Of(replay coach.Line, places func(i int, isLast bool) bool) Analysis {
	n := len(replay.Moves)
	line := Analysis{
		Line:            replay,
		Places:          make([]bool, n),
		NextPlacing:     make([]int, n),
		NextOfPiece:     slices.Repeat([]int{coach.None}, n),
		PreviousOfPiece: slices.Repeat([]int{coach.None}, n),
	}
	leaves := map[int]int{} // for a cell, the next move from it
	placing := coach.None
	for i, m := range slices.Backward(replay.Moves) {
		if next, ok := leaves[m.To]; ok {
			line.NextOfPiece[i] = next
			line.PreviousOfPiece[next] = i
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

// PlacedByNextMove reports whether the piece that makes move i is placed when it next moves.
func (line *Analysis) PlacedByNextMove(i int) bool {
	next := line.NextOfPiece[i]
	return next != coach.None && line.Places[next]
}

// Reason returns the kind of a move's reason, and the number of the move that it is for.
func (line *Analysis) Reason(i int) (coach.Kind, int) {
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

// Step returns the step for move i, with its reason and its sketches but no words. The
// idea's sketch has neither the route nor the piece that moves, as either would give the move away.
func (line *Analysis) Step(i int, stage coach.Span) coach.Step {
	var s coach.Step
	s.Kind, s.For = line.Reason(i)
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
