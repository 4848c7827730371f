package explain

import "slices"

// longestRoute keeps a sketch readable, and its numbers to one digit.
const longestRoute = 9

// A gapLine is a line of a puzzle in which each move carries a piece into the
// one free cell: the knights' gap, or the garden's bee.
type gapLine struct {
	walk
	places      []bool
	nextPlacing []int // the first move from each one on that places, or none
	again       []int // the next move of the same piece, or none
	before      []int // its previous move, or none
}

// gapLineOf follows the pieces. The rule is told whether a move is its piece's last.
func gapLineOf(w walk, places func(i int, isLast bool) bool) gapLine {
	n := len(w.moves)
	line := gapLine{w, make([]bool, n), make([]int, n), slices.Repeat([]int{none}, n), slices.Repeat([]int{none}, n)}
	leaves := map[int]int{} // for a cell, the next move from it
	placing := none
	for i, m := range slices.Backward(w.moves) {
		if next, ok := leaves[m.To]; ok {
			line.again[i], line.before[next] = next, i
		}
		leaves[m.From] = i
		line.places[i] = places(i, line.again[i] == none)
		if line.places[i] {
			placing = i
		}
		line.nextPlacing[i] = placing
	}
	return line
}

// reason returns the kind of a move's reason, and the number of the move that it is for.
func (line *gapLine) reason(i int) (Kind, int) {
	switch next := line.nextPlacing[i]; {
	case line.winsAt(i):
		return Wins, 0
	case next == i:
		return Places, 0
	case next != none:
		return Prepares, next + 1
	}
	return "", 0
}

// placings returns the moves of a span that place.
func (line *gapLine) placings(s span) (found []int) {
	for i := s.first; i <= s.last; i++ {
		if line.places[i] {
			found = append(found, i)
		}
	}
	return found
}

// standing returns the cell, before move now, of the piece that makes move i.
func (line *gapLine) standing(i, now int) int {
	for line.before[i] >= now {
		i = line.before[i]
	}
	return line.moves[i].From
}

// sketched returns a step with its reason and its sketches. The idea's has
// neither the route nor the piece that moves, as either would give the move away.
func (line *gapLine) sketched(i int, stage span) Step {
	var s Step
	s.Kind, s.For = line.reason(i)
	for _, m := range line.moves[i:min(stage.last+1, i+longestRoute)] {
		if slices.Contains(s.Sketch.Route, m.From) { // a cell has room for one number
			break
		}
		s.Sketch.Route = append(s.Sketch.Route, m.From)
	}
	for _, placing := range line.placings(span{i, stage.last}) {
		cell := line.standing(placing, i)
		if slices.Contains(s.Sketch.Placed, cell) {
			continue
		}
		s.Sketch.Placed = append(s.Sketch.Placed, cell)
		if cell != line.moves[i].From {
			s.IdeaSketch.Placed = append(s.IdeaSketch.Placed, cell)
		}
	}
	return s
}
