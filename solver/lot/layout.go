// Package lot searches the lot: forwards for one shortest line, or through
// every reachable position for instant answers afterwards.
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
	// stride is the width of a bitboard. The two spare columns are never free,
	// so a shift cannot wrap from one row into the next.
	stride = 8
	// maxMoves bounds a position's moves: four slides for each of 18 vehicles.
	maxMoves = 72
)

// A layout is what the positions of one level share: each vehicle's lane and
// length, and the walls.
type layout struct {
	vehicles []rules.Vehicle // each at offset zero
	walls    uint64          // as the rules number them
	open     uint64          // the squares without a wall, as a bitboard
	places   [][8]place      // by vehicle and offset
	exit     key             // the player's offset at the edge
}

// A place is a vehicle at one offset.
type place struct {
	across, down uint64 // its squares, in the board for its direction
	first, last  uint8  // the bits of its two ends
}

func bit(cell int) int { return cell/rules.Side*stride + cell%rules.Side }

func newLayout(p rules.Position) *layout {
	l := &layout{vehicles: p.Vehicles(), walls: p.Walls()}
	for cell := range rules.Cells {
		l.open |= (^l.walls >> cell & 1) << bit(cell)
	}
	l.places = make([][8]place, len(l.vehicles))
	for i, v := range l.vehicles {
		v = parked(v)
		l.vehicles[i] = v
		for offset := range rules.Side - int(v.Length) + 1 {
			at := &l.places[i][offset]
			at.first = uint8(bit(v.Slide(offset).To))
			for n := range int(v.Length) {
				at.last = uint8(bit(v.Slide(offset + n).To))
				at.across |= 1 << at.last
			}
			if v.Down {
				at.across, at.down = 0, at.across
			}
		}
	}
	l.exit = key(rules.Side - l.vehicles[0].Length)
	return l
}

// parked returns v at the start of its lane.
func parked(v rules.Vehicle) rules.Vehicle {
	v.First = uint8(v.Slide(-v.Offset()).To)
	return v
}

// keyOf returns the key of p, if p has this layout.
func (l *layout) keyOf(p rules.Position) (key, bool) {
	vehicles := p.Vehicles()
	if len(vehicles) != len(l.vehicles) || p.Walls() != l.walls {
		return 0, false
	}
	var k key
	for i, v := range vehicles {
		if parked(v) != l.vehicles[i] {
			return 0, false
		}
		k |= key(v.Offset()) << (offsetBits * i)
	}
	return k, true
}

func (l *layout) position(k key) (rules.Position, error) {
	vehicles := make([]rules.Vehicle, len(l.vehicles))
	for i, v := range l.vehicles {
		v.First = uint8(l.firstCell(k, i))
		vehicles[i] = v
	}
	return rules.New(vehicles, l.walls)
}

func (l *layout) firstCell(k key, vehicle int) int {
	return l.vehicles[vehicle].Slide(int(k >> (offsetBits * vehicle) & offsetMask)).To
}

// move returns the slide between two neighbouring positions.
func (l *layout) move(from, to key) game.Move {
	vehicle := bits.TrailingZeros64(from^to) / offsetBits
	return game.Move{From: l.firstCell(from, vehicle), To: l.firstCell(to, vehicle)}
}

// driveOut is the one move of a car that starts at the edge.
func (l *layout) driveOut(k key) []game.Move {
	first := l.firstCell(k, 0)
	return []game.Move{{From: first, To: first + 1}}
}

func (l *layout) wins(k key) bool { return k&offsetMask == l.exit }

// neighbours lists the positions one slide of at most reach squares from k.
// It tests all vehicles at once: a square of a vehicle that has a free square
// beside it in its lane is an end that can move.
func (l *layout) neighbours(k key, reach int, out *[maxMoves]key) []key {
	var across, down uint64
	var shift [64]uint8 // for the end of a vehicle, where its offset is in the key
	for i, rest := 0, k; i < len(l.places); i, rest = i+1, rest>>offsetBits {
		at := &l.places[i][rest&offsetMask]
		across |= at.across
		down |= at.down
		shift[at.first&63], shift[at.last&63] = uint8(offsetBits*i), uint8(offsetBits*i)
	}
	free := l.open &^ (across | down)
	right, left, lower, upper := across, across, down, down
	n := 0
	for by := key(1); by <= key(reach); by++ {
		right &= free >> (by & 63)
		left &= free << (by & 63)
		lower &= free >> (by * stride & 63)
		upper &= free << (by * stride & 63)
		for ends := right | lower; ends != 0; ends &= ends - 1 {
			out[n] = k + by<<(shift[bits.TrailingZeros64(ends)&63]&63)
			n++
		}
		for ends := left | upper; ends != 0; ends &= ends - 1 {
			out[n] = k - by<<(shift[bits.TrailingZeros64(ends)&63]&63)
			n++
		}
	}
	return out[:n]
}

// anyLength is the reach that allows every slide.
const anyLength = rules.Side - 2
