package coach

import (
	"math/bits"
	"slices"
)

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
