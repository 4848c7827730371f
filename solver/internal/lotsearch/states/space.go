// Package states holds the state-space searches for a lot of any size: A*, exhaustive
// enumeration, and a reachability analysis of pairs of vehicles. The other searches
// build on its types.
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

// Lanes holds a set of squares twice: by rows, then by columns.
type Lanes [2 * side]uint32

// A Space is a lot's state space: its vehicles' lanes, its walls, its start and its goal.
type Space struct {
	Vehicles []Vehicle
	Start    State
	Goal     uint8 // the player's offset at the exit

	lot   anylot.Lot
	walls Lanes // with the square past the end of each lane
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

// Project returns the space with only some vehicles, given as bits, which must
// include the player. They keep their order and their ranges. The result can be
// searched, but not turned back into a lot.
func (sp *Space) Project(vehicles uint64) *Space {
	projected := &Space{Goal: sp.Goal, walls: sp.walls}
	for i, v := range sp.Vehicles {
		if vehicles>>i&1 != 0 {
			projected.Start[len(projected.Vehicles)] = sp.Start[i]
			projected.Vehicles = append(projected.Vehicles, v)
		}
	}
	projected.findNeighbours()
	projected.layOutKeys()
	return projected
}

// After returns the state at the end of a line from the start.
func (sp *Space) After(line []Slide) State {
	s := sp.Start
	for _, slide := range line {
		s[slide.Vehicle] = slide.To
	}
	return s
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
