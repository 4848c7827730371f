package lotsearch

import (
	"math/bits"

	"budge/game"
	rules "budge/game/lot"
)

// A classicKey is a position within a layout: three bits for each vehicle's offset in
// its row or column, the player's lowest. Eighteen vehicles need 54 bits.
type classicKey = uint64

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
	start rules.Position // any of its positions
	lot   rules.Lot      // with each vehicle at offset zero
	lanes []lane
	walls board
	exit  classicKey // the player's offset at the edge
}

// A lane is one vehicle's row or column.
type lane struct {
	squares     [8]board // under the vehicle, by its offset
	rooms       *[8][64]room
	length      int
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
	l := &layout{start: p, lot: rules.Of(p)}
	vehicles := l.lot.Vehicles
	l.walls, l.lanes, l.exit = boardOf(l.lot.Walls[0]), make([]lane, len(vehicles)), classicKey(rules.Side-vehicles[0].Length)
	for i, v := range vehicles {
		v = v.Moved(-v.Offset())
		vehicles[i] = v
		lane := &l.lanes[i]
		lane.length, lane.rooms, lane.shift = v.Length, &rooms[v.Length-2], uint8(v.Row*rules.Side)
		if v.Down {
			lane.word, lane.shift = 1, uint8(v.Col*rules.Side)
		}
		for offset := range rules.Side - v.Length + 1 {
			lane.squares[offset] = boardOf(l.lot.Squares(v.Moved(offset))[0])
		}
		for j, other := range l.lanes[:i] {
			switch {
			case other.word != lane.word || other.shift != lane.shift:
			case p.Offset(j) > p.Offset(i):
				lane.ahead = append(lane.ahead, j)
			default:
				lane.behind = append(lane.behind, j)
			}
		}
	}
	return l
}

// keyOf returns the key of p, if p has this layout.
func (l *layout) keyOf(p rules.Position) (k classicKey, ok bool) {
	if !p.SameLayout(l.start) {
		return 0, false
	}
	for i := range l.lanes {
		k |= classicKey(p.Offset(i)) << (offsetBits * i)
		if l.lanes[i].orderedOffsets(k)>>p.Offset(i)&1 == 0 {
			return 0, false
		}
	}
	return k, true
}

func offsetOf(k classicKey, vehicle int) int { return int(k >> (offsetBits * vehicle) & offsetMask) }

// orderedOffsets returns, as bits, the offsets at which this vehicle has not passed an
// earlier vehicle of its lane.
func (l *lane) orderedOffsets(k classicKey) uint64 {
	offsets := ^uint64(0)
	for _, other := range l.ahead {
		offsets &= 1<<offsetOf(k, other) - 1
	}
	for _, other := range l.behind {
		offsets &^= 1<<offsetOf(k, other) - 1
	}
	return offsets
}

func (l *layout) position(k classicKey) rules.Position {
	var offsets [rules.MaxVehicles]uint8
	for i := range l.lanes {
		offsets[i] = uint8(offsetOf(k, i))
	}
	return l.start.WithOffsets(offsets)
}

func (l *layout) firstCell(k classicKey, vehicle int) int {
	return l.lot.First(l.lot.Vehicles[vehicle].Moved(offsetOf(k, vehicle)))
}

// line returns the slides along a path of neighbouring positions, or nil if it is empty.
func (l *layout) line(path []classicKey) (line []game.Move) {
	for i := 1; i < len(path); i++ {
		vehicle := mover(path[i-1], path[i])
		line = append(line, game.Move{From: l.firstCell(path[i-1], vehicle), To: l.firstCell(path[i], vehicle)})
	}
	return line
}

// driveOut is the one move of a car that starts at the edge.
func (l *layout) driveOut(k classicKey) []game.Move {
	first := l.firstCell(k, 0)
	return []game.Move{{From: first, To: first + 1}}
}

func (l *layout) wins(k classicKey) bool { return k&offsetMask == l.exit }

// mover returns the vehicle in which two neighbouring positions differ.
func mover(a, b classicKey) int { return int(uint(bits.TrailingZeros64(a^b)) / offsetBits) }

// neighbours lists the positions one slide from k, leaving out the vehicles in skip.
func (l *layout) neighbours(k classicKey, skip uint32, out *[maxMoves]classicKey) []classicKey {
	rows, columns := l.walls[0], l.walls[1]
	for i, rest := 0, k; i < len(l.lanes); i, rest = i+1, rest>>offsetBits {
		squares := &l.lanes[i].squares[rest&offsetMask]
		rows, columns = rows|squares[0], columns|squares[1]
	}
	// Each vehicle's room is packed as its offset is, so it adds straight to the key.
	var back, forth classicKey
	taken := board{rows, columns}
	for todo := (1<<len(l.lanes) - 1) &^ skip; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros32(todo)
		lane, at := &l.lanes[i], uint(i*offsetBits)&63
		room := lane.rooms[k>>at&offsetMask][taken[lane.word&1]>>(lane.shift&63)&63]
		back, forth = back|classicKey(room.back)<<at, forth|classicKey(room.forth)<<at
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
