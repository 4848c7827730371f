package anylot

import (
	"fmt"
	"slices"

	"budge/game"
)

// What a grid holds where there is no vehicle.
const (
	Empty = "."
	Wall  = "#"
)

// FromGrid finds the vehicles and walls in rows of names, in reading order.
// [Lot.WithPlayer] then says which is the player's.
func FromGrid(grid [][]string) (Lot, error) {
	l := Lot{Rows: len(grid)}
	if l.Rows > 0 {
		l.Cols = len(grid[0])
	}
	if err := CheckSize(l.Rows, l.Cols); err != nil {
		return Lot{}, err
	}
	for row, squares := range grid {
		if len(squares) != l.Cols {
			return Lot{}, game.FaultAt(l.Cell(row, 0), fmt.Sprintf("row %d has %d squares, but the first has %d", row+1, len(squares), l.Cols))
		}
		for col, name := range squares {
			if err := l.addSquare(name, row, col); err != nil {
				return Lot{}, err
			}
		}
	}
	for _, v := range l.Vehicles {
		if v.Length == 1 {
			return Lot{}, game.FaultAt(l.First(v), fmt.Sprintf("vehicle %.20s has only one square: a vehicle has 2 or more, and a wall is #", v.Name))
		}
	}
	return l, nil
}

// addSquare takes the squares in reading order, so each must lengthen its vehicle at the far end.
func (l *Lot) addSquare(name string, row, col int) error {
	i := slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return v.Name == name })
	switch {
	case name == Empty:
	case name == Wall:
		l.Walls = l.Walls.With(l.Cell(row, col))
	case i < 0:
		l.Vehicles = append(l.Vehicles, Vehicle{Name: name, Row: row, Col: col, Length: 1})
	default:
		v := &l.Vehicles[i]
		if v.Length == 1 {
			v.Down = row != v.Row
		}
		v.Length++
		if !v.Covers(row, col) {
			return game.FaultAt(l.Cell(row, col),
				fmt.Sprintf("vehicle %.20s is not straight: its squares must lie side by side in one row or column", name))
		}
	}
	return nil
}

// WithPlayer returns the lot with a named vehicle as the player's.
func (l Lot) WithPlayer(name string) (Lot, error) {
	i := l.Named(name)
	if i < 0 {
		return l, fmt.Errorf("there is no vehicle %.20s", name)
	}
	l.Vehicles = slices.Concat(l.Vehicles[i:i+1], l.Vehicles[:i], l.Vehicles[i+1:])
	return l, nil
}
