package lotsearch

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"budge/game"
	"budge/game/lot"
	"budge/internal/parallel"
)

// sets spares a run over many levels from growing a new table for each.
var sets = sync.Pool{New: func() any { return new(set) }}

// ShortestClassic returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It is a breadth-first search that stops at the first win.
func ShortestClassic(ctx context.Context, p lot.Position) ([]game.Move, error) {
	l := newLayout(p)
	start, _ := l.keyOf(p)
	seen := sets.Get().(*set)
	defer sets.Put(seen)
	seen.reset(entry{key: start, parent: noParent})
	var path []classicKey
	err := seen.breadthFirst(ctx, l, func(layer []entry) bool {
		i := slices.IndexFunc(layer, func(e entry) bool { return l.wins(e.key) })
		if i >= 0 {
			path = seen.pathToRoot(layer[i])
		}
		return i >= 0
	})
	slices.Reverse(path)
	return l.line(path), err
}

// A ClassicGraph holds an optimal line from every arrangement of one lot: every way of placing
// its vehicles in their lanes, in the same order. It is built by retrograde analysis, a
// breadth-first search backwards from all the wins. It is safe for concurrent use.
type ClassicGraph struct {
	layout *layout
	// solvable is in order of distance, and each position is linked to one a move closer.
	solvable set
	layers   []int // where each distance ends in solvable
}

// ExploreClassic lists the winning arrangements of p, and searches out from them all.
// Every slide can be reversed, so that finds the shortest ways to them. If limit
// is positive, it gives up beyond that many positions.
func ExploreClassic(ctx context.Context, p lot.Position, limit int) (*ClassicGraph, error) {
	g := &ClassicGraph{layout: newLayout(p)}
	seen := &g.solvable
	seen.reset(g.layout.allWins()...)
	tooLarge := false
	err := seen.breadthFirst(ctx, g.layout, func([]entry) bool {
		g.layers, tooLarge = append(g.layers, len(seen.entries)), limit > 0 && len(seen.entries) > limit
		return tooLarge
	})
	if tooLarge {
		err = ErrTooLarge
	}
	return g, err
}

// allWins lists the arrangements with the player at the edge.
func (l *layout) allWins() []entry {
	var wins []entry
	var place func(vehicle int, k classicKey, rows, columns uint64)
	place = func(vehicle int, k classicKey, rows, columns uint64) {
		lane := &l.lanes[vehicle]
		free := ^board{rows, columns}[lane.word&1] >> lane.shift & (1<<lot.Side - 1)
		offsets := free & (free >> 1) & (free >> (lane.length - 1)) & lane.orderedOffsets(k)
		if vehicle == 0 {
			offsets &= 1 << l.exit
		}
		for ; offsets != 0; offsets &= offsets - 1 {
			offset := bits.TrailingZeros64(offsets) & offsetMask
			if next := k | classicKey(offset)<<(offsetBits*vehicle); vehicle+1 < len(l.lanes) {
				place(vehicle+1, next, rows|lane.squares[offset][0], columns|lane.squares[offset][1])
			} else {
				// Only the player's own slides lead away from the wins.
				wins = append(wins, entry{key: next, parent: noParent, expanded: ^uint32(1)})
			}
		}
	}
	place(0, 0, l.walls[0], l.walls[1])
	return wins
}

// Line returns an optimal line from p, which must not be won, or nil if the
// player is trapped. It reports false if p is not an arrangement of this lot.
func (g *ClassicGraph) Line(p lot.Position) ([]game.Move, bool) {
	k, ok := g.layout.keyOf(p)
	if !ok || *g.solvable.slot(k) == 0 {
		return nil, ok
	}
	return g.layout.line(g.solvable.pathToRoot(g.solvable.entries[*g.solvable.slot(k)-1])), true
}

// Depth returns the number of moves that the hardest arrangement needs, or 0 if
// none can be won.
func (g *ClassicGraph) Depth() int {
	if len(g.layers) == 1 {
		return 1 // a car at the edge still has to drive out
	}
	return max(len(g.layers)-1, 0)
}

// Needing returns the arrangements that need exactly the given number of moves,
// in an order that does not depend on the order of the search.
func (g *ClassicGraph) Needing(moves int) []lot.Position {
	if moves < 1 || moves > g.Depth() {
		return nil
	}
	from := g.layers[moves-1]
	if moves == 1 {
		from = 0
	}
	var keys []classicKey
	for _, e := range g.solvable.entries[from:g.layers[min(moves, len(g.layers)-1)]] {
		keys = append(keys, e.key)
	}
	slices.Sort(keys)
	positions := make([]lot.Position, len(keys))
	for i, k := range keys {
		positions[i] = g.layout.position(k)
	}
	return positions
}

// A set holds positions in the order that a breadth-first search found them, so it is both
// the search's visited set and its queue.
type set struct {
	entries []entry
	slots   []uint32 // an open-addressed hash table of indexes, plus one
	shift   uint
	buffer  [batch * maxMoves]classicKey
	touched uint32 // keeps the compiler from dropping the reads in expand
}

type entry struct {
	key    classicKey
	parent int32 // the index of the position that the search came from
	// expanded holds, as bits, the vehicles whose slides from here need not be tried. The
	// positions that differ only in one vehicle's offset are all neighbours of each other, so
	// trying its slides from one of them finds them all. That saves two lookups in three.
	expanded uint32
}

const noParent = -1

// reset leaves only the given entries in the set, keeping its memory.
func (s *set) reset(starts ...entry) {
	s.entries = append(s.entries[:0], starts...)
	s.rehash(max(1<<12, 16<<bits.Len(uint(len(starts))))) // about one position in six is a win
}

func (s *set) rehash(size int) {
	s.slots = append(s.slots[:0], make([]uint32, size)...)
	s.entries = slices.Grow(s.entries, size/2+batch*maxMoves-len(s.entries))
	s.shift = uint(64 - bits.TrailingZeros(uint(size)))
	for i, e := range s.entries {
		*s.slot(e.key) = uint32(i + 1)
	}
}

func (s *set) firstSlot(k classicKey) uint64 { return k * 0x9e3779b97f4a7c15 >> (s.shift & 63) }

// slot returns where k is, or where it would go.
func (s *set) slot(k classicKey) *uint32 {
	for i := s.firstSlot(k); ; i = (i + 1) & uint64(len(s.slots)-1) {
		if slot := &s.slots[i]; *slot == 0 || s.entries[*slot-1].key == k {
			return slot
		}
	}
}

// batch is the most entries that are expanded together.
const batch = 16

// expand adds the neighbours of some entries, from first up to at most end, and
// returns the index of the first that it left.
func (s *set) expand(l *layout, first, end int) int {
	if 2*len(s.entries) > len(s.slots) {
		s.rehash(4 * len(s.slots))
	}
	var found [batch][]classicKey
	from, n := s.entries[first:min(end, first+batch)], 0
	for i, e := range from {
		found[i] = l.neighbours(e.key, e.expanded, (*[maxMoves]classicKey)(s.buffer[n:]))
		n += len(found[i])
	}
	// Prefetch: reading all the slots first, with no branch on what is there, lets the cache
	// misses overlap.
	var touched uint32
	for _, k := range s.buffer[:n] {
		touched += s.slots[s.firstSlot(k)]
	}
	s.touched = touched
	for i, e := range from {
		for _, k := range found[i] {
			if slot, expanded := s.slot(k), uint32(1)<<(mover(e.key, k)&31); *slot != 0 {
				s.entries[*slot-1].expanded |= expanded
			} else {
				s.entries = append(s.entries, entry{k, int32(first + i), expanded})
				*slot = uint32(len(s.entries))
			}
		}
	}
	return first + len(from)
}

// breadthFirst expands the entries breadth-first until there are no more, or until
// done says so on being shown a new layer.
func (s *set) breadthFirst(ctx context.Context, l *layout, done func(layer []entry) bool) error {
	for i, polled := 0, 0; i < len(s.entries) && !done(s.entries[i:]); {
		for end := len(s.entries); i < end; i = s.expand(l, i, end) {
			if i-polled >= pollEvery {
				polled = i
				if parallel.Stopped(ctx) {
					return ctx.Err()
				}
			}
		}
	}
	return nil
}

// pollEvery is the number of positions between looks at the context.
const pollEvery = 2048

// pathToRoot returns the keys of e, its parent, and so on to where the search began.
func (s *set) pathToRoot(e entry) []classicKey {
	keys := []classicKey{e.key}
	for e.parent != noParent {
		e = s.entries[e.parent]
		keys = append(keys, e.key)
	}
	return keys
}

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
		b[1] |= 1 << (cell%lot.Side*lot.Side + cell/lot.Side)
	}
	return b
}

// A layout is what the positions of one level share: each vehicle's lane and
// length, and the walls.
type layout struct {
	start lot.Position // any of its positions
	lot   lot.Lot      // with each vehicle at offset zero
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
		for offset := range lot.Side - length + 1 {
			for taken := range uint(64) {
				rooms[length-2][offset][taken] = room{
					back:  uint8(offset - bits.Len(taken&(1<<offset-1))),
					forth: uint8(bits.TrailingZeros((taken | 1<<lot.Side) >> (offset + length))),
				}
			}
		}
	}
	return rooms
}()

func newLayout(p lot.Position) *layout {
	l := &layout{start: p, lot: lot.Of(p)}
	vehicles := l.lot.Vehicles
	l.walls, l.lanes, l.exit = boardOf(l.lot.Walls[0]), make([]lane, len(vehicles)), classicKey(lot.Side-vehicles[0].Length)
	for i, v := range vehicles {
		v = v.Moved(-v.Offset())
		vehicles[i] = v
		lane := &l.lanes[i]
		lane.length, lane.rooms, lane.shift = v.Length, &rooms[v.Length-2], uint8(v.Row*lot.Side)
		if v.Down {
			lane.word, lane.shift = 1, uint8(v.Col*lot.Side)
		}
		for offset := range lot.Side - v.Length + 1 {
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
func (l *layout) keyOf(p lot.Position) (k classicKey, ok bool) {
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

func (l *layout) position(k classicKey) lot.Position {
	var offsets [lot.MaxVehicles]uint8
	for i := range l.lanes {
		offsets[i] = uint8(offsetOf(k, i))
	}
	return l.start.WithOffsets(offsets)
}

func (l *layout) firstCell(k classicKey, vehicle int) int {
	return l.lot.First(l.lot.Vehicles[vehicle].Moved(offsetOf(k, vehicle)))
}

// line returns the slides along a path of neighbouring positions to a win, or nil if it is empty.
func (l *layout) line(path []classicKey) (line []game.Move) {
	if len(path) == 1 { // a car that starts at the edge still has to drive out
		first := l.firstCell(path[0], 0)
		return []game.Move{{From: first, To: first + 1}}
	}
	for i := 1; i < len(path); i++ {
		vehicle := mover(path[i-1], path[i])
		line = append(line, game.Move{From: l.firstCell(path[i-1], vehicle), To: l.firstCell(path[i], vehicle)})
	}
	return line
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
