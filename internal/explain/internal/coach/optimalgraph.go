package coach

import (
	"budge/game"
	"budge/solver"
)

// An OptimalGraph is the graph of all optimal lines: its edges are the moves that lower
// the distance to the goal. It is built on demand from a [Lookup], and keeps what is proved.
type OptimalGraph struct {
	lookup    Lookup
	proved    map[game.Position]solver.Answer
	edges     map[game.Position][]Edge
	undecided []game.Position
}

// An Edge is an optimal move, and the position that it leads to.
type Edge struct {
	Move game.Move
	To   game.Position
}

// NewOptimalGraph returns a graph that takes its distances from lookup.
func NewOptimalGraph(lookup Lookup) *OptimalGraph {
	return &OptimalGraph{lookup: lookup, proved: map[game.Position]solver.Answer{}, edges: map[game.Position][]Edge{}}
}

// Known returns what is known of a position's distance from the goal.
func (g *OptimalGraph) Known(p game.Position) solver.Answer {
	answer, ok := g.proved[p]
	if ok {
		return answer
	}
	answer = g.lookup(p)
	if answer.Exact() {
		g.proved[p] = answer
	}
	return answer
}

// IsOptimal reports whether a legal move from p, which is distance moves from the goal,
// lowers that distance. If the lookup cannot tell, both results are false.
func (g *OptimalGraph) IsOptimal(p game.Position, distance int, m game.Move) (optimal, certain bool) {
	next, _ := p.Apply(m)
	return g.isCloser(next, distance)
}

func (g *OptimalGraph) isCloser(p game.Position, distance int) (closer, certain bool) {
	answer := g.Known(p)
	closer = answer.Line != nil && len(answer.Line) < distance
	certain = closer || answer.AtLeast >= distance
	if !certain && len(g.undecided) < mostUndecided {
		g.undecided = append(g.undecided, p)
	}
	return closer, certain
}

// mostUndecided keeps the list short, since the first few proofs often make the others unnecessary.
const mostUndecided = 16

// TakeUndecided returns the first positions, since it was last called, of which the lookup could not tell enough.
func (g *OptimalGraph) TakeUndecided() []game.Position {
	positions := g.undecided
	g.undecided = nil
	return positions
}

// Edges returns the optimal moves from p, which is distance moves from the goal. If
// complete is false, there are other moves of which the lookup cannot tell.
func (g *OptimalGraph) Edges(p game.Position, distance int) (edges []Edge, complete bool) {
	if edges, ok := g.edges[p]; ok {
		return edges, true
	}
	complete = true
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		closer, certain := g.isCloser(next, distance)
		if closer {
			edges = append(edges, Edge{m, next})
		}
		complete = complete && certain
	}
	if complete {
		g.edges[p] = edges
	}
	return edges, complete
}
