package coach

import (
	"budge/game"
	"budge/solver"
)

// A MistakeKind is a sort of mistake. It is judged from the position before the
// move, over all optimal lines. The zero value means that the kind is not known.
type MistakeKind string

// The kinds of mistake. A mistake has the first kind of its puzzle that holds.
const (
	Short     MistakeKind = "short"     // an optimal move slides the vehicle the same way, farther
	Far       MistakeKind = "far"       // an optimal move slides it the same way, less far
	Early     MistakeKind = "early"     // some optimal line first slides it this way, but later
	Needless  MistakeKind = "needless"  // some optimal line never moves it
	Backwards MistakeKind = "backwards" // every optimal line first slides it the other way

	Breaks  MistakeKind = "breaks"  // the piece leaves a cell that wants it for one that does not
	Greedy  MistakeKind = "greedy"  // the piece comes to a cell that wants it from one that does not
	Away    MistakeKind = "away"    // the petal ends farther from its home
	Wanders MistakeKind = "wanders" // none of those: the gap goes the wrong way
)

// A KindInfo describes a kind of mistake to the players of one puzzle.
type KindInfo struct {
	Kind    MistakeKind
	Title   string // two or three words, such as "Too early"
	Meaning string // one sentence
	Did     string // what such mistakes did, as in "3 mistakes went too far" and "it went too far"
}

// A Mistake is a move that does not lower the distance to the goal.
type Mistake struct {
	Before game.Position
	Move   game.Move
	Cost   int // 1 plus the rise in the distance
	Kind   MistakeKind

	// Best is an optimal line from Before. Of all such lines, it is one that shows the kind.
	Best []game.Move
	// After is an optimal line from the position after Move.
	After []game.Move
	// Undecided holds, while the kind is unknown, some positions whose distances would help to decide it.
	Undecided []game.Position
}

// Better returns an optimal move to play instead.
func (m Mistake) Better() game.Move { return m.Best[0] }

// Played returns the mistake, followed by the best that can be done after it.
func (m Mistake) Played() Line { return Replay(m.Before, append([]game.Move{m.Move}, m.After...)) }

// A Critique explains a mistake, in words and as two short lines to compare.
type Critique struct {
	// Wrong says what was wrong with the move. It does not name a better one.
	Wrong string
	// Better names a better move, and says what it is for.
	Better string
	// NoShortReason says that Wrong can give no reason, so Better gives the two lines.
	NoShortReason bool
	// Played starts with the mistake, and Best with the better move.
	Played, Best Branch
}

// A Branch is the moves that follow from a choice, as far as it takes to see where it leads.
type Branch struct {
	Moves   []game.Move
	Outcome string // a short sentence on the position that they end in
	Sketch  Sketch // on that position
}

// LongestBranch is how many moves a branch shows when no particular move makes the
// difference plain. A player cannot keep many more than that in mind.
const LongestBranch = 8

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
	for m, next := range game.Successors(p) {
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
