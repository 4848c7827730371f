// Package states holds the state-space searches for a lot of any size: A*, novelty search,
// exhaustive enumeration, and a reachability analysis of pairs of vehicles.
//
// A vehicle's lane is its row or column, and its offset is the number of squares before it
// in that lane. Here a has offset 1, and b has offset 4:
//
//	. a a . b b b
//
// A [State] is the offsets of all the vehicles, and a [Space] is what the states of one
// lot share. The player is vehicle 0, and has won once it stands at the exit.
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

// A Vehicle is the part of a vehicle that no move changes.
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

// A Space is a lot's state space: its vehicles' lanes, its walls, its start and its goal.
type Space struct {
	Vehicles []Vehicle
	Start    State
	Goal     uint8 // the player's offset at the exit

	lot   anylot.Lot
	walls lanes // with the square past the end of each lane
	words int   // in a key
}

// New returns the space of a valid lot.
func New(l anylot.Lot) *Space {
	sp := &Space{lot: l, Vehicles: make([]Vehicle, len(l.Vehicles))}
	for i, v := range l.Vehicles {
		sp.Vehicles[i] = Vehicle{Lane: uint8(v.Row), Length: uint8(v.Length)}
		if v.Down {
			sp.Vehicles[i].Lane = uint8(side + v.Col)
		}
		sp.Start[i] = uint8(v.Offset())
	}
	sp.Goal = uint8(l.Vehicles[0].Offset() + l.ToExit())
	for i := range side {
		sp.walls[i], sp.walls[side+i] = 1<<l.Cols, 1<<l.Rows
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		sp.walls[row] |= 1 << col
		sp.walls[side+col] |= 1 << row
	}
	sp.findNeighbours()
	sp.findReach()
	sp.layOutKeys()
	return sp
}

// StateOf returns the state of a lot that has this space's lanes, walls and exit.
func (sp *Space) StateOf(l anylot.Lot) (s State, ok bool) {
	same := slices.EqualFunc(l.Vehicles, sp.lot.Vehicles, func(a, b anylot.Vehicle) bool {
		a.Name = b.Name
		return a.Moved(b.Offset()-a.Offset()) == b
	})
	if !same || l.Rows != sp.lot.Rows || l.Cols != sp.lot.Cols || l.Exit != sp.lot.Exit || l.Walls != sp.lot.Walls {
		return s, false
	}
	for i, v := range sp.Vehicles {
		s[i] = uint8(l.Vehicles[i].Offset())
		if s[i] < v.Min || s[i] > v.Max {
			return s, false
		}
	}
	return s, true
}

// Lot returns the lot in a state.
func (sp *Space) Lot(s State) anylot.Lot {
	l := sp.lot
	l.Vehicles = slices.Clone(l.Vehicles)
	for i, v := range l.Vehicles {
		l.Vehicles[i] = v.Moved(int(s[i]) - v.Offset())
	}
	return l
}

// Moves returns the moves of a line that starts from s, or nil for a nil line.
func (sp *Space) Moves(s State, line []Slide) (moves []game.Move) {
	for _, slide := range line {
		v := sp.lot.Vehicles[slide.Vehicle]
		from := int(s[slide.Vehicle])
		moves = append(moves, sp.lot.Slide(v.Moved(from-v.Offset()), int(slide.To)-from))
		s[slide.Vehicle] = slide.To
	}
	return moves
}

// Slides returns the slides of legal moves from the start, or nil for no moves.
func (sp *Space) Slides(moves []game.Move) (line []Slide) {
	l := sp.Lot(sp.Start)
	for _, m := range moves {
		i, n := l.SlideOf(m)
		l.Vehicles[i] = l.Vehicles[i].Moved(n)
		line = append(line, Slide{uint8(i), uint8(l.Vehicles[i].Offset())})
	}
	return line
}
