package explain

import (
	"math/bits"
	"slices"

	"budge/game"
	"budge/internal/anylot"
)

const (
	// rivalLines is how many other optimal lines are compared with the given one.
	rivalLines = 3
	// longestTidied bounds the work, which grows as the square of a line's length.
	longestTidied = 1000
)

// tidy reorders the line, and the known optimal lines that start differently,
// and keeps the one whose stages are the easiest to follow.
func (lotCoach) tidy(w walk, known oracle) []game.Move {
	if len(w.moves) > longestTidied {
		return w.moves
	}
	best, least := reordered(w)
	for _, rival := range rivals(w, known) {
		line, cost := reordered(rival)
		if len(line) < len(best) || len(line) == len(best) && cost < least {
			best, least = line, cost
		}
	}
	return best
}

// rivals returns a few known lines that are no longer than w, and start with another move.
func rivals(w walk, known oracle) (found []walk) {
	start := w.at[0]
	for _, m := range start.Moves() {
		next, err := start.Apply(m)
		if err != nil || m == w.moves[0] || len(found) == rivalLines {
			continue
		}
		if a := known(next); a.Exact() && !a.Trapped && len(a.Line) < len(w.moves) {
			found = append(found, walkOf(start, append([]game.Move{m}, a.Line...)))
		}
	}
	return found
}

// reordered puts each slide just before the first that needs it, and drops those
// that none needs. It returns the line and the cost of its stages.
func reordered(w walk) ([]game.Move, int) {
	slides, lots := slidesOf(w)
	l := lots[0]
	if tidied := joinRuns(l, depthFirst(slides)); len(tidied) > 0 && tidied[len(tidied)-1].out {
		slides = tidied
	}
	line := make([]game.Move, len(slides))
	for i, s := range slides {
		line[i] = l.Slide(s.vehicle, s.n)
	}
	_, cost := trafficOf(l.Exit, slides).stages()
	return line, cost
}

// precedes reports whether s must stay ahead of a later slide.
func (s slide) precedes(later slide) bool {
	return s.who == later.who || s.path.Meets(later.start.Union(later.end)) || later.path.Meets(s.start.Union(s.end))
}

// depthFirst returns the slides that the last one needs. Of the things that a
// slide needs, the one that takes the most moves is done first, and done whole.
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

// dependencies returns, for each slide, those that must stay ahead of it, and
// how many there are when theirs are counted too.
func dependencies(slides []slide) (needs [][]int, sizes []int) {
	n := len(slides)
	needs, sizes = make([][]int, n), make([]int, n)
	all := make([][]uint64, n)
	for i, s := range slides {
		all[i] = make([]uint64, n/64+1)
		for j := i - 1; j >= 0; j-- {
			if all[i][j/64]>>(j%64)&1 != 0 || !slides[j].precedes(s) {
				continue
			}
			needs[i] = append(needs[i], j)
			all[i][j/64] |= 1 << (j % 64)
			for word, earlier := range all[j] {
				all[i][word] |= earlier
			}
		}
		slices.Reverse(needs[i])
		for _, word := range all[i] {
			sizes[i] += bits.OnesCount64(word)
		}
	}
	return needs, sizes
}

// joinRuns makes one slide of a vehicle's consecutive ones, which only a line that is not optimal has.
func joinRuns(l anylot.Lot, slides []slide) (joined []slide) {
	for _, s := range slides {
		if last := len(joined) - 1; last >= 0 && joined[last].who == s.who {
			out := s.out
			s = slideOf(l, s.who, joined[last].vehicle, joined[last].n+s.n)
			s.out, joined = out, joined[:last]
		}
		if s.n != 0 {
			joined = append(joined, s)
		}
	}
	return joined
}
