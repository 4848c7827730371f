package lotcoach

import (
	"math/big"
	"slices"

	"budge/game"
	"budge/game/lot"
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
	for m, next := range game.Successors(p) {
		if slices.Contains(rest, m) {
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

// undoneMoveCost is added to a line's cost for each move that is later undone, since people find those hardest to see.
const undoneMoveCost = 3

// reordered puts each slide just before the first slide that needs it, drops slides
// that none needs, and shortens those that go too far. It returns the new line and its difficulty.
func reordered(replay coach.Line) ([]game.Move, int) {
	slides, lots := slidesOf(replay)
	l := lots[0]
	slides = joinConsecutive(l, depthFirst(slides))
	shorten(l, slides)
	slides = joinConsecutive(l, depthFirst(slides))
	line := make([]game.Move, len(slides))
	for i, s := range slides {
		line[i] = l.Slide(s.vehicle, s.shift)
	}
	return line, planOf(l.Exit, slides).difficulty()
}

// difficulty is lower for a line that is easier to follow.
func (p plan) difficulty() int {
	_, cost := p.stages()
	for i := range p.slides {
		if p.isUndone(i) {
			cost += undoneMoveCost
		}
	}
	return cost
}

// precedes reports whether s must stay ahead of a later slide, because they move the same vehicle or use the same squares.
func (s slide) precedes(later slide) bool {
	return s.who == later.who || s.path.Meets(later.start.Union(later.end)) || later.path.Meets(s.start.Union(s.end))
}

// depthFirst sorts the slides topologically, by a depth-first search from the last
// one, and so leaves out those that it does not depend on. Of a slide's dependencies,
// the one that takes the most moves is done first, and finished before the next begins.
func depthFirst(slides []slide) (order []slide) {
	needs, sizes := dependencies(slides)
	done := make([]bool, len(slides))
	var visit func(int)
	visit = func(i int) {
		done[i] = true
		slices.SortStableFunc(needs[i], func(a, b int) int { return sizes[b] - sizes[a] })
		for _, j := range needs[i] {
			if !done[j] {
				visit(j)
			}
		}
		order = append(order, slides[i])
	}
	visit(len(slides) - 1)
	return order
}

// dependencies returns, for each slide, the slides that it depends on directly (the
// transitive reduction of precedes), and how many it depends on directly or not.
func dependencies(slides []slide) (needs [][]int, sizes []int) {
	n := len(slides)
	needs, sizes = make([][]int, n), make([]int, n)
	ancestors := make([]big.Int, n) // for each slide, the bits of all that must stay ahead of it
	for i, s := range slides {
		all := &ancestors[i]
		for j := i - 1; j >= 0; j-- {
			if all.Bit(j) == 0 && slides[j].precedes(s) {
				needs[i] = append(needs[i], j)
				all.Or(all, &ancestors[j]).SetBit(all, j, 1)
			}
			sizes[i] += int(all.Bit(j))
		}
		slices.Reverse(needs[i])
	}
	return needs, sizes
}

// joinConsecutive merges consecutive slides of one vehicle. An optimal line has none.
func joinConsecutive(l lot.Lot, slides []slide) (joined []slide) {
	for _, s := range slides {
		if last := len(joined) - 1; last >= 0 && joined[last].who == s.who {
			out, n := s.out, joined[last].shift+s.shift
			if out && n == 0 { // leaving from the edge is a move of one square
				n = l.Exit.Sign()
			}
			s = slideOf(l, s.who, joined[last].vehicle, n)
			s.out = out
			joined = joined[:last]
		}
		if s.shift != 0 {
			joined = append(joined, s)
		}
	}
	return joined
}

// shorten cuts each slide to the fewest squares that the rest of the line allows.
// The vehicle's next slide makes up the difference.
func shorten(l lot.Lot, slides []slide) {
	for i := len(slides) - 2; i >= 0; i-- {
		later := slides[i+1:]
		next := slices.IndexFunc(later, func(other slide) bool { return other.who == slides[i].who })
		var crossed lot.Squares
		for j := 0; j < len(later) && j != next; j++ {
			crossed = crossed.Union(later[j].path)
		}
		for abs(slides[i].shift) > 1 {
			s := slides[i]
			step := s.shift / abs(s.shift)
			short := slideOf(l, s.who, s.vehicle, s.shift-step)
			cancelsNext := next >= 0 && later[next].shift == -step
			if short.end.Meets(crossed) || cancelsNext {
				break
			}
			slides[i] = short
			if next >= 0 {
				longer := slideOf(l, s.who, s.vehicle.Moved(short.shift), later[next].shift+step)
				longer.out = later[next].out
				later[next] = longer
			}
		}
	}
}
