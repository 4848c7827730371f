package gardencoach

import (
	"fmt"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/prose"
)

// This file is a way to finish any garden: the six corners, then the six edges, then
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

var (
	corners = []int{8, 10, 12, 14, 16, 18}
	edges   = []int{7, 9, 11, 13, 15, 17}
	middle  = []int{1, 2, 3, 4, 5, 6}
	// homes are the cells that each stage finishes. A petal has the number of its home.
	homes = [][]int{corners, edges, middle}
)

var stages = []coach.MethodStage{
	{
		Title: "The corners",
		Rule:  "Carry " + petalNames(corners) + " home, in any order. Get the bee in front of the petal, swap, and go round it to get in front again.",
		Details: []string{
			"In front means on the next cell of the petal's way. After the swap the bee is behind the petal, " +
				"and a second swap would undo the step. So go round it, by swapping with the petals beside it.",
		},
	},
	{
		Title:   "The edges",
		Rule:    "Two middle cells touch each edge. Carry its petal to one, take the bee in by the other, and swap.",
		Details: []string{"Take " + petalNames(edges) + " in any order. Keep the bee out of the corners, and off the edges that are already right."},
	},
	{
		Title: "The middle",
		Rule:  "Carry " + petalNames(middle) + " home, in that order: put the petal in the centre, go round it to its home, and swap.",
		Details: []string{
			"If a finished petal blocks one way round, go the other way. A petal that is home before its turn is not finished, and may be moved.",
			"At the end, " + petalNames(middle[4:]) + " share a triangle with the bee: go round it until they fit.",
		},
	},
}

var board = coach.NewGraph(garden.Cells, func(a, b int) bool { return garden.Distance(a, b) == 1 })

// Stages implements [coach.Method].
func (Coach) Stages() []coach.MethodStage { return stages }

// Places implements [coach.Method].
func (Coach) Places(p game.Position, m game.Move, isLast bool) bool {
	return isLast && p.(garden.Position).At(m.From) == m.To
}

// Next carries a petal of the first unfinished stage, by the fewest moves that leave the finished cells alone.
// Each move finishes a cell or shortens that carry, so no position comes twice.
func (Coach) Next(position game.Position) coach.Step {
	p := position.(garden.Position)
	stage, open, locked := progressOf(p)
	route := shortestCarry(p, open, locked)
	task := "Carry " + letter(route.Home) + " to " + homeNames[route.Home]
	return coach.Step{
		Move:  game.Move{From: route.Path[0], To: p.Bee()},
		Stage: coach.Stage{Number: stage + 1}, Task: task, Idea: task + ". " + carryRule(route, locked), Text: carryText(p, route),
		Sketch: coach.Sketch{Locked: locked.Cells(), InHand: []int{route.Piece}, Homes: []int{route.Home}},
	}
}

// progressOf returns the first unfinished stage, the cells that may be filled next, and the finished cells.
// It takes a petal to be finished as soon as it is home, even before its turn.
// That cannot be so in the middle, where it could leave a cell that the bee cannot get round to.
func progressOf(p garden.Position) (stage int, open []int, locked coach.CellSet) {
	for ; ; stage++ {
		inOrder := stage == len(homes)-1
		for _, home := range homes[stage] {
			switch {
			case inOrder && open != nil:
			case p.At(home) == home:
				locked = locked.With(home)
			default:
				open = append(open, home)
			}
		}
		if open != nil {
			return stage, open, locked
		}
	}
}

// shortestCarry chooses the petal that is quickest to take home. That is most often
// the one that a player who is going on alone has begun to carry.
func shortestCarry(p garden.Position, open []int, locked coach.CellSet) (best coach.Route) {
	for _, home := range open {
		route := board.Nearest([]int{p.Find(home)}, p.Bee(), home, locked)
		if best.Path == nil || len(route.Path) < len(best.Path) {
			best = route
		}
	}
	return best
}

// homeNames says where each petal's home is.
var homeNames = [garden.Cells]string{
	1: "the upper right of the middle", 2: "the right of the middle", 3: "the lower right of the middle",
	4: "the lower left of the middle", 5: "the left of the middle", 6: "the upper left of the middle",
	7: "the top edge", 9: "the upper right edge", 11: "the lower right edge",
	13: "the bottom edge", 15: "the lower left edge", 17: "the upper left edge",
	8: "the top right corner", 10: "the right corner", 12: "the bottom right corner",
	14: "the bottom left corner", 16: "the left corner", 18: "the top left corner",
}

// lastTriangle is the number of cells that are unfinished when only f and g are left.
const lastTriangle = 3

func petalNames(petals []int) string { return prose.List(prose.Each(petals, letter)) }

// carryRule says how to find the first move of a carry.
func carryRule(route coach.Route, locked coach.CellSet) string {
	inFront, lastStep := len(route.Approach()) == 0, route.Front() == route.Home
	switch {
	case inFront && lastStep:
		return "The bee is on that cell, with the petal beside it."
	case inFront:
		return "The bee is in front of it, on the next cell of its way, so the petal can step."
	case garden.Cells-len(locked.Cells()) == lastTriangle:
		return "The last two petals share a triangle with the bee: go round it until they fit."
	case lastStep:
		return "It is one step from home: leave it, and take the bee into its home from another side."
	case !board.Touch(route.Gap, route.Piece):
		return "First walk the bee in front of it, on the side of its way home."
	case mustDetour(route):
		return "Go round it the long way to get in front, since finished cells block the short one."
	}
	return "Do not swap with it yet, but go round it until the bee is in front."
}

// mustDetour reports whether the bee would get in front sooner if it could cross finished cells.
func mustDetour(route coach.Route) bool {
	free := board.Walk(route.Gap, route.Front(), coach.CellSet(0).With(route.Piece))
	return len(free) < len(route.Approach())
}

// carryText names the first move of a carry, and those that follow it up to the petal's next step.
func carryText(p garden.Position, route coach.Route) string {
	petalOn := func(cell int) string { return letter(p.At(cell)) }
	approach, petal := route.Approach(), petalOn(route.Piece)
	lastStep := route.Front() == route.Home
	switch {
	case len(approach) == 0 && lastStep:
		return fmt.Sprintf("Swap with %s. It is home, and stays there.", petal)
	case len(approach) == 0:
		return fmt.Sprintf("Swap with %s: it steps on. The bee is then behind it, and must go round.", petal)
	}
	swaps := "Swap with " + petalOn(approach[0])
	if len(approach) > 1 {
		swaps += ", then " + prose.List(prose.Each(approach[1:], petalOn))
	}
	switch {
	case lastStep:
		return fmt.Sprintf("%s. That takes the bee to the home of %s, which can then step in.", swaps, petal)
	case board.Touch(route.Gap, route.Piece):
		return fmt.Sprintf("%s. That takes the bee round %s, to get in front of it.", swaps, petal)
	}
	return fmt.Sprintf("%s. That walks the bee in front of %s.", swaps, petal)
}
