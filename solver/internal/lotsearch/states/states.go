// Package states searches the positions of a lot of any size, one move at a time.
//
// A [Yard] is what the positions of one lot share, and a [State] is one of them.
// The player is vehicle 0, and has won once it stands at the edge.
package states

import (
	"slices"

	"budge/game"
	"budge/game/anylot"
)

// A State holds each vehicle's offset: the number of squares before it in its lane.
type State [anylot.MaxVehicles]uint8

// A Slide takes a vehicle to an offset.
type Slide struct{ Vehicle, To uint8 }

// A Vehicle is what no move changes about one.
type Vehicle struct {
	// Lane is the vehicle's row, or [anylot.MaxSide] plus its column.
	Lane   uint8
	Length uint8
	// Min and Max enclose every offset that sliding can reach.
	Min, Max uint8
	// Behind and Ahead are its neighbours in its lane, or [Nobody].
	Behind, Ahead uint8

	word, shift, mask uint8 // where its offset, less Min, is in a key
}

const side = anylot.MaxSide

// Down reports whether the vehicle lies down a column.
func (v Vehicle) Down() bool { return v.Lane >= side }

// Across returns the vehicle's row or column: the square at which it meets any lane that crosses its own.
func (v Vehicle) Across() uint8 { return v.Lane % side }

// crossing returns the lane that crosses the vehicle's at a square.
func (v Vehicle) crossing(square uint8) uint8 { return (^v.Lane&side | square) % (2 * side) }

// body returns the squares of its lane under the vehicle.
func (v Vehicle) body(offset uint8) uint32 { return (1<<(v.Length&31) - 1) << (offset & 31) }

// lanes holds a set of squares twice: by rows, then by columns.
type lanes [2 * side]uint32

// A Yard is a lot's lanes, walls and exit.
type Yard struct {
	Vehicles []Vehicle
	Start    State
	Goal     uint8 // the player's offset at the exit

	lot   anylot.Lot
	walls lanes // with the square past the end of each lane
	words int   // in a key
}

// New returns the yard of a valid lot.
func New(l anylot.Lot) *Yard {
	y := &Yard{lot: l, Vehicles: make([]Vehicle, len(l.Vehicles))}
	for i, v := range l.Vehicles {
		y.Vehicles[i] = Vehicle{Lane: uint8(v.Row), Length: uint8(v.Length)}
		if v.Down {
			y.Vehicles[i].Lane = uint8(side + v.Col)
		}
		y.Start[i] = uint8(v.Offset())
	}
	y.Goal = uint8(l.Vehicles[0].Offset() + l.ToExit())
	for i := range side {
		y.walls[i], y.walls[side+i] = 1<<l.Cols, 1<<l.Rows
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		y.walls[row] |= 1 << col
		y.walls[side+col] |= 1 << row
	}
	y.findNeighbours()
	y.findReach()
	y.layOutKeys()
	return y
}

// StateOf returns the state of a lot that has this yard's lanes, walls and exit.
func (y *Yard) StateOf(l anylot.Lot) (s State, ok bool) {
	same := slices.EqualFunc(l.Vehicles, y.lot.Vehicles, func(a, b anylot.Vehicle) bool {
		a.Name = b.Name
		return a.Moved(b.Offset()-a.Offset()) == b
	})
	if !same || l.Rows != y.lot.Rows || l.Cols != y.lot.Cols || l.Exit != y.lot.Exit || l.Walls != y.lot.Walls {
		return s, false
	}
	for i, v := range y.Vehicles {
		s[i] = uint8(l.Vehicles[i].Offset())
		if s[i] < v.Min || s[i] > v.Max {
			return s, false
		}
	}
	return s, true
}

// Lot returns the lot in a state.
func (y *Yard) Lot(s State) anylot.Lot {
	l := y.lot
	l.Vehicles = slices.Clone(l.Vehicles)
	for i, v := range l.Vehicles {
		l.Vehicles[i] = v.Moved(int(s[i]) - v.Offset())
	}
	return l
}

// Moves returns the moves of a line that starts from s, or nil for a nil line.
func (y *Yard) Moves(s State, line []Slide) (moves []game.Move) {
	for _, slide := range line {
		v := y.lot.Vehicles[slide.Vehicle]
		from := int(s[slide.Vehicle])
		moves = append(moves, y.lot.Slide(v.Moved(from-v.Offset()), int(slide.To)-from))
		s[slide.Vehicle] = slide.To
	}
	return moves
}

// Slides returns the slides of legal moves from the start, or nil for no moves.
func (y *Yard) Slides(moves []game.Move) (line []Slide) {
	l := y.Lot(y.Start)
	for _, m := range moves {
		i, n := l.SlideOf(m)
		l.Vehicles[i] = l.Vehicles[i].Moved(n)
		line = append(line, Slide{uint8(i), uint8(l.Vehicles[i].Offset())})
	}
	return line
}
