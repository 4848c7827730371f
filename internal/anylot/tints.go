package anylot

import "budge/game/lot"

// Tints chooses one of some colours for each vehicle but the player's, so that
// every picture of a lot agrees. No move changes the choice.
func (l Lot) Tints(count int) []int {
	if len(l.Vehicles) > count+1 && l.Rows*l.Cols > lot.Cells {
		return l.tintsByLane(count)
	}
	return l.tintsByName(count)
}

// tintsByName gives a letter the same colour in every lot, unless that is taken while another is free.
func (l Lot) tintsByName(count int) []int {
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

// tintsByLane is for lots with more vehicles than colours. Two vehicles that
// could ever touch get different ones, as long as there are eight.
func (l Lot) tintsByLane(count int) []int {
	const groups = 4 // odd and even columns, odd and even rows
	chosen := make([]int, len(l.Vehicles))
	for i, v := range l.Vehicles {
		ahead := 0 // vehicles cannot pass each other, so this never changes
		for _, other := range l.Vehicles[1:] {
			if other.Down == v.Down && other.lane() == v.lane() && other.Offset() < v.Offset() {
				ahead++
			}
		}
		group := v.lane() % 2 * 2
		if !v.Down {
			group++
		}
		chosen[i] = (group + groups*(ahead+v.lane()/2)) % count
	}
	return chosen
}

func (v Vehicle) lane() int {
	if v.Down {
		return v.Col
	}
	return v.Row
}
