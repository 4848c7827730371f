package coach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/prose"
)

// longestRoute keeps a sketch readable, and its numbers to one digit.
const longestRoute = 9

// A GapLine is a line with the moves of each piece linked, and the placing moves marked.
type GapLine struct {
	Line
	Places          []bool // whether each move puts its piece where the goal wants it
	NextPlacing     []int  // the first move from each one on that places, or coach.None
	NextOfPiece     []int  // the next move of the same piece, or coach.None
	PreviousOfPiece []int  // its previous move, or coach.None
}

// AnalyseGapLine analyses a line. The puzzle's method says which moves place their piece.
func AnalyseGapLine(replay Line, method Method) GapLine {
	n := len(replay.Moves)
	line := GapLine{
		Line:            replay,
		Places:          make([]bool, n),
		NextPlacing:     make([]int, n),
		NextOfPiece:     slices.Repeat([]int{None}, n),
		PreviousOfPiece: slices.Repeat([]int{None}, n),
	}
	leaves := map[int]int{} // for a cell, the next move from it
	placing := None
	for i, m := range slices.Backward(replay.Moves) {
		if next, ok := leaves[m.To]; ok {
			line.NextOfPiece[i] = next
			line.PreviousOfPiece[next] = i
		}
		leaves[m.From] = i
		line.Places[i] = method.Places(replay.Positions[i], m, line.NextOfPiece[i] == None)
		if line.Places[i] {
			placing = i
		}
		line.NextPlacing[i] = placing
	}
	return line
}

// PlacedByNextMove reports whether the piece that makes move i is placed when it next moves.
func (line *GapLine) PlacedByNextMove(i int) bool {
	next := line.NextOfPiece[i]
	return next != None && line.Places[next]
}

// Reason returns the kind of a move's reason, and the number of the move that it is for.
func (line *GapLine) Reason(i int) (Kind, int) {
	switch next := line.NextPlacing[i]; {
	case line.WinsAt(i):
		return Wins, 0
	case next == i:
		return Places, 0
	case next != None:
		return Prepares, next + 1
	}
	return "", 0
}

// Placings returns the moves of a span that place.
func (line *GapLine) Placings(s Span) (found []int) {
	for i := s.First; i <= s.Last; i++ {
		if line.Places[i] {
			found = append(found, i)
		}
	}
	return found
}

// CellBefore returns the cell, before move now, of the piece that makes move i.
func (line *GapLine) CellBefore(i, now int) int {
	for line.PreviousOfPiece[i] >= now {
		i = line.PreviousOfPiece[i]
	}
	return line.Moves[i].From
}

// Step returns the step for move i, with its reason and its sketches but no words. The
// idea's sketch has neither the route nor the piece that moves, as either would give the move away.
func (line *GapLine) Step(i int, stage Span) Step {
	var s Step
	s.Kind, s.For = line.Reason(i)
	for _, m := range line.Moves[i:min(stage.Last+1, i+longestRoute)] {
		if slices.Contains(s.Sketch.Route, m.From) { // a cell has room for one number
			break
		}
		s.Sketch.Route = append(s.Sketch.Route, m.From)
	}
	for _, placing := range line.Placings(Span{First: i, Last: stage.Last}) {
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

// GapCritique completes the critique of a mistake in a puzzle with a gap. The noun names a piece.
// Did says what the move did, without a full stop. Reason ends that with why it is worse, or is "" if no short reason holds.
func GapCritique(m Mistake, noun string, did, reason, better string) Critique {
	c := Critique{Wrong: did + reason, Better: "Better was to " + better + "."}
	c.Played, c.Best = branches(m, noun)
	if reason == "" {
		c.Wrong, c.NoShortReason = did+". There is no short reason why that is slower.", true
		c.Better = bothLines(m, c.Played, c.Best)
	}
	return c
}

// Onward returns an optimal line from after a mistake. If it can, it returns one that
// does not start by taking the mistake back, since that would show nothing of where the move leads.
func Onward(m Mistake, graph *OptimalGraph) []game.Move {
	takeBack := m.Move.Reverse()
	if m.After[0] != takeBack {
		return m.After
	}
	after, _ := m.Before.Apply(m.Move)
	edges, _ := graph.Edges(after, len(m.After))
	for _, edge := range edges {
		if edge.Move != takeBack {
			return append([]game.Move{edge.Move}, graph.Known(edge.To).Line...)
		}
	}
	return m.After
}

// branches plays the best line after a mistake beside the best line without it, move for
// move, until the second has fewer pieces wrong and keeps that lead for another move.
func branches(m Mistake, noun string) (played, best Branch) {
	wrong := func(p game.Position) int { return p.(interface{ CountWrong() int }).CountWrong() }
	slow, fast := m.Played(), Replay(m.Before, m.Best)
	leads := func(n int) bool { return n > len(fast.Moves) || wrong(fast.Positions[n]) < wrong(slow.Positions[n]) }
	longest := min(len(fast.Moves), LongestBranch)
	shown := min(2, longest) // one move alone shows no consequence
	for shown < longest && (!leads(shown) || !leads(shown+1)) {
		shown++
	}
	branch := func(line Line) Branch {
		outcome := "Solved in " + prose.Moves(shown) + "."
		if left := len(line.Moves) - shown; left > 0 {
			outcome = fmt.Sprintf("%s not home, and %s to go.", prose.Count(wrong(line.Positions[shown]), noun), prose.Moves(left))
		}
		return Branch{Moves: line.Moves[:shown], Outcome: outcome}
	}
	played, best = branch(slow), branch(fast)
	if slow.Positions[shown] == m.Before {
		played.Outcome = "Back where it was, with " + prose.Moves(len(m.Best)) + " to go."
	}
	return played, best
}

// bothLines writes the start of the two lines, for a mistake that has no short reason.
func bothLines(m Mistake, played, best Branch) string {
	write := func(b Branch, length int) string {
		words := game.Follow(m.Before, b.Moves).Words()
		for i, word := range words {
			if len(word) == 1 { // the name of a petal
				words[i] = prose.Mark(word)
			}
		}
		if len(b.Moves) < length {
			words = append(words, "...")
		}
		return fmt.Sprintf("%s wins in %d", strings.Join(words, " "), length)
	}
	return fmt.Sprintf("The line %s, and %s.", write(best, len(m.Best)), write(played, len(m.After)+1))
}
