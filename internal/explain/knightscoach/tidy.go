package knightscoach

import (
	"math/bits"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/coach"
)

// mostLookups bounds how many positions are looked up for one line.
const mostLookups = 400

// Tidy picks, among the known optimal lines, the one that brings knights home soonest
// and keeps them there. It minimises the number of wrong knights, summed over the moves.
func (Coach) Tidy(replay coach.Line, known coach.Lookup) []game.Move {
	search := lineSearch{known: known, lookupsLeft: mostLookups, bestFrom: map[knights.Position]scoredLine{}}
	return search.from(replay.Positions[0].(knights.Position), replay.Moves).line
}

// A lineSearch is a depth-first search of the known optimal lines, which remembers the best from each position.
type lineSearch struct {
	known       coach.Lookup
	lookupsLeft int
	bestFrom    map[knights.Position]scoredLine
}

// A scoredLine is a winning line, with the number of wrong knights summed over the positions after its moves.
type scoredLine struct {
	line     []game.Move
	wrongSum int
}

func (a scoredLine) beats(b scoredLine) bool {
	return len(a.line) < len(b.line) || len(a.line) == len(b.line) && a.wrongSum < b.wrongSum
}

// from returns the best line from p that it finds, given one that wins.
func (c *lineSearch) from(p knights.Position, line []game.Move) scoredLine {
	if len(line) == 0 {
		return scoredLine{}
	}
	if done, ok := c.bestFrom[p]; ok && len(done.line) <= len(line) {
		return done
	}
	best := c.through(p, line[0], line[1:])
	for _, m := range p.Moves() {
		if m == line[0] || c.lookupsLeft == 0 {
			continue
		}
		c.lookupsLeft--
		a := c.known(p.Swap(m.From, m.To))
		if !a.Exact() || len(a.Line) >= len(best.line) {
			continue
		}
		if other := c.through(p, m, a.Line); other.beats(best) {
			best = other
		}
	}
	c.bestFrom[p] = best
	return best
}

// through returns the best line from p that starts with m, given a rest that wins after m.
func (c *lineSearch) through(p knights.Position, m game.Move, rest []game.Move) scoredLine {
	next := p.Swap(m.From, m.To)
	after := c.from(next, rest)
	return scoredLine{append([]game.Move{m}, after.line...), after.wrongSum + wrongKnights(next)}
}

// wrongKnights counts the knights on squares that do not want their colour.
func wrongKnights(p knights.Position) int {
	const board = 1<<knights.Cells - 1
	whites := func(p knights.Position) uint32 { return board &^ p.Blacks() &^ (1 << p.Gap()) }
	goal := knights.Goal()
	return bits.OnesCount32(p.Blacks()&^goal.Blacks() | whites(p)&^whites(goal))
}
