package gardenmethod

import (
	"fmt"

	"budge/game/garden"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/piecename"
)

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

func letter(petal int) string { return piecename.Mark(string(rune('a' + petal))) }

func petalList(petals []int) string { return prose.List(prose.Each(petals, letter)) }

// words explain the first move of a carry.
type words struct {
	p      garden.Position
	route  carry.Route
	locked carry.Set
}

// petalOn names the petal on a cell.
func (w words) petalOn(cell int) string { return letter(w.p.At(cell)) }

func (w words) inHand() string { return w.petalOn(w.route.Piece) }

func (w words) task() string { return "Carry " + w.inHand() + " to " + homeNames[w.route.Home] }

// idea gives the task, and the rule that finds the move.
func (w words) idea() string { return w.task() + ". " + w.rule() }

func (w words) rule() string {
	inFront, lastStep := len(w.route.Approach()) == 0, w.route.Front() == w.route.Home
	switch {
	case inFront && lastStep:
		return "The bee is on that cell, with the petal beside it."
	case inFront:
		return "The bee is in front of it, on the next cell of its way, so the petal can step."
	case garden.Cells-len(w.locked.Cells()) == lastTriangle:
		return "The last two petals share a triangle with the bee: go round it until they fit."
	case lastStep:
		return "It is one step from home. Leave it there, and take the bee into its home from another side."
	case !board.Touch(w.route.Gap, w.route.Piece):
		return "A petal only steps to where the bee is, so first walk the bee in front of it, on the side of its way home."
	case w.mustDetour():
		return "Go round it to get in front. Finished cells block the short way, so take the long one."
	}
	return "Swapping now would be a wrong step. Go round it, by the petals beside it, until the bee is in front."
}

// mustDetour reports whether the bee would get in front sooner if it could cross finished cells.
func (w words) mustDetour() bool {
	free := board.Walk(w.route.Gap, w.route.Front(), carry.Set(0).With(w.route.Piece))
	return len(free) < len(w.route.Approach())
}

// text names the move, and those that follow it up to the petal's next step.
func (w words) text() string {
	approach, petal := w.route.Approach(), w.inHand()
	lastStep := w.route.Front() == w.route.Home
	switch {
	case len(approach) == 0 && lastStep:
		return fmt.Sprintf("Swap with %s. It is home, and stays there.", petal)
	case len(approach) == 0:
		return fmt.Sprintf("Swap with %s: it steps on. The bee is then behind it, and must go round.", petal)
	}
	swaps := "Swap with " + w.petalOn(approach[0])
	if len(approach) > 1 {
		swaps += ", then " + prose.List(prose.Each(approach[1:], w.petalOn))
	}
	switch {
	case lastStep:
		return fmt.Sprintf("%s. That takes the bee to the home of %s, which can then step in.", swaps, petal)
	case board.Touch(w.route.Gap, w.route.Piece):
		return fmt.Sprintf("%s. That takes the bee round %s, to get in front of it.", swaps, petal)
	}
	return fmt.Sprintf("%s. That walks the bee in front of %s.", swaps, petal)
}
