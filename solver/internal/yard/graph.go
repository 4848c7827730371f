package yard

import "slices"

// A Graph knows the way out from every state that sliding can reach from a
// yard's start. It is safe for concurrent use.
type Graph struct {
	*Yard
	states set // each one's word is its distance from the goal
}

// unreached is the distance of a state from which there is no way out.
const unreached = 1<<64 - 1

// Line returns an optimal line from s, or nil if the player is trapped or at
// the edge already. It reports false if s is not in the graph.
func (g *Graph) Line(s State) (line []Slide, ok bool) {
	k := g.pack(&s)
	n, ok := g.states.find(k)
	if !ok || *g.states.word(n) == unreached {
		return nil, ok
	}
	for distance := *g.states.word(n); distance > 0; distance-- {
		var closer Slide
		found := false
		g.neighbours(k, g.everyone(), func(next key, slide Slide) {
			if found {
				return
			}
			if m, _ := g.states.find(next); *g.states.word(m) < distance {
				k, closer, found = next, slide, true
			}
		})
		line = append(line, closer)
	}
	return line, true
}

// Hardest returns the state that is farthest from the goal, and its distance,
// which is -1 if the player is trapped. Of several it takes the one with the
// least offsets, so the choice does not depend on the order of the search.
func (g *Graph) Hardest() (hardest State, distance int) {
	distance = -1
	var s State
	for n := range g.states.count {
		word := *g.states.word(n)
		if word == unreached || int(word) < distance {
			continue
		}
		g.unpack(g.states.key(n), &s)
		if int(word) > distance || slices.Compare(s[:], hardest[:]) < 0 {
			hardest, distance = s, int(word)
		}
	}
	return hardest, distance
}
