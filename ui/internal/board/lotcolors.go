package board

import (
	"budge/internal/anylot"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// colorsOf returns each vehicle's colour. No move changes them.
func colorsOf(l anylot.Lot, look *theme.Look) []canvas.Color {
	choose := colorsByName
	if len(l.Vehicles) > len(look.Pieces)+1 && l.Rows*l.Cols > classicLot.rows*classicLot.cols {
		choose = colorsByLane
	}
	colors := make([]canvas.Color, len(l.Vehicles))
	for i, n := range choose(l, len(look.Pieces)) {
		colors[i] = look.Pieces[n]
	}
	colors[0] = look.Hero
	return colors
}

// colorsByName gives a letter the same colour in every lot, unless that is taken while another is free.
func colorsByName(l anylot.Lot, count int) []int {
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

// colorsByLane is for lots with more vehicles than colours. Two vehicles that
// could ever touch get different ones, as long as there are eight.
func colorsByLane(l anylot.Lot, count int) []int {
	const groups = 4 // odd and even columns, odd and even rows
	chosen := make([]int, len(l.Vehicles))
	for i, v := range l.Vehicles {
		ahead := 0 // vehicles cannot pass each other, so this never changes
		for _, other := range l.Vehicles[1:] {
			if other.Down == v.Down && laneOf(other) == laneOf(v) && other.Offset() < v.Offset() {
				ahead++
			}
		}
		group := laneOf(v) % 2 * 2
		if !v.Down {
			group++
		}
		chosen[i] = (group + groups*(ahead+laneOf(v)/2)) % count
	}
	return chosen
}

// laneOf returns the number of the row or column that a vehicle slides in.
func laneOf(v anylot.Vehicle) int {
	if v.Down {
		return v.Col
	}
	return v.Row
}
