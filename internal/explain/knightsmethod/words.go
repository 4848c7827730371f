package knightsmethod

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/knights"
	"budge/internal/explain/internal/carry"
	"budge/internal/explain/internal/prose"
)

const (
	finishTask = "Bring the gap to the centre"
	finishIdea = "The last three knights are all white, so their order does not matter. " + finishTask + "."
)

var colourNames = map[knights.Piece]string{knights.Black: "black", knights.White: "white"}

func singleTask(stage, home int) string {
	square, colour := knights.Square(home), colourNames[wanted(home)]
	switch stage {
	case cornerStage:
		return fmt.Sprintf("Carry a %s knight to the corner %s", colour, square)
	case ringStage:
		return fmt.Sprintf("Start the ring: carry a %s knight to %s", colour, square)
	}
	return fmt.Sprintf("Carry a %s knight to %s", colour, square)
}

// carryRule says how to find the first move of a carry.
func carryRule(route carry.Route) string {
	knight, front := knights.Square(route.Piece), knights.Square(route.Front())
	inFront, lastJump := len(route.Approach()) == 0, route.Front() == route.Home
	switch {
	case inFront && lastJump:
		return "The gap is there, and such a knight is a jump away."
	case inFront:
		return fmt.Sprintf("The gap is in front of the one on %s, on the next square of its way.", knight)
	case lastJump:
		return fmt.Sprintf("The one on %s is a jump away. Leave it there, and take the gap to %s from another side.", knight, front)
	case len(route.Approach()) == 2 && board.Touch(route.Gap, route.Piece):
		return fmt.Sprintf("The one on %s goes on by %s. Two other jumps take the gap round it to there, along the far side of a diamond.", knight, front)
	}
	return fmt.Sprintf("The one on %s can go by %s. Leave it, and move other knights until the gap is in front, on %s.", knight, front, front)
}

// carryText names the first move of a carry, and those that follow it up to the knight's next jump.
func carryText(route carry.Route) string {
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
	if wanted(d.first) == wanted(d.second) {
		return fmt.Sprintf("Make %s and %s %s", first, second, colourNames[wanted(d.first)])
	}
	return fmt.Sprintf("Make %s %s and %s %s", first, colourNames[wanted(d.first)], second, colourNames[wanted(d.second)])
}

func (d pair) diamondName() string {
	return "diamond " + strings.Join(prose.Each(d.diamond(), knights.Square), "-")
}

func (d pair) fetchIdea(colour knights.Piece, route carry.Route) string {
	lack := fmt.Sprintf("%s. Their diamond is short of %s: fetch one to %s.", d.task(), colourNames[colour], knights.Square(d.third))
	switch {
	case route.Piece == centre:
		return lack + " One is in the centre, so run the gap back along the ring to there."
	case route.Front() == centre:
		return fmt.Sprintf("%s The one on %s can go by the centre.", lack, knights.Square(route.Piece))
	}
	return fmt.Sprintf("%s Take the one on %s: its next square is %s.", lack, knights.Square(route.Piece), knights.Square(route.Front()))
}

func (d pair) turnIdea(p knights.Position) string {
	goRound := "go round it"
	if !slices.Contains(d.diamond(), p.Gap()) {
		goRound = "bring the gap to the centre, and go round it"
	}
	switch {
	case len(d.diamondLacks(p)) == 0:
		return fmt.Sprintf("%s. The %s holds both: %s until they fit.", d.task(), d.diamondName(), goRound)
	case len(d.diamondLacks(p)) == len(d.lacks(p)) || wanted(d.first) != wanted(d.second):
		return fmt.Sprintf("%s. The %s is short of %s. Take the gap out of the pair, to fetch one.",
			d.task(), d.diamondName(), colourNames[d.diamondLacks(p)[0]])
	}
	return fmt.Sprintf("%s. The %s holds only one: %s until that one is on the pair, and the gap is not.", d.task(), d.diamondName(), goRound)
}

func (d pair) turnText(p knights.Position, path []int) string {
	if lacking := d.diamondLacks(p); len(lacking) > 0 {
		return fmt.Sprintf("%s. Then a %s knight can be fetched to %s.", jumps(path), colourNames[lacking[0]], knights.Square(d.third))
	}
	return fmt.Sprintf("%s. Then %s and %s fit, and are finished.", jumps(path), knights.Square(d.first), knights.Square(d.second))
}
