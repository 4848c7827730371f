package testkit

import (
	"math/rand/v2"

	"budge/game/anylot"
)

// AnyLot returns a crowded lot with sides of up to some squares, and the exit
// on any side. It may have walls and long vehicles, and is often trapped.
func AnyLot(r *rand.Rand, side int) anylot.Lot {
	l := anylot.Lot{Rows: anylot.MinSide + r.IntN(side-anylot.MinSide+1), Cols: max(side-r.IntN(2), anylot.MinSide)}
	player := anylot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols - 2), Length: 2}
	l.Vehicles = []anylot.Vehicle{player}
	if cell := r.IntN(3 * l.Rows * l.Cols); cell < l.Rows*l.Cols && cell/l.Cols != player.Row {
		l.Walls = l.Walls.With(cell)
	}
	free := l.Rows*l.Cols*(20+r.IntN(15))/100 + 2
	for tries, taken := 0, player.Length; taken < l.Rows*l.Cols-free && tries < 500 && len(l.Vehicles) < anylot.MaxVehicles; tries++ {
		v := anylot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(3)/2 + r.IntN(12)/11, Down: r.IntN(2) == 0}
		blocks := !v.Down && v.Row == player.Row && v.Col > player.Col
		if l.Fits(v) && !blocks && !l.Taken().Meets(l.Squares(v)) {
			l.Vehicles, taken = append(l.Vehicles, v), taken+v.Length
		}
	}
	for range r.IntN(4) {
		l = l.Turned()
	}
	return l.Standard()
}
