package knightsmethod

import (
	"slices"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/coach"
)

// A pair is the next two squares of the ring. They are filled together, because
// finishing the first alone would make the second a dead end. With the ring's third
// square and the centre they make a diamond, which is a loop of four jumps:
//
//	. . . . .
//	. . . . 1    1, 2  the pair
//	. . c . .    3     the third square
//	. . . 2 .    c     the centre
//	. 3 . . .
//
// As the gap goes round and round a diamond, its three knights take every place in turn. They
// keep their order round it, but two of them are alike, so every pattern of their colours comes up.
// The pair therefore fits at some point if the diamond holds its colours. A colour that is
// lacking is first fetched to the third square from further along the ring.
type pair struct{ first, second, third int }

func (d pair) has(cell int) bool { return cell == d.first || cell == d.second }

func (d pair) fits(p knights.Position) bool { return isRight(p, d.first) && isRight(p, d.second) }

// diamond lists the four squares in the order of their loop.
func (d pair) diamond() []int { return []int{centre, d.first, d.second, d.third} }

// lacks returns the pair's colours that are not among the knights on some squares.
func (d pair) lacks(p knights.Position, cells ...int) []knights.Piece {
	lacking := []knights.Piece{wanted(d.first), wanted(d.second)}
	for _, cell := range cells {
		if i := slices.Index(lacking, p.At(cell)); i >= 0 {
			lacking = slices.Delete(lacking, i, i+1)
		}
	}
	return lacking
}

// diamondLacks returns the pair's colours that going round cannot supply. While the gap is outside
// the diamond, the knight in the centre does not count: it leaves when the gap comes back.
func (d pair) diamondLacks(p knights.Position) []knights.Piece {
	if slices.Contains(d.diamond(), p.Gap()) {
		return d.lacks(p, d.diamond()...)
	}
	return d.lacks(p, d.first, d.second, d.third)
}

// settled reports whether going round can do no more for the pair.
func (d pair) settled(p knights.Position) bool {
	lacking := len(d.diamondLacks(p))
	if lacking == 0 {
		return d.fits(p)
	}
	return !d.has(p.Gap()) && len(d.lacks(p, d.first, d.second)) == lacking
}

// fill goes round the diamond while that helps, and otherwise fetches a colour. No move takes a
// useful knight out of the diamond, and each shortens the turn or the fetch, so no position comes twice.
func (d pair) fill(p knights.Position, locked carry.Set) coach.MethodMove {
	next := coach.MethodMove{Stage: ringStage, Task: d.task(), Sketch: coach.Sketch{Locked: locked.Cells()}}
	var path []int
	if d.settled(p) {
		colour := d.diamondLacks(p)[0]
		route := nearest(p, colour, d.third, locked.With(d.first, d.second))
		path = route.Path
		next.Idea, next.Text = d.fetchIdea(colour, route), carryText(route)
		next.Sketch.InHand, next.Sketch.Homes = []int{route.Piece}, []int{d.third}
	} else {
		path = d.turn(p, locked)
		next.Idea, next.Text = d.turnIdea(p), d.turnText(p, path)
		next.Sketch.InHand, next.Sketch.Homes = d.arriving(p, path), []int{d.first, d.second}
	}
	next.Move = game.Move{From: path[0], To: p.Gap()}
	return next
}

// turn returns the gap's path until the pair is settled: to the centre if it is outside the diamond,
// and then round the diamond in whichever direction is shorter.
func (d pair) turn(p knights.Position, locked carry.Set) []int {
	var entry []int
	if !slices.Contains(d.diamond(), p.Gap()) {
		entry = board.Walk(p.Gap(), centre, locked.With(d.first, d.second, d.third))
	}
	for _, cell := range entry {
		p = p.Swap(p.Gap(), cell)
	}
	loop := d.diamond()
	forwards := d.goRound(p, loop)
	slices.Reverse(loop)
	if backwards := d.goRound(p, loop); len(backwards) < len(forwards) {
		return append(entry, backwards...)
	}
	return append(entry, forwards...)
}

// goRound returns the gap's path along a loop until the pair is settled.
func (d pair) goRound(p knights.Position, loop []int) (path []int) {
	for !d.settled(p) {
		next := loop[(slices.Index(loop, p.Gap())+1)%len(loop)]
		path = append(path, next)
		p = p.Swap(p.Gap(), next)
	}
	return path
}

// arriving returns the squares of the knights that a path leaves on the pair, if the pair wants their colour.
func (d pair) arriving(p knights.Position, path []int) (cells []int) {
	gapAt := append([]int{p.Gap()}, path...)
	for _, cell := range []int{d.first, d.second} {
		for i, from := range slices.Backward(path) {
			if cell == gapAt[i] {
				cell = from
			}
		}
		if knight := p.At(cell); knight == wanted(d.first) || knight == wanted(d.second) {
			cells = append(cells, cell)
		}
	}
	return cells
}
