package knightscoach

import (
	"math/bits"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/coach"
)

// knightsQuestions bounds how many positions are looked up for one line.
const knightsQuestions = 400

// tidy picks, among the known optimal lines, the one that brings knights home
// soonest and keeps them there: the one with the fewest wrong, summed over its moves.
func (Coach) Tidy(w coach.Line, known coach.Lookup) []game.Move {
	choice := lineChoice{known: known, questions: knightsQuestions, chosen: map[knights.Position]chosenLine{}}
	return choice.from(w.Positions[0].(knights.Position), w.Moves).line
}

type lineChoice struct {
	known     coach.Lookup
	questions int
	chosen    map[knights.Position]chosenLine
}

type chosenLine struct {
	line []game.Move
	mess int
}

func (a chosenLine) beats(b chosenLine) bool {
	return len(a.line) < len(b.line) || len(a.line) == len(b.line) && a.mess < b.mess
}

// from returns the best line from p that it finds, given one that wins.
func (c *lineChoice) from(p knights.Position, line []game.Move) chosenLine {
	if len(line) == 0 {
		return chosenLine{}
	}
	if done, ok := c.chosen[p]; ok && len(done.line) <= len(line) {
		return done
	}
	best := c.through(p, line[0], line[1:])
	for _, m := range p.Moves() {
		if m == line[0] || c.questions == 0 {
			continue
		}
		c.questions--
		a := c.known(p.Swap(m.From, m.To))
		if !a.Exact() || len(a.Line) >= len(best.line) {
			continue
		}
		if other := c.through(p, m, a.Line); other.beats(best) {
			best = other
		}
	}
	c.chosen[p] = best
	return best
}

func (c *lineChoice) through(p knights.Position, m game.Move, rest []game.Move) chosenLine {
	next := p.Swap(m.From, m.To)
	after := c.from(next, rest)
	return chosenLine{append([]game.Move{m}, after.line...), after.mess + wrongKnights(next)}
}

// wrongKnights counts the knights on squares that do not want their colour.
func wrongKnights(p knights.Position) int {
	const board = 1<<knights.Cells - 1
	whites := func(p knights.Position) uint32 { return board &^ p.Blacks() &^ (1 << p.Gap()) }
	goal := knights.Goal()
	return bits.OnesCount32(p.Blacks()&^goal.Blacks() | whites(p)&^whites(goal))
}
