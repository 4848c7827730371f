package knightscoach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/prose"
)

// Stages implements [coach.Method].
func (Method) Stages() []coach.MethodStage { return stages }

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
			"Fill c5 as you did the cross. The first pair is 2 and 3 (e4 and d2), and its diamond is c3-e4-d2-b1. Then come 4 and 5, and so on, up to 12 and 13.",
			"Put the gap in the centre, and look at the diamond's three knights. If the pair's two colours are among them, " +
				"take the gap round the diamond, either way, until the pair fits.",
			"If a colour is lacking, fetch it: jump such a knight from further along the ring into the centre, " +
				"and run the gap back along the ring to the diamond. If that knight cannot reach the centre, first move it one square along the ring.",
			"A fetch pushes out the knight on the square after the pair. If the pair needs that one too, first go round until it is on the pair.",
			"After the last pair, bring the gap to the centre.",
		},
		Map: ringMap(),
	},
}

// ringMap draws the board, with the ring's squares numbered in order.
func ringMap() []string {
	var rows []string
	for row := range knights.Side {
		var marks []string
		for column := range knights.Side {
			mark := "."
			if i := slices.Index(ring, row*knights.Side+column); i >= 0 {
				mark = strconv.Itoa(i + 1)
			}
			marks = append(marks, fmt.Sprintf("%2s", mark))
		}
		rows = append(rows, strings.Join(marks, " "))
	}
	return rows
}

const (
	finishTask = "Bring the gap to the centre"
	finishIdea = "The last three knights are all white, so their order does not matter. " + finishTask + "."
)

func singleTask(stage, home int) string {
	square, colour := knights.Square(home), colourName(knights.Wants(home))
	switch stage {
	case cornerStage:
		return fmt.Sprintf("Carry a %s knight to the corner %s", colour, square)
	case ringStage:
		return fmt.Sprintf("Start the ring: carry a %s knight to %s", colour, square)
	}
	return fmt.Sprintf("Carry a %s knight to %s", colour, square)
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
		return fmt.Sprintf("The one on %s is a jump away. Leave it there, and take the gap to %s from another side.", knight, front)
	case len(route.Approach()) == 2 && board.Touch(route.Gap, route.Piece):
		return fmt.Sprintf("The one on %s goes on by %s. Two other jumps take the gap round it to there, along the far side of a diamond.", knight, front)
	}
	return fmt.Sprintf("The one on %s can go by %s. Leave it, and move other knights until the gap is in front, on %s.", knight, front, front)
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

func (d pair) diamondName() string {
	return "diamond " + strings.Join(prose.Each(d.diamond(), knights.Square), "-")
}

func (d pair) fetchIdea(colour knights.Piece, route coach.Route) string {
	lack := fmt.Sprintf("%s. Their diamond is short of %s: fetch one to %s.", d.task(), colourName(colour), knights.Square(d.third))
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
	case len(d.diamondLacks(p)) == len(d.lacks(p)) || knights.Wants(d.first) != knights.Wants(d.second):
		return fmt.Sprintf("%s. The %s is short of %s. Take the gap out of the pair, to fetch one.",
			d.task(), d.diamondName(), colourName(d.diamondLacks(p)[0]))
	}
	return fmt.Sprintf("%s. The %s holds only one: %s until that one is on the pair, and the gap is not.", d.task(), d.diamondName(), goRound)
}

func (d pair) turnText(p knights.Position, path []int) string {
	if lacking := d.diamondLacks(p); len(lacking) > 0 {
		return fmt.Sprintf("%s. Then a %s knight can be fetched to %s.", jumps(path), colourName(lacking[0]), knights.Square(d.third))
	}
	return fmt.Sprintf("%s. Then %s and %s fit, and are finished.", jumps(path), knights.Square(d.first), knights.Square(d.second))
}
