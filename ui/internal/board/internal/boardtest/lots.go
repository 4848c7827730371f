package boardtest

import (
	"math/rand/v2"
	"testing"

	"budge/game"
	"budge/game/anylot"
)

// CrowdedLot returns a lot with as many vehicles as fit, a wall, and the exit on any side.
func CrowdedLot(tb testing.TB, r *rand.Rand, rows, cols int) game.Position {
	tb.Helper()
	l := anylot.Lot{Rows: rows, Cols: cols, Exit: anylot.Exit(r.IntN(4))}
	l.Vehicles = []anylot.Vehicle{{Name: "x", Row: r.IntN(rows - 1), Col: r.IntN(cols - 1), Length: 2, Down: l.Exit.Vertical()}}
	l.Walls = l.Walls.With(rows*cols - 1)
	for tries := 0; tries < rows*cols && len(l.Vehicles) < anylot.MaxVehicles; tries++ {
		v := anylot.Vehicle{
			Name: anylot.Letter(len(l.Vehicles)), Row: r.IntN(rows), Col: r.IntN(cols), Length: 2 + r.IntN(7)/2*r.IntN(2), Down: r.IntN(2) == 0,
		}
		if l.Fits(v) && !l.Squares(v).Meets(l.Taken()) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	return PositionOf(tb, l)
}

// PositionOf returns the position of a lot, which must be valid.
func PositionOf(tb testing.TB, l anylot.Lot) game.Position {
	tb.Helper()
	p, err := l.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// NamedLot returns a lot with a vehicle in each row, under some names.
func NamedLot(tb testing.TB, names ...string) game.Position {
	tb.Helper()
	l := anylot.Lot{Rows: max(len(names), anylot.MinSide), Cols: 7}
	for row, name := range names {
		l.Vehicles = append(l.Vehicles, anylot.Vehicle{Name: name, Row: row, Col: 1, Length: 2})
	}
	return PositionOf(tb, l)
}
