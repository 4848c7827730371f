package coach

import (
	"fmt"
	"math/bits"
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
		c.Wrong, c.NoShortReason = did+". "+NoShortReason, true
		c.Better = bothLines(m, c.Played, c.Best)
	}
	return c
}

// NoShortReason ends the words for a mistake that only the two lines can explain.
const NoShortReason = "There is no short reason why that is slower."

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

// This file finds the fewest moves that take one piece to one cell, in any puzzle
// where a move swaps a piece with the one free cell, the gap. Only the piece and the gap
// matter, so a search has a few hundred states and needs no stored table.

// maxCells is the most cells that a [CellSet] can hold.
const maxCells = 32

// A CellSet is some cells of a board.
type CellSet uint32

// With returns the set with more cells.
func (s CellSet) With(cells ...int) CellSet {
	for _, cell := range cells {
		s |= 1 << cell
	}
	return s
}

// Has reports whether a cell is in the set.
func (s CellSet) Has(cell int) bool { return s>>cell&1 != 0 }

// Cells lists the set, from the lowest cell up.
func (s CellSet) Cells() (cells []int) {
	for ; s != 0; s &= s - 1 {
		cells = append(cells, bits.TrailingZeros32(uint32(s)))
	}
	return cells
}

// A Graph lists, for each cell, the cells that are one move from it.
type Graph [][]int

// NewGraph makes a board of some cells.
func NewGraph(cells int, touch func(a, b int) bool) Graph {
	board := make(Graph, cells)
	for a := range cells {
		for b := range cells {
			if touch(a, b) {
				board[a] = append(board[a], b)
			}
		}
	}
	return board
}

// Touch reports whether two cells are one move apart.
func (b Graph) Touch(cell, other int) bool { return slices.Contains(b[cell], other) }

// Walk returns the cells of a shortest way from one cell to another that avoids some
// cells. It leaves out the first cell, and is nil if there is no way.
func (b Graph) Walk(from, to int, avoid CellSet) []int {
	var towards [maxCells]int
	seen := avoid.With(to)
	for queue := []int{to}; len(queue) > 0; queue = queue[1:] {
		for _, next := range b[queue[0]] {
			if !seen.Has(next) {
				seen = seen.With(next)
				towards[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	if avoid.Has(from) || !seen.Has(from) {
		return nil
	}
	var way []int
	for cell := from; cell != to; cell = towards[cell] {
		way = append(way, towards[cell])
	}
	return way
}

// A Route is a way to carry a piece home.
type Route struct {
	Piece, Gap, Home int   // cells, before the first move
	Path             []int // the cells that the gap goes to, in order
}

// Approach returns the moves that come before the piece's next step. They
// take the gap in front of the piece, and are none if it is there already.
func (r Route) Approach() []int { return r.Path[:slices.Index(r.Path, r.Piece)] }

// Front returns the cell that the piece steps to next.
func (r Route) Front() int {
	if approach := r.Approach(); len(approach) > 0 {
		return approach[len(approach)-1]
	}
	return r.Gap
}

// A state is where the piece and the gap are.
type state struct{ piece, gap int }

// A step of the piece costs a little more than any other move. So of two
// routes with as many moves, the one that keeps the piece's way short wins.
const (
	moveCost      = 64
	pieceStepCost = moveCost + 1
)

// after returns the state once the gap has gone to a cell, and the cost of that move.
func (s state) after(cell int) (state, int16) {
	if cell == s.piece {
		return state{piece: s.gap, gap: cell}, pieceStepCost
	}
	return state{piece: s.piece, gap: cell}, moveCost
}

// costs holds, for each piece's cell and gap's cell, 1 plus the cost of the
// cheapest route home. It is 0 where there is no route.
type costs [maxCells][maxCells]int16

func (c *costs) of(s state) int16 { return c[s.piece][s.gap] }

// Nearest returns the shortest route that takes any of some pieces home, and moves nothing on a
// locked cell. None of the pieces may be home. A route exists if the unlocked cells stay joined
// with any one of them taken out; if there is none, the route has no path.
//
// The rest of a shortest route is again a shortest route, so a caller may ask anew after every move.
func (b Graph) Nearest(pieces []int, gap, home int, locked CellSet) Route {
	var table costs
	b.fill(&table, home, locked, func(s state) bool { return s.gap == gap && slices.Contains(pieces, s.piece) })
	var best Route
	var least int16
	for _, piece := range pieces {
		start := state{piece, gap}
		cost := table.of(start)
		if cost == 0 || least != 0 && cost > least {
			continue
		}
		// Ties go by the path, since the pieces' cells change on the way and the choice should not.
		if path := b.descend(&table, start, home); cost != least || slices.Compare(path, best.Path) < 0 {
			best, least = Route{Piece: piece, Gap: gap, Home: home, Path: path}, cost
		}
	}
	return best
}

// fill searches breadth first, backwards from every state that has the piece at home.
// It stops when a start's turn comes: by then the costs of all states that are as near are final.
func (b Graph) fill(table *costs, home int, locked CellSet, isStart func(state) bool) {
	queue := make([]state, 0, maxCells*maxCells)
	for _, gap := range b[home] {
		if !locked.Has(gap) {
			table[home][gap] = 1
			queue = append(queue, state{home, gap})
		}
	}
	for ; len(queue) > 0 && !isStart(queue[0]); queue = queue[1:] {
		here := queue[0]
		for _, cell := range b[here.gap] {
			if locked.Has(cell) {
				continue
			}
			next, cost := here.after(cell)
			cost += table.of(here)
			known := table.of(next)
			if known == 0 {
				queue = append(queue, next)
			}
			if known == 0 || cost < known {
				table[next.piece][next.gap] = cost
			}
		}
	}
}

// descend follows the cheapest moves until the piece is home.
func (b Graph) descend(table *costs, here state, home int) (path []int) {
	for here.piece != home {
		for _, cell := range b[here.gap] {
			next, cost := here.after(cell)
			if table.of(next) != 0 && table.of(next)+cost == table.of(here) {
				path = append(path, cell)
				here = next
				break
			}
		}
	}
	return path
}
