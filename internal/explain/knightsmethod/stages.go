package knightsmethod

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/knights"
	"budge/internal/explain/internal/coach"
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
