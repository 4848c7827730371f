package knightscoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/prose"
)

// This file is a way to finish any board of knights: the four corners, then the cross
// round the centre, then the ring of the other sixteen squares, never touching what is finished.
//
//	x . . . x    . . . . .     . 6  1 12  .
//	. . . . .    . . x . .    16 11 .  7  2
//	. . . . .    . x . x .     5 .  .  . 13
//	. . . . .    . . x . .    10 15 .  3  8
//	x . . . x    . . . . .     . 4  9 14  .
//
// The corners, the cross and the ring's first square are filled one at a time, by carrying a knight
// of the right colour. That always works, because the unfinished squares stay joined with any one of
// them taken out, so the gap can get round the knight in hand. The rest is filled in pairs: see [pair].

// The indexes of the stages.
const (
	cornerStage = iota
	crossStage
	ringStage
)

var (
	corners = squares("a5 e5 e1 a1")
	cross   = squares("c4 d3 c2 b3")
	// ring goes clockwise by knight's moves. Every second square, from e4 on, is a jump from the centre.
	ring = squares("c5 e4 d2 b1 a3 b5 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4")

	// singles are the squares that are filled one at a time, by stage. Those of a stage may be filled in any order.
	singles = [...][]int{cornerStage: corners, crossStage: cross, ringStage: ring[:1]}

	board = coach.NewGraph(knights.Cells, func(a, b int) bool { return slices.Contains(knights.Reach[a], b) })
)

func squares(names string) (cells []int) {
	for name := range strings.FieldsSeq(names) {
		cells = append(cells, knights.CellOf(name))
	}
	return cells
}

func isRight(p knights.Position, cell int) bool { return p.At(cell) == knights.Wants(cell) }

// Places implements [coach.Method].
func (Coach) Places(p game.Position, m game.Move, _ bool) bool {
	return p.(knights.Position).Gain(m) > 0
}

// Next works on the first square, or pair of squares, that is not finished.
func (Coach) Next(position game.Position) coach.Step {
	p := position.(knights.Position)
	var locked coach.CellSet
	for stage, homes := range singles {
		var open []int
		for _, home := range homes {
			if isRight(p, home) {
				locked = locked.With(home)
			} else {
				open = append(open, home)
			}
		}
		if open != nil {
			return fillSingle(p, stage, open[0], locked)
		}
	}
	// The ring's last three squares are all white, so they are right as soon as the rest is.
	const lastThree = 3
	for rest := ring[1:]; len(rest) > lastThree; rest = rest[2:] {
		next := pair{first: rest[0], second: rest[1], third: rest[2]}
		if !next.fits(p) {
			return next.fill(p, locked)
		}
		locked = locked.With(next.first, next.second)
	}
	return finish(p, locked)
}

// nearest returns the shortest carry of any knight of a colour that is not on a locked square.
func nearest(p knights.Position, colour knights.Piece, home int, locked coach.CellSet) coach.Route {
	candidates := cellsWhere(func(cell int) bool { return p.At(cell) == colour && !locked.Has(cell) })
	return board.Nearest(candidates, p.Gap(), home, locked)
}

func fillSingle(p knights.Position, stage, home int, locked coach.CellSet) coach.Step {
	route := nearest(p, knights.Wants(home), home, locked)
	task := fmt.Sprintf(singleTasks[stage], colourName(knights.Wants(home)), knights.Square(home))
	return coach.Step{
		Move:  game.Move{From: route.Path[0], To: p.Gap()},
		Stage: coach.Stage{Number: stage + 1}, Task: task, Idea: task + ". " + carryRule(route), Text: carryText(route),
		Sketch: coach.Sketch{Locked: locked.Cells(), InHand: []int{route.Piece}, Homes: []int{home}},
	}
}

// finish takes the gap to the centre, once only white knights are left to move.
func finish(p knights.Position, locked coach.CellSet) coach.Step {
	const task = "Bring the gap to the centre"
	const idea = "The last three knights are all white, so their order does not matter. " + task + "."
	path := board.Walk(p.Gap(), knights.Centre, locked)
	gapAt := append([]int{p.Gap()}, path...)
	lastFilled := gapAt[len(path)-1] // by the knight from the centre
	return coach.Step{
		Move:  game.Move{From: path[0], To: p.Gap()},
		Stage: coach.Stage{Number: ringStage + 1}, Task: task, Idea: idea, Text: jumps(path) + ". That leaves the gap in the centre.",
		Sketch: coach.Sketch{Locked: locked.Cells(), InHand: []int{knights.Centre}, Homes: []int{lastFilled}},
	}
}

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
func (d pair) diamond() []int { return []int{knights.Centre, d.first, d.second, d.third} }

// lacks returns the pair's colours that are not among the knights on some squares.
func (d pair) lacks(p knights.Position, cells ...int) []knights.Piece {
	lacking := []knights.Piece{knights.Wants(d.first), knights.Wants(d.second)}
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
func (d pair) fill(p knights.Position, locked coach.CellSet) coach.Step {
	next := coach.Step{Stage: coach.Stage{Number: ringStage + 1}, Task: d.task(), Sketch: coach.Sketch{Locked: locked.Cells(), Diamond: d.diamond()}}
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
func (d pair) turn(p knights.Position, locked coach.CellSet) []int {
	var entry []int
	if !slices.Contains(d.diamond(), p.Gap()) {
		entry = board.Walk(p.Gap(), knights.Centre, locked.With(d.first, d.second, d.third))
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
		if knight := p.At(cell); knight == knights.Wants(d.first) || knight == knights.Wants(d.second) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Stages implements [coach.Method].
func (Coach) Stages() []coach.MethodStage { return stages }

var stages = []coach.MethodStage{
	cornerStage: {
		Title: "The corners",
		Rule:  "Two squares are a jump from each corner. Carry a knight of the corner's colour to one, take the gap in by the other, and jump the knight in.",
		Details: []string{
			"Take the corners in any order. To carry a knight, leave it where it is, and move other knights " +
				"until the gap is on the next square of its way. Then jump it.",
		},
	},
	crossStage: {
		Title:   "The cross",
		Rule:    "Fill c4, d3, c2 and b3 in any order: put the right knight a jump away, take the gap in from another side, and jump the knight in.",
		Details: []string{"Keep the gap out of the corners, and off the squares of the cross that are already right."},
	},
	ringStage: {
		Title: "The ring",
		Rule:  "Fill c5, then pairs, clockwise from e4. A pair, the next square and the centre make a diamond: fetch any colour that it lacks, and go round it to fit the pair.",
		Details: []string{
			"Fill c5 as you did the cross. The ring goes on clockwise by knight's jumps, so the pairs are e4 and d2, b1 and a3, b5 and d4, " +
				"e2 and c1, a2 and b4, and d5 and e3. A hint draws the pair and its diamond on the board.",
			"Put the gap in the centre, and look at the diamond's three knights. If the pair's two colours are among them, " +
				"take the gap round the diamond, either way, until the pair fits.",
			"If a colour is lacking, fetch it: jump such a knight from further along the ring into the centre, " +
				"and run the gap back along the ring to the diamond. If that knight cannot reach the centre, first move it one square along the ring.",
			"A fetch pushes out the knight on the square after the pair. If the pair needs that one too, first go round until it is on the pair.",
			"After the last pair, bring the gap to the centre.",
		},
	},
}

// singleTasks word the filling of one square in each stage, given its colour and its name.
var singleTasks = [...]string{
	cornerStage: "Carry a %s knight to the corner %s",
	crossStage:  "Carry a %s knight to %s",
	ringStage:   "Start the ring: carry a %s knight to %s",
}

// carryRule says how to find the first move of a carry.
func carryRule(route coach.Route) string {
	knight, front := knights.Square(route.Piece), knights.Square(route.Front())
	inFront, lastJump := len(route.Approach()) == 0, route.Front() == route.Home
	switch {
	case inFront && lastJump:
		return "The gap is there, and such a knight is a jump away."
	case inFront:
		return fmt.Sprintf("The gap is in front of the one on %s, on the next square of its way.", knight)
	case lastJump:
		return fmt.Sprintf("The one on %s is a jump away: leave it, and take the gap to %s from another side.", knight, front)
	case len(route.Approach()) == 2 && board.Touch(route.Gap, route.Piece):
		return fmt.Sprintf("The one on %s goes on by %s: two other jumps take the gap round to there.", knight, front)
	}
	return fmt.Sprintf("Leave the one on %s, and move others until the gap is in front of it, on %s.", knight, front)
}

// carryText names the first move of a carry, and those that follow it up to the knight's next jump.
func carryText(route coach.Route) string {
	approach, knight, front := route.Approach(), knights.Square(route.Piece), knights.Square(route.Front())
	switch {
	case len(approach) > 0:
		return fmt.Sprintf("%s. That leaves the gap in front of the knight on %s.", jumps(approach), knight)
	case route.Front() == route.Home:
		return fmt.Sprintf("Jump the knight from %s to %s, where it is wanted.", knight, front)
	}
	return fmt.Sprintf("Jump the knight from %s to %s. The gap is then behind it, and must go round.", knight, front)
}

// jumps words the gap's path as the knights that jump, as in "Jump from b1, then from d2 and e4".
func jumps(path []int) string {
	text := "Jump from " + knights.Square(path[0])
	if len(path) > 1 {
		text += ", then from " + prose.List(prose.Each(path[1:], knights.Square))
	}
	return text
}

func (d pair) task() string {
	first, second := knights.Square(d.first), knights.Square(d.second)
	if knights.Wants(d.first) == knights.Wants(d.second) {
		return fmt.Sprintf("Make %s and %s %s", first, second, colourName(knights.Wants(d.first)))
	}
	return fmt.Sprintf("Make %s %s and %s %s", first, colourName(knights.Wants(d.first)), second, colourName(knights.Wants(d.second)))
}

func (d pair) fetchIdea(colour knights.Piece, route coach.Route) string {
	return fmt.Sprintf("%s. Their diamond is short of %s: fetch the one on %s to %s.", d.task(), colourName(colour), knights.Square(route.Piece), knights.Square(d.third))
}

func (d pair) turnIdea(p knights.Position) string {
	goRound := "go round it"
	if !slices.Contains(d.diamond(), p.Gap()) {
		goRound = "bring the gap to the centre, and go round it"
	}
	switch {
	case len(d.diamondLacks(p)) == 0:
		return fmt.Sprintf("%s. Their diamond holds both: %s until they fit.", d.task(), goRound)
	case len(d.diamondLacks(p)) == len(d.lacks(p)) || knights.Wants(d.first) != knights.Wants(d.second):
		return fmt.Sprintf("%s. Their diamond is short of %s: take the gap out of the pair, to fetch one.", d.task(), colourName(d.diamondLacks(p)[0]))
	}
	return fmt.Sprintf("%s. Their diamond holds one: %s until that is on the pair, and the gap is not.", d.task(), goRound)
}

func (d pair) turnText(p knights.Position, path []int) string {
	if lacking := d.diamondLacks(p); len(lacking) > 0 {
		return fmt.Sprintf("%s. Then a %s knight can be fetched to %s.", jumps(path), colourName(lacking[0]), knights.Square(d.third))
	}
	return fmt.Sprintf("%s. Then %s and %s fit, and are finished.", jumps(path), knights.Square(d.first), knights.Square(d.second))
}
