package states

import (
	"math/bits"

	"budge/game/anylot"
)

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

// Room returns the first and last offsets to which the vehicle can slide.
func (v *Vehicle) Room(taken *Lanes, offset uint8) (first, last uint8) {
	return v.RoomIn(taken[v.Lane%(2*side)], offset)
}

// RoomIn is [Vehicle.Room], given only the taken squares of the vehicle's own lane.
func (v *Vehicle) RoomIn(lane uint32, offset uint8) (first, last uint8) {
	first = uint8(bits.Len32(lane & (1<<(offset&31) - 1)))
	last = offset + uint8(bits.TrailingZeros32(lane>>((offset+v.Length)&31)))
	return max(first, v.Min), min(last, v.Max)
}
