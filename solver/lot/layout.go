// Package lot searches the lot: forwards for one shortest line, or backwards
// from every win for instant answers afterwards.
package lot

import (
	"math/bits"

	"budge/game"
	rules "budge/game/lot"
)

// A key is a position within a layout: three bits for each vehicle's offset in
// its row or column, the player's lowest. Eighteen vehicles need 54 bits.
type key = uint64

const (
	offsetBits = 3
	offsetMask = 1<<offsetBits - 1
	// maxMoves bounds a position's moves: four slides for each of 18 vehicles.
	maxMoves = 72
)

// A board is a set of squares, held twice so that every lane is six bits in a
// row: the first word row by row, and the second column by column.
type board [2]uint64

func boardOf(squares uint64) (b board) {
	for ; squares != 0; squares &= squares - 1 {
		cell := bits.TrailingZeros64(squares)
		b[0] |= 1 << cell
		b[1] |= 1 << (cell%rules.Side*rules.Side + cell/rules.Side)
	}
	return b
}

// A layout is what the positions of one level share: each vehicle's lane and
// length, and the walls.
type layout struct {
	vehicles []rules.Vehicle // each at offset zero
	lanes    []lane
	walls    board
	exit     key // the player's offset at the edge
}

// A lane is one vehicle's row or column.
type lane struct {
	squares     [8]board // under the vehicle, by its offset
	rooms       *[8][64]room
	word, shift uint8 // where the lane is in a board
	// The earlier vehicles in this lane, which can never be passed.
	ahead, behind []int
}

// A room is how far a vehicle can slide each way.
type room struct{ back, forth uint8 }

// rooms is indexed by a vehicle's length less 2, its offset, and the taken squares of its lane.
var rooms = func() (rooms [2][8][64]room) {
	for length := 2; length <= 3; length++ {
		for offset := range rules.Side - length + 1 {
			for taken := range uint(64) {
				rooms[length-2][offset][taken] = room{
					back:  uint8(offset - bits.Len(taken&(1<<offset-1))),
					forth: uint8(bits.TrailingZeros((taken | 1<<rules.Side) >> (offset + length))),
				}
			}
		}
	}
	return rooms
}()

func newLayout(p rules.Position) *layout {
	l := &layout{vehicles: p.Vehicles(), walls: boardOf(p.Walls())}
	l.lanes = make([]lane, len(l.vehicles))
	for i, v := range l.vehicles {
		lane := &l.lanes[i]
		for j, other := range l.vehicles[:i] {
			switch {
			case other.Down != v.Down || atLaneStart(other).First != atLaneStart(v).First:
			case other.First > v.First:
				lane.ahead = append(lane.ahead, j)
			default:
				lane.behind = append(lane.behind, j)
			}
		}
	}
	for i, v := range l.vehicles {
		v = atLaneStart(v)
		l.vehicles[i] = v
		lane := &l.lanes[i]
		lane.rooms, lane.shift = &rooms[v.Length-2], v.First
		if v.Down {
			lane.word, lane.shift = 1, v.First*rules.Side
		}
		for offset := range rules.Side - int(v.Length) + 1 {
			lane.squares[offset] = boardOf(v.Squares() << (offset * v.Stride()))
		}
	}
	l.exit = key(rules.Side - l.vehicles[0].Length)
	return l
}

// atLaneStart returns v at the start of its lane.
func atLaneStart(v rules.Vehicle) rules.Vehicle {
	v.First = uint8(v.Slide(-v.Offset()).To)
	return v
}

// keyOf returns the key of p, if p has this layout.
func (l *layout) keyOf(p rules.Position) (key, bool) {
	vehicles := p.Vehicles()
	if len(vehicles) != len(l.vehicles) || p.Walls() != l.walls[0] {
		return 0, false
	}
	var k key
	for i, v := range vehicles {
		if k |= key(v.Offset()) << (offsetBits * i); atLaneStart(v) != l.vehicles[i] || l.lanes[i].orderedOffsets(k)>>v.Offset()&1 == 0 {
			return 0, false
		}
	}
	return k, true
}

func offsetOf(k key, vehicle int) int { return int(k >> (offsetBits * vehicle) & offsetMask) }

// orderedOffsets returns, as bits, the offsets at which this vehicle has not passed an
// earlier vehicle of its lane.
func (l *lane) orderedOffsets(k key) uint64 {
	offsets := ^uint64(0)
	for _, other := range l.ahead {
		offsets &= 1<<offsetOf(k, other) - 1
	}
	for _, other := range l.behind {
		offsets &^= 1<<offsetOf(k, other) - 1
	}
	return offsets
}

func (l *layout) position(k key) rules.Position {
	vehicles := make([]rules.Vehicle, len(l.vehicles))
	for i, v := range l.vehicles {
		v.First = uint8(l.firstCell(k, i))
		vehicles[i] = v
	}
	p, _ := rules.New(vehicles, l.walls[0]) // sliding keeps a lot valid
	return p
}

func (l *layout) firstCell(k key, vehicle int) int {
	return l.vehicles[vehicle].Slide(offsetOf(k, vehicle)).To
}

// line returns the slides along a path of neighbouring positions, or nil if it is empty.
func (l *layout) line(path []key) (line []game.Move) {
	for i := 1; i < len(path); i++ {
		vehicle := mover(path[i-1], path[i])
		line = append(line, game.Move{From: l.firstCell(path[i-1], vehicle), To: l.firstCell(path[i], vehicle)})
	}
	return line
}

// driveOut is the one move of a car that starts at the edge.
func (l *layout) driveOut(k key) []game.Move {
	first := l.firstCell(k, 0)
	return []game.Move{{From: first, To: first + 1}}
}

func (l *layout) wins(k key) bool { return k&offsetMask == l.exit }

// mover returns the vehicle in which two neighbouring positions differ.
func mover(a, b key) int { return int(uint(bits.TrailingZeros64(a^b)) / offsetBits) }

// neighbours lists the positions one slide from k, leaving out the vehicles in skip.
func (l *layout) neighbours(k key, skip uint32, out *[maxMoves]key) []key {
	rows, columns := l.walls[0], l.walls[1]
	for i, rest := 0, k; i < len(l.lanes); i, rest = i+1, rest>>offsetBits {
		squares := &l.lanes[i].squares[rest&offsetMask]
		rows, columns = rows|squares[0], columns|squares[1]
	}
	// Each vehicle's room is packed as its offset is, so it adds straight to the key.
	var back, forth key
	taken := board{rows, columns}
	for todo := (1<<len(l.lanes) - 1) &^ skip; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros32(todo)
		lane, at := &l.lanes[i], uint(i*offsetBits)&63
		room := lane.rooms[k>>at&offsetMask][taken[lane.word&1]>>(lane.shift&63)&63]
		back, forth = back|key(room.back)<<at, forth|key(room.forth)<<at
	}
	const lowBits = (1<<(18*offsetBits) - 1) / offsetMask
	n := 0
	for ; back != 0; n++ {
		one := (back | back>>1 | back>>2) & lowBits
		one &= -one
		out[n], back = k-back&(one*offsetMask), back-one
	}
	for ; forth != 0; n++ {
		one := (forth | forth>>1 | forth>>2) & lowBits
		one &= -one
		out[n], forth = k+forth&(one*offsetMask), forth-one
	}
	return out[:n]
}
