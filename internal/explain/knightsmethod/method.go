// Package knightsmethod is a way to finish any board of knights: the four corners, then the cross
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
package knightsmethod

import (
	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/coach"
)

// Method implements [coach.Method].
type Method struct{}

// The indexes of the stages.
const (
	cornerStage = iota
	crossStage
	ringStage
)

const centre = knights.Cells / 2

var (
	corners = squares("a5", "e5", "e1", "a1")
	cross   = squares("c4", "d3", "c2", "b3")
	// ring goes clockwise by knight's moves. Every second square, from e4 on, is a jump from the centre.
	ring = squares("c5", "e4", "d2", "b1", "a3", "b5", "d4", "e2", "c1", "a2", "b4", "d5", "e3", "d1", "b2", "a4")

	// singles are the squares that are filled one at a time, by stage. Those of a stage may be filled in any order.
	singles = [...][]int{cornerStage: corners, crossStage: cross, ringStage: ring[:1]}

	board = carry.NewBoard(knights.Cells, func(cell int) []int {
		jumps := knights.Jumps(cell)
		return jumps[:]
	})
)

func squares(names ...string) []int {
	cells := make([]int, len(names))
	for i, name := range names {
		cells[i] = int('5'-name[1])*knights.Side + int(name[0]-'a')
	}
	return cells
}

// wanted returns what stands on a square in the goal.
func wanted(cell int) knights.Piece { return knights.Goal().At(cell) }

func isRight(p knights.Position, cell int) bool { return p.At(cell) == wanted(cell) }

// Places implements [coach.Method].
func (Method) Places(p game.Position, m game.Move, _ bool) bool {
	knight := p.(knights.Position).At(m.From)
	return wanted(m.From) != knight && wanted(m.To) == knight
}

// Next works on the first square, or pair of squares, that is not finished.
func (Method) Next(position game.Position) coach.MethodMove {
	p := position.(knights.Position)
	var locked carry.Set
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
func nearest(p knights.Position, colour knights.Piece, home int, locked carry.Set) carry.Route {
	var candidates []int
	for cell := range knights.Cells {
		if p.At(cell) == colour && !locked.Has(cell) {
			candidates = append(candidates, cell)
		}
	}
	return board.Nearest(candidates, p.Gap(), home, locked)
}

func fillSingle(p knights.Position, stage, home int, locked carry.Set) coach.MethodMove {
	route := nearest(p, wanted(home), home, locked)
	task := singleTask(stage, home)
	return coach.MethodMove{
		Move:  game.Move{From: route.Path[0], To: p.Gap()},
		Stage: stage, Task: task, Idea: task + ". " + carryRule(route), Text: carryText(route),
		Sketch: coach.Sketch{Locked: locked.Cells(), InHand: []int{route.Piece}, Homes: []int{home}},
	}
}

// finish takes the gap to the centre, once only white knights are left to move.
func finish(p knights.Position, locked carry.Set) coach.MethodMove {
	path := board.Walk(p.Gap(), centre, locked)
	gapAt := append([]int{p.Gap()}, path...)
	lastFilled := gapAt[len(path)-1] // by the knight from the centre
	return coach.MethodMove{
		Move:  game.Move{From: path[0], To: p.Gap()},
		Stage: ringStage, Task: finishTask, Idea: finishIdea, Text: jumps(path) + ". That leaves the gap in the centre.",
		Sketch: coach.Sketch{Locked: locked.Cells(), InHand: []int{centre}, Homes: []int{lastFilled}},
	}
}
