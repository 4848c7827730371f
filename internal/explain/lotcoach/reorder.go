package lotcoach

import (
	"math/bits"
	"slices"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/explain/internal/coach"
)

// returnCost counts against a line each move that is later undone, which is the hardest kind to find.
const returnCost = 3

// reordered puts each slide just before the first that needs it, and drops the
// slides and the squares that none needs. It returns the line and how hard that is to follow.
func reordered(w coach.Line) ([]game.Move, int) {
	slides, lots := slidesOf(w)
	l := lots[0]
	slides = joinRuns(l, depthFirst(slides))
	trim(l, slides)
	slides = joinRuns(l, depthFirst(slides))
	line := make([]game.Move, len(slides))
	for i, s := range slides {
		line[i] = l.Slide(s.vehicle, s.n)
	}
	t := trafficOf(l.Exit, slides)
	_, cost := t.stages()
	for i := range slides {
		if t.returns(i) {
			cost += returnCost
		}
	}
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
			out, n := s.out, joined[last].n+s.n
			if out && n == 0 { // leaving from the edge is a move of one square
				n = l.Exit.Sign()
			}
			s = slideOf(l, s.who, joined[last].vehicle, n)
			s.out, joined = out, joined[:last]
		}
		if s.n != 0 {
			joined = append(joined, s)
		}
	}
	return joined
}

// trim shortens each slide as far as the rest of the line allows, so that every
// square of it has a reason. The vehicle's next slide makes up the difference.
func trim(l anylot.Lot, slides []slide) {
	for i := len(slides) - 2; i >= 0; i-- {
		later := slides[i+1:]
		next := slices.IndexFunc(later, func(other slide) bool { return other.who == slides[i].who })
		var crossed anylot.Squares
		for j := 0; j < len(later) && j != next; j++ {
			crossed = crossed.Union(later[j].path)
		}
		for abs(slides[i].n) > 1 {
			s := slides[i]
			step := s.n / abs(s.n)
			short := slideOf(l, s.who, s.vehicle, s.n-step)
			if short.end.Meets(crossed) || next >= 0 && later[next].n == -step {
				break
			}
			slides[i] = short
			if next >= 0 {
				longer := slideOf(l, s.who, s.vehicle.Moved(short.n), later[next].n+step)
				longer.out = later[next].out
				later[next] = longer
			}
		}
	}
}
