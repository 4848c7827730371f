package solver

import (
	"budge/game"
)

// generation is the number of notes in each of the cache's two generations. Together they
// take about 30 MB.
const generation = 100_000

// notes is a cache of the answers found so far, by position.
//
// Invariant: if a position's note has a line, the position after the line's first move has
// a note with a shorter line. So a player who follows the hints always wins.
//
// Eviction is generational: when fresh is full it replaces old. A note that is looked up
// is copied to fresh, with the notes along its line.
type notes struct {
	fresh, old map[game.Position]note
	version    int // rises with every change
}

type note struct {
	Answer
	checked int // the version at which the neighbours had nothing to add
}

// peek returns a note without keeping it from being forgotten.
func (n *notes) peek(p game.Position) Answer {
	if found, ok := n.fresh[p]; ok {
		return found.Answer
	}
	return n.old[p].Answer
}

// add records an answer for p, and what follows from it along its line.
func (n *notes) add(p game.Position, a Answer) {
	if n.fresh == nil || len(n.fresh) >= generation {
		n.fresh, n.old = map[game.Position]note{}, n.fresh
	}
	for {
		before, isFresh := n.fresh[p]
		a = n.peek(p).merge(a)
		if isFresh && !a.improves(before.Answer) {
			return
		}
		n.version++
		n.fresh[p] = note{Answer: a}
		if len(a.Line) == 0 {
			return
		}
		p, _ = p.Apply(a.Line[0])
		a = Answer{AtLeast: max(a.AtLeast-1, 0), Line: a.Line[1:]}
	}
}

// improve returns a together with what the notes say of p and of its neighbours.
func (n *notes) improve(p game.Position, a Answer) Answer {
	a = n.peek(p).merge(a)
	if found, ok := n.fresh[p]; !a.Exact() && (!ok || found.checked != n.version) {
		for m, next := range game.Successors(p) {
			a = a.merge(stepBack(p, m, n.peek(next), a))
		}
	}
	n.add(p, a)
	n.fresh[p] = note{n.fresh[p].Answer, n.version}
	return a
}

// stepBack derives an answer for p from the answer for its neighbour after move m. It
// leaves out a line that is no shorter than the one in best.
func stepBack(p game.Position, m game.Move, after, best Answer) Answer {
	// Any move but a winning one can be reversed, so the two are at most a move apart.
	a := Answer{AtLeast: after.AtLeast - 1, Trapped: after.Trapped}
	if after.Line == nil || best.Line != nil && len(after.Line) > len(best.Line)+1 {
		return a
	}
	first, rest := m, after.Line
	if slider, ok := p.(game.Slider); ok && len(rest) > 0 {
		if joined, ok := slider.Join(m, rest[0]); ok {
			first, rest = joined, rest[1:]
		}
	}
	switch {
	case first.From == first.To:
		a.Line = rest
	case best.Line == nil || len(rest)+1 < len(best.Line):
		a.Line = append([]game.Move{first}, rest...)
	}
	return a
}
