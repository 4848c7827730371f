package lotgen

import (
	"math/rand/v2"

	"budge/game/anylot"
)

// scaffold returns the lot that annealing starts from. The player stands in an empty rectangle of
// at most open squares, beside the exit. Every lane outside the rectangle is full, so nothing
// there can move until a change removes a vehicle:
//
//	aaabb
//	cxx..
//	c....
//	ddeee
func scaffold(rows, cols, open int, r *rand.Rand) anylot.Lot {
	height, width := rows, cols
	for height*width > open {
		if height > width {
			height--
		} else {
			width--
		}
	}
	top, left := r.IntN(rows-height+1), cols-width
	l := anylot.Lot{Rows: rows, Cols: cols, Vehicles: []anylot.Vehicle{{Row: top + height/2 - r.IntN(2), Col: left, Length: 2}}}
	shortest := 2 + (rows-height+left)/3 // more lanes get longer vehicles, or there would be too many
	fill := func(v anylot.Vehicle, squares int) {
		for squares > 0 {
			v.Length = shortest + r.IntN(2)
			if squares-v.Length < 2 {
				v.Length = squares
			}
			l.Vehicles = append(l.Vehicles, v)
			v, squares = v.Moved(v.Length), squares-v.Length
		}
	}
	for row := range rows {
		if row < top || row >= top+height {
			fill(anylot.Vehicle{Row: row}, cols)
		}
	}
	for col := range left {
		fill(anylot.Vehicle{Row: top, Col: col, Down: true}, height)
	}
	return l.Standard()
}
