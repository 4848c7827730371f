package lotcoach

import (
	"slices"

	"budge/game"
	"budge/internal/coach"
)

const (
	// tidyBudget bounds the work of tidying one line. Its unit is one move of a
	// line that the solver is asked for.
	tidyBudget = 2000
	// reorderCost is the work, for each move of a line, of reordering it and cutting it into stages.
	reorderCost = 5
	// longestTidied bounds the reordering, whose time grows as the square of a line's length.
	longestTidied = 1000
)

// Tidy reorders the line. Then it searches, breadth first, the known optimal lines
// that branch off it, and keeps the one whose stages are the easiest to follow.
func (Coach) Tidy(replay coach.Line, known coach.Lookup) []game.Move {
	if len(replay.Moves) > longestTidied {
		return replay.Moves
	}
	best, least := reordered(replay)
	queue := []branch{{coach.Replay(replay.Positions[0], best), 0}}
	for effort := tidyBudget; len(queue) > 0 && effort > 0; queue = queue[1:] {
		b := queue[0]
		if b.from+2 < len(b.Moves) {
			queue = append(queue, branch{b.Line, b.from + 1})
		}
		effort -= len(b.Positions[b.from].Moves()) * (len(b.Moves) - b.from)
		alternatives, allKnown := b.alternatives(known)
		if !allKnown {
			break
		}
		for _, alternative := range alternatives {
			effort -= reorderCost * len(alternative.Moves)
			line, cost := reordered(alternative)
			isEasier := len(line) == len(best) && cost < least
			if len(line) < len(best) || isEasier {
				best, least = line, cost
			}
			if b.from+2 < len(alternative.Moves) {
				queue = append(queue, branch{alternative, b.from + 1})
			}
		}
	}
	return best
}

// A branch is a line, and the index of the move at which to look for alternatives.
type branch struct {
	coach.Line
	from int
}

// alternatives returns the known lines that make another move at the branch and are
// no longer. It skips moves that the line makes later anyway, as they would most
// likely give the same line in another order. It stops, with allKnown false, at a
// position whose distance is not known: in such a lot lookups are slow and seldom help.
func (b branch) alternatives(known coach.Lookup) (found []coach.Line, allKnown bool) {
	p, rest := b.Positions[b.from], b.Moves[b.from:]
	for _, m := range p.Moves() {
		next, err := p.Apply(m)
		if err != nil || slices.Contains(rest, m) {
			continue
		}
		a := known(next)
		if !a.Exact() {
			return nil, false
		}
		if !a.Trapped && len(a.Line) < len(rest) {
			found = append(found, coach.Replay(b.Positions[0], slices.Concat(b.Moves[:b.from], []game.Move{m}, a.Line)))
		}
	}
	return found, true
}
