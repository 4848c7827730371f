// Package lotsearch holds the state-space searches for a lot of any size: A*, exhaustive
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
package lotsearch

import (
	"math/bits"
	"slices"

	"budge/game"
	"budge/game/lot"
)

// A State holds each vehicle's offset: the number of squares before it in its lane.
type State [lot.MaxVehicles]uint8

// A Slide takes a vehicle to an offset.
type Slide struct{ Vehicle, To uint8 }

// Lanes holds a set of squares twice: by rows, then by columns.
type Lanes [2 * side]uint32

// A Space is a lot's state space: its vehicles' lanes, its walls, its start and its goal.
type Space struct {
	Vehicles []Vehicle
	Start    State
	Goal     uint8 // the player's offset at the exit

	lot   lot.Lot
	walls Lanes // with the square past the end of each lane
	words int   // in a key
}

// NewSpace returns the space of a valid lot.
func NewSpace(l lot.Lot) *Space {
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
func (sp *Space) StateOf(l lot.Lot) (s State, ok bool) {
	same := slices.EqualFunc(l.Vehicles, sp.lot.Vehicles, func(a, b lot.Vehicle) bool {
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
func (sp *Space) Lot(s State) lot.Lot {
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

// A Vehicle is the part of a vehicle that no move changes.
type Vehicle struct {
	// Lane is the vehicle's row, or [lot.MaxSide] plus its column.
	Lane   uint8
	Length uint8
	// Min and Max enclose every offset that sliding can reach.
	Min, Max uint8
	// Behind and Ahead are its neighbours in its lane, or [Nobody].
	Behind, Ahead uint8

	word, shift, mask uint8 // where its offset, less Min, is in a key
}

const side = lot.MaxSide

// Down reports whether the vehicle lies down a column.
func (v *Vehicle) Down() bool { return v.Lane >= side }

// Across returns the vehicle's row or column: the square at which it meets any lane that crosses its own.
func (v *Vehicle) Across() uint8 { return v.Lane % side }

// Crossing returns the lane that crosses the vehicle's at a square.
func (v *Vehicle) Crossing(square uint8) uint8 { return (^v.Lane&side | square) % (2 * side) }

// Body returns the squares of its lane under the vehicle.
func (v *Vehicle) Body(offset uint8) uint32 { return (1<<(v.Length&31) - 1) << (offset & 31) }

// Swept returns the squares of its lane that the vehicle is on during a slide, the first and last too.
func (v *Vehicle) Swept(from, to uint8) uint32 {
	return 1<<(max(from, to)+v.Length) - 1<<min(from, to)
}

// Touching returns, as bits, the offsets at which the vehicle is on any of some squares of its lane.
func (v *Vehicle) Touching(squares uint32) (offsets uint16) {
	for part := range v.Length {
		offsets |= uint16(squares >> part)
	}
	return offsets
}

// Shared returns the squares of the vehicle's lane that are among some squares of another's lane.
func (v *Vehicle) Shared(other *Vehicle, squares uint32) uint32 {
	switch {
	case v.Lane == other.Lane:
		return squares
	case v.Down() == other.Down():
		return 0
	}
	return squares >> v.Across() & 1 << other.Across()
}

// Room returns the first and last offsets to which the vehicle can slide, given the taken squares of its lane.
func (v *Vehicle) Room(lane uint32, offset uint8) (first, last uint8) {
	first = uint8(bits.Len32(lane & (1<<(offset&31) - 1)))
	last = offset + uint8(bits.TrailingZeros32(lane>>((offset+v.Length)&31)))
	return max(first, v.Min), min(last, v.Max)
}

// maxSlides is as many as a state can have.
const maxSlides = lot.MaxVehicles * (side - 2)

// Taken returns the squares under walls and vehicles.
func (sp *Space) Taken(s *State) Lanes {
	taken := sp.walls
	for i := range sp.Vehicles {
		taken.Flip(&sp.Vehicles[i], s[i])
	}
	return taken
}

// Flip adds the squares under a vehicle, or takes them out.
func (l *Lanes) Flip(v *Vehicle, offset uint8) {
	l[v.Lane%(2*side)] ^= v.Body(offset)
	for square := offset; square < offset+v.Length; square++ {
		l[v.Crossing(square)] ^= 1 << v.Across()
	}
}

// AllVehicles returns the set of all vehicles, as bits.
func (sp *Space) AllVehicles() uint64 { return 1<<len(sp.Vehicles) - 1 }

// neighbours calls visit for each state that one of some vehicles can slide to.
func (sp *Space) neighbours(k key, vehicles uint64, visit func(next key, slide Slide)) {
	var s State
	sp.unpack(k, &s)
	taken := sp.Taken(&s)
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		i := uint8(bits.TrailingZeros64(vehicles))
		v := &sp.Vehicles[i]
		first, last := v.Room(taken[v.Lane], s[i])
		for to := first; to <= last; to++ {
			if to != s[i] {
				visit(k.moved(v, s[i], to), Slide{i, to})
			}
		}
	}
}

func (sp *Space) wins(k key) bool {
	player := &sp.Vehicles[0]
	return player.Min+uint8(k.a)&player.mask == sp.Goal
}

// Bounds is what a search has found out about the start of a [Space].
type Bounds struct {
	AtLeast int
	Line    []Slide // a winning line, or nil
	Trapped bool
}

// Exact reports whether there is nothing left to find.
func (f Bounds) Exact() bool { return f.Trapped || f.Line != nil && len(f.Line) == f.AtLeast }

func (sp *Space) findNeighbours() {
	for i := range sp.Vehicles {
		v := &sp.Vehicles[i]
		v.Behind, v.Ahead = Nobody, Nobody
		for j, other := range sp.Vehicles {
			switch at := sp.Start[j]; {
			case other.Lane != v.Lane:
			case at < sp.Start[i] && (v.Behind == Nobody || at > sp.Start[v.Behind]):
				v.Behind = uint8(j)
			case at > sp.Start[i] && (v.Ahead == Nobody || at < sp.Start[v.Ahead]):
				v.Ahead = uint8(j)
			}
		}
	}
}

// findReach sets each vehicle's Min and Max, by a fixpoint. A range grows onto the next
// square if that can ever be free: it has no wall, and the vehicle that starts on it has
// the range to get off.
func (sp *Space) findReach() {
	for i := range sp.Vehicles {
		sp.Vehicles[i].Min, sp.Vehicles[i].Max = sp.Start[i], sp.Start[i]
	}
	var on owners
	on.fill(sp, &sp.Start)
	for grown := true; grown; {
		grown = false
		for i := range sp.Vehicles {
			v := &sp.Vehicles[i]
			for v.Min > 0 && sp.canEnter(&on, i, v.Min-1) {
				v.Min--
				grown = true
			}
			for sp.canEnter(&on, i, v.Max+v.Length) {
				v.Max++
				grown = true
			}
		}
	}
}

func (sp *Space) canEnter(on *owners, vehicle int, square uint8) bool {
	v := sp.Vehicles[vehicle]
	if sp.walls[v.Lane]>>square&1 != 0 {
		return false
	}
	if v.Ahead != Nobody && sp.Vehicles[v.Ahead].Max <= square {
		return false
	}
	if v.Behind != Nobody && sp.Vehicles[v.Behind].Min+sp.Vehicles[v.Behind].Length > square {
		return false
	}
	owner := on[v.Lane][square]
	if owner == Nobody {
		return true
	}
	other := sp.Vehicles[owner]
	return other.Lane == v.Lane || other.Min+other.Length <= v.Across() || other.Max > v.Across()
}

// owners says which vehicle is on each square, by rows and then by columns.
type owners [2 * side][side]uint8

// Nobody stands for no vehicle.
const Nobody = 0xff

var vacant = func() (on owners) {
	for lane := range on {
		for square := range on[lane] {
			on[lane][square] = Nobody
		}
	}
	return on
}()

func (on *owners) fill(sp *Space, s *State) {
	*on = vacant
	for i, v := range sp.Vehicles {
		for square := s[i]; square < s[i]+v.Length; square++ {
			on[v.Lane%(2*side)][square%side] = uint8(i)
			on[v.Crossing(square)][v.Across()] = uint8(i)
		}
	}
}
