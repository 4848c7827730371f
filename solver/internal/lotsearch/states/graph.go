package states

import "slices"

// A Graph knows the way out from every state that sliding can reach from a
// space's start. It is safe for concurrent use.
type Graph struct {
	*Space
	states stateTable // each one's word is a node of the search from the wins
}

// unreached is the node of a state from which there is no way out.
const unreached = 1<<64 - 1

// Line returns an optimal line from s, or nil if the player is trapped or at
// the edge already. It reports false if s is not in the graph.
func (g *Graph) Line(s State) (line []Slide, ok bool) {
	n, ok := g.states.find(g.pack(&s))
	if !ok || g.node(n) == unreached {
		return nil, ok
	}
	for ; g.node(n).depth() > 0; n = g.node(n).parent() {
		line = append(line, g.slideBetween(g.states.key(n), g.states.key(g.node(n).parent())))
	}
	return line, true
}

func (g *Graph) node(n uint32) node { return node(*g.states.word(n)) }

// Hardest returns the state that is farthest from the goal, and its distance,
// which is -1 if the player is trapped. Of several it takes the one with the
// least offsets, so the choice does not depend on the order of the search.
func (g *Graph) Hardest() (hardest State, distance int) {
	distance = -1
	var s State
	for n := range g.states.count {
		at := g.node(n)
		if at == unreached || at.depth() < distance {
			continue
		}
		g.unpack(g.states.key(n), &s)
		if at.depth() > distance || slices.Compare(s[:], hardest[:]) < 0 {
			hardest, distance = s, at.depth()
		}
	}
	return hardest, distance
}
