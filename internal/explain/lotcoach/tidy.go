package lotcoach

import (
	"slices"

	"budge/game"
	"budge/internal/explain/internal/coach"
)

const (
	// lotEffort bounds the search for one line. A look at a position or a line
	// costs about as much as the line is long.
	lotEffort = 2000
	// weighing is how many looks it costs to reorder a line and cut it into stages.
	weighing = 5
	// longestTidied bounds the reordering, which grows as the square of a line's length.
	longestTidied = 1000
)

// tidy reorders the line. Then it tries the known optimal lines that branch off
// it, and off those, and keeps the one whose stages are the easiest to follow.
func (Coach) Tidy(w coach.Line, known coach.Lookup) []game.Move {
	if len(w.Moves) > longestTidied {
		return w.Moves
	}
	best, least := reordered(w)
	queue := []branch{{coach.Replay(w.Positions[0], best), 0}}
	for effort := lotEffort; len(queue) > 0 && effort > 0; queue = queue[1:] {
		b := queue[0]
		if b.from+2 < len(b.Moves) {
			queue = append(queue, branch{b.Line, b.from + 1})
		}
		effort -= len(b.Positions[b.from].Moves()) * (len(b.Moves) - b.from)
		rivals, mapped := b.rivals(known)
		if !mapped {
			break
		}
		for _, rival := range rivals {
			effort -= weighing * len(rival.Moves)
			line, cost := reordered(rival)
			if len(line) < len(best) || len(line) == len(best) && cost < least {
				best, least = line, cost
			}
			if b.from+2 < len(rival.Moves) {
				queue = append(queue, branch{rival, b.from + 1})
			}
		}
	}
	return best
}

// A branch is a line, and the move at which to look for others.
type branch struct {
	coach.Line
	from int
}

// rivals returns the known lines that are no longer, and make another move at the branch.
// A move that the line makes anyway would most likely give the same line in another order.
// It gives up on a lot that is not mapped, where little is known and each look is slow.
func (b branch) rivals(known coach.Lookup) (found []coach.Line, mapped bool) {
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
