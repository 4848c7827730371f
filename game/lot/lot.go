// Package lot holds the rules of the 6×6 parking lot, also known as Rush Hour.
//
// Cells are numbered row by row from the top left. A move names the first cell
// of a vehicle (its left or top end) before and after the slide.
package lot

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/internal/support/piecename"
)

// Name is the puzzle's name in codes and commands.
const Name = "lot"

// The size of the lot.
const (
	Side  = 6
	Cells = Side * Side
)

// A Vehicle is a car or a truck. The fields are bytes because millions of
// positions may be read from one file.
type Vehicle struct {
	Letter byte
	First  uint8 // the cell of its left or top end
	Length uint8
	Down   bool // it lies down a column, not across a row
}

// Stride returns the difference between neighbouring cells along the vehicle.
func (v Vehicle) Stride() int {
	if v.Down {
		return Side
	}
	return 1
}

// Offset returns how many squares lie before the vehicle in its row or column.
func (v Vehicle) Offset() int {
	if v.Down {
		return int(v.First) / Side
	}
	return int(v.First) % Side
}

// Fits reports whether the whole vehicle is inside the lot.
func (v Vehicle) Fits() bool { return v.First < Cells && v.Offset()+int(v.Length) <= Side }

// Squares returns the cells under the vehicle, as bit 1<<cell for each.
func (v Vehicle) Squares() uint64 {
	var squares uint64
	for i := range int(v.Length) {
		squares |= 1 << (int(v.First) + i*v.Stride())
	}
	return squares
}

// Slide returns the move that slides the vehicle right or down by n squares.
func (v Vehicle) Slide(n int) game.Move {
	return game.Move{From: int(v.First), To: int(v.First) + n*v.Stride()}
}

// A Position is a lot. It implements [game.Slider].
type Position struct {
	vehicles [Cells / 2]Vehicle // the player's comes first
	walls    uint64
	count    uint8
	out      bool // the player has driven out
}

// New builds a lot from its vehicles, the player's first, and its walls, given
// as bit 1<<cell for each.
func New(vehicles []Vehicle, walls uint64) (Position, error) {
	if len(vehicles) == 0 {
		return Position{}, errNoPlayer
	}
	p := Position{walls: walls & (1<<Cells - 1)}
	taken := p.walls
	var named uint64
	for _, v := range vehicles {
		var fault string
		switch squares := v.Squares(); {
		case !isLetter(v.Letter):
			fault = "is not named by a letter"
		case named>>(v.Letter-'A')&1 != 0:
			fault = "appears twice"
		case v.Length < 2 || v.Length > 3:
			fault = fmt.Sprintf("has length %d, but a car has 2 squares and a truck 3", v.Length)
		case !v.Fits():
			fault = "sticks out of the 6x6 lot"
		case taken&squares != 0:
			fault = "overlaps a wall or another vehicle"
		default:
			taken |= squares
			named |= 1 << (v.Letter - 'A')
			p.vehicles[p.count] = v
			p.count++
			continue
		}
		return Position{}, game.FaultAt(int(v.First), fmt.Sprintf("vehicle %c %s", v.Letter, fault))
	}
	if player := vehicles[0]; player.Down {
		return Position{}, game.FaultAt(int(player.First),
			fmt.Sprintf("the player's car must lie across, but %c lies down", player.Letter))
	}
	return p, nil
}

// Puzzle returns [Name].
func (Position) Puzzle() string { return Name }

// Vehicles returns the vehicles, the player's first. Moves keep their order.
func (p Position) Vehicles() []Vehicle { return slices.Clone(p.vehicles[:p.count]) }

// Walls returns the walls, as bit 1<<cell for each.
func (p Position) Walls() uint64 { return p.walls }

// Solved reports whether the player has driven out. A car that starts at the
// edge has not: that takes a move.
func (p Position) Solved() bool { return p.out }

// VehicleAt returns the vehicle that covers a cell.
func (p Position) VehicleAt(cell int) (Vehicle, bool) {
	for _, v := range p.vehicles[:p.count] {
		if cell >= 0 && v.Squares()>>cell&1 != 0 {
			return v, true
		}
	}
	return Vehicle{}, false
}

// Range returns how far v can slide: from back, which is zero or negative, to forth.
func (p Position) Range(v Vehicle) (back, forth int) {
	taken := p.walls
	for _, other := range p.vehicles[:p.count] {
		taken |= other.Squares()
	}
	free := func(n int) bool {
		at := v.Offset() + n
		return at >= 0 && at < Side && taken>>(int(v.First)+n*v.Stride())&1 == 0
	}
	for free(back - 1) {
		back--
	}
	for free(forth + int(v.Length)) {
		forth++
	}
	if v == p.vehicles[0] && p.toEdge() == 0 {
		forth = 1
	}
	return back, forth
}

// toEdge returns the number of squares between the player and the right edge.
func (p Position) toEdge() int { return Side - p.vehicles[0].Offset() - int(p.vehicles[0].Length) }

// Moves lists every slide.
func (p Position) Moves() []game.Move {
	if p.out {
		return nil
	}
	var moves []game.Move
	for _, v := range p.vehicles[:p.count] {
		back, forth := p.Range(v)
		for n := back; n <= forth; n++ {
			if n != 0 {
				moves = append(moves, v.Slide(n))
			}
		}
	}
	return moves
}

// Apply slides a vehicle.
func (p Position) Apply(m game.Move) (game.Position, error) {
	if p.out {
		return nil, game.ErrSolved
	}
	i := p.startingAt(m.From)
	if i < 0 {
		return nil, fmt.Errorf("no vehicle starts on square %d", m.From)
	}
	v := p.vehicles[i]
	n := (m.To - m.From) / v.Stride()
	if n == 0 || v.Slide(n) != m {
		return nil, piecename.Errorf("%s must slide along its length, by one square or more", v.marked())
	}
	switch back, forth := p.Range(v); {
	case n < back:
		return nil, p.obstacle(v, back-1)
	case n > forth && i == 0 && forth >= p.toEdge():
		return nil, fmt.Errorf("the last move counts the squares to the edge: %s", p.Notation(v.Slide(forth)))
	case n > forth:
		return nil, p.obstacle(v, forth+int(v.Length))
	}
	if i == 0 && n >= p.toEdge() {
		p.out, n = true, p.toEdge()
	}
	p.vehicles[i].First = uint8(v.Slide(n).To)
	return p, nil
}

func (p Position) startingAt(cell int) int {
	return slices.IndexFunc(p.vehicles[:p.count], func(v Vehicle) bool { return int(v.First) == cell })
}

// obstacle says what stands n squares along from v's first cell.
func (p Position) obstacle(v Vehicle, n int) error {
	if at := v.Offset() + n; at < 0 || at >= Side {
		return piecename.Errorf("%s is stopped by the edge of the lot", v.marked())
	}
	if other, ok := p.VehicleAt(v.Slide(n).To); ok {
		return piecename.Errorf("%s is blocked by %s", v.marked(), other.marked())
	}
	return piecename.Errorf("%s is blocked by a wall", v.marked())
}

// Join merges two slides of one vehicle.
func (p Position) Join(first, second game.Move) (game.Move, bool) {
	if first.To != second.From {
		return game.Move{}, false
	}
	player := p.vehicles[0]
	if first.From == int(player.First) && p.toEdge() == 0 && second.To == first.From {
		return player.Slide(1), true // returning to the edge drives out
	}
	return game.Move{From: first.From, To: second.To}, true
}

// marked returns the vehicle's name for an error's message.
func (v Vehicle) marked() string { return piecename.Mark(string(v.Letter)) }
