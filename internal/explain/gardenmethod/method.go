// Package gardenmethod is a way to finish any garden: the six corners, then the six edges, then
// the middle, one petal at a time, and never touching what is finished.
//
//	  s . i        . h .        . . .
//	 . . . .      r . . j      . g b .
//	q . . . k    . . . . .    . f . c .
//	 . . . .      p . . l      . e d .
//	  o . m        . n .        . . .
//
// It cannot get stuck. The unfinished cells always stay joined with any one of them
// taken out, so the bee can get round the petal in hand, to any side of it.
package gardenmethod

import (
	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/coach"
)

// Method implements [coach.Method].
type Method struct{}

// A stage is some cells to finish. A petal has the number of its home.
type stage struct {
	coach.MethodStage
	homes []int
	// anyOrder says that a petal is finished as soon as it is home, even before its turn.
	// That cannot be so in the middle, where it could leave a cell that the bee cannot get round to.
	anyOrder bool
}

var (
	corners = []int{8, 10, 12, 14, 16, 18}
	edges   = []int{7, 9, 11, 13, 15, 17}
	middle  = []int{1, 2, 3, 4, 5, 6}
)

var stages = []stage{
	{homes: corners, anyOrder: true, MethodStage: coach.MethodStage{
		Title: "The corners",
		Rule:  "Carry " + petalList(corners) + " home, in any order. Get the bee in front of the petal, swap, and go round it to get in front again.",
		Details: []string{
			"In front means on the next cell of the petal's way. After the swap the bee is behind the petal, " +
				"and a second swap would undo the step. So go round it, by swapping with the petals beside it.",
		},
	}},
	{homes: edges, anyOrder: true, MethodStage: coach.MethodStage{
		Title:   "The edges",
		Rule:    "Two middle cells touch each edge. Carry its petal to one, take the bee in by the other, and swap.",
		Details: []string{"Take " + petalList(edges) + " in any order. Keep the bee out of the corners, and off the edges that are already right."},
	}},
	{homes: middle, MethodStage: coach.MethodStage{
		Title: "The middle",
		Rule:  "Carry " + petalList(middle) + " home, in that order: put the petal in the centre, go round it to its home, and swap.",
		Details: []string{
			"If a finished petal blocks one way round, go the other way. A petal that is home before its turn is not finished, and may be moved.",
			"At the end, " + petalList(middle[4:]) + " share a triangle with the bee: go round it until they fit.",
		},
	}},
}

var board = carry.NewBoard(garden.Cells, func(cell int) []int {
	neighbours := garden.Neighbours(cell)
	return neighbours[:]
})

// Stages implements [coach.Method].
func (Method) Stages() []coach.MethodStage {
	all := make([]coach.MethodStage, len(stages))
	for i, s := range stages {
		all[i] = s.MethodStage
	}
	return all
}

// Places implements [coach.Method].
func (Method) Places(p game.Position, m game.Move, isLast bool) bool {
	return isLast && p.(garden.Position).At(m.From) == m.To
}

// Next carries a petal of the first unfinished stage, by the fewest moves that leave the finished cells alone.
// Each move finishes a cell or shortens that carry, so no position comes twice.
func (Method) Next(position game.Position) coach.MethodMove {
	p := position.(garden.Position)
	now := progressOf(p)
	route := now.shortestCarry(p)
	say := words{p: p, route: route, locked: now.locked}
	return coach.MethodMove{
		Move:  game.Move{From: route.Path[0], To: p.Bee()},
		Stage: now.stage, Task: say.task(), Idea: say.idea(), Text: say.text(),
		Sketch: coach.Sketch{Locked: now.locked.Cells(), InHand: []int{route.Piece}, Homes: []int{route.Home}},
	}
}

// progress is how far the method has got.
type progress struct {
	stage  int
	open   []int // the cells that may be filled next
	locked carry.Set
}

func progressOf(p garden.Position) (now progress) {
	for i, s := range stages {
		var open []int
		for _, home := range s.homes {
			if p.At(home) == home && (s.anyOrder || open == nil) {
				now.locked = now.locked.With(home)
			} else {
				open = append(open, home)
			}
		}
		if open != nil {
			now.stage, now.open = i, open
			if !s.anyOrder {
				now.open = open[:1]
			}
			break
		}
	}
	return now
}

// shortestCarry chooses the petal that is quickest to take home. That is most often
// the one that a player who is going on alone has begun to carry.
func (now progress) shortestCarry(p garden.Position) (best carry.Route) {
	for _, home := range now.open {
		route := board.Nearest([]int{p.Find(home)}, p.Bee(), home, now.locked)
		if best.Path == nil || len(route.Path) < len(best.Path) {
			best = route
		}
	}
	return best
}
