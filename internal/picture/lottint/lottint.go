// Package lottint gives each vehicle its colour, so that the screen and the exported pictures agree.
package lottint

import (
	"budge/game/anylot"
	"budge/game/lot"
)

// Of returns, for each vehicle but the player's, an index into a palette of
// count colours. No move changes the choice.
func Of(l anylot.Lot, count int) []int {
	if len(l.Vehicles) > count+1 && l.Rows*l.Cols > lot.Cells {
		return byLane(l, count)
	}
	return byName(l, count)
}

// byName gives a letter the same colour in every lot, unless that is taken while another is free.
func byName(l anylot.Lot, count int) []int {
	chosen, uses := make([]int, len(l.Vehicles)), make([]int, count)
	for i, v := range l.Vehicles[1:] {
		n := int(v.Name[0]|0x20-'a') % count
		for uses[n] > i/count {
			n = (n + 1) % count
		}
		chosen[i+1] = n
		uses[n]++
	}
	return chosen
}

// byLane is for lots with more vehicles than colours. Two vehicles that
// could ever touch get different ones, as long as there are eight.
func byLane(l anylot.Lot, count int) []int {
	const groups = 4 // odd and even columns, odd and even rows
	chosen := make([]int, len(l.Vehicles))
	for i, v := range l.Vehicles {
		ahead := 0 // the vehicles before it in its lane, which no move changes
		for _, other := range l.Vehicles[1:] {
			if other.Down == v.Down && lane(other) == lane(v) && other.Offset() < v.Offset() {
				ahead++
			}
		}
		group := lane(v) % 2 * 2
		if !v.Down {
			group++
		}
		chosen[i] = (group + groups*(ahead+lane(v)/2)) % count
	}
	return chosen
}

func lane(v anylot.Vehicle) int {
	if v.Down {
		return v.Col
	}
	return v.Row
}
