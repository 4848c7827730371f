package lot

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/internal/prose"
)

// A Position is a lot in play. It implements [game.Slider].
type Position struct {
	// layout is what no move changes. Packed in a string, it is shared by the positions of a
	// game and keeps them comparable. It holds the rows, columns, exit and walls, and then
	// each vehicle's lane, length, direction, and name after its size.
	layout  string
	offsets [MaxVehicles]uint8
	out     bool // the player has driven out
}

const (
	wallsAt    = 3
	vehiclesAt = wallsAt + 8*len(Squares{})
)

// Position checks the lot and returns it ready to play, with the vehicles after
// the player's in the order of their names.
func (l Lot) Position() (game.Position, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	l.Vehicles = slices.Clone(l.Vehicles)
	slices.SortFunc(l.Vehicles[1:], func(a, b Vehicle) int {
		return cmp.Or(len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name))
	})
	return l.pack(), nil
}

func (l Lot) pack() (p Position) {
	layout := append(make([]byte, 0, 128), byte(l.Rows), byte(l.Cols), byte(l.Exit))
	for _, word := range l.Walls {
		layout = binary.LittleEndian.AppendUint64(layout, word)
	}
	for i := range l.Vehicles {
		v := &l.Vehicles[i]
		lane, offset, down := v.Row, v.Col, byte(0)
		if v.Down {
			lane, offset, down = v.Col, v.Row, 1
		}
		layout = append(layout, byte(lane), byte(v.Length), down, byte(len(v.Name)))
		layout = append(layout, v.Name...)
		p.offsets[i] = uint8(offset)
	}
	p.layout = string(layout)
	return p
}

// Of describes a position whose puzzle is the lot.
func Of(p game.Position) Lot {
	const leastPerVehicle = 5 // bytes of the layout
	position := p.(Position)
	return position.unpack(make([]Vehicle, 0, (len(position.layout)-vehiclesAt)/leastPerVehicle))
}

// room holds the vehicles of a classic lot on the stack, which spares most moves and codes an allocation.
type room [Cells / 2]Vehicle

// unpack describes the position, and appends its vehicles to an empty slice.
func (p *Position) unpack(vehicles []Vehicle) Lot {
	l := Lot{Rows: int(p.layout[0]), Cols: int(p.layout[1]), Exit: Exit(p.layout[2])}
	for i := range l.Walls {
		l.Walls[i] = binary.LittleEndian.Uint64([]byte(p.layout[wallsAt+8*i:][:8]))
	}
	for rest := p.layout[vehiclesAt:]; rest != ""; rest = rest[4+rest[3]:] {
		v := Vehicle{Name: rest[4:][:rest[3]], Row: int(rest[0]), Col: int(p.offsets[len(vehicles)]), Length: int(rest[1]), Down: rest[2] == 1}
		if v.Down {
			v.Row, v.Col = v.Col, v.Row
		}
		vehicles = append(vehicles, v)
	}
	l.Vehicles = vehicles
	return l
}

// IsClassic reports whether p is a lot, and one that [Lot.IsClassic].
func IsClassic(p game.Position) bool {
	position, isLot := p.(Position)
	return isLot && position.unpack(new(room)[:0]).IsClassic()
}

// SameLayout reports whether two positions differ at most in their vehicles' offsets.
func (p Position) SameLayout(other Position) bool { return p.layout == other.layout }

// Offset returns how many squares lie before a vehicle in its lane.
func (p Position) Offset(vehicle int) int { return int(p.offsets[vehicle]) }

// WithOffsets returns the same layout with other offsets. It is for a search, which knows that they are legal.
func (p Position) WithOffsets(offsets [MaxVehicles]uint8) Position {
	return Position{layout: p.layout, offsets: offsets}
}

// Puzzle returns [Name].
func (Position) Puzzle() string { return Name }

// Solved reports whether the player has driven out.
func (p Position) Solved() bool { return p.out }

// Moves lists every slide.
func (p Position) Moves() (moves []game.Move) {
	if p.out {
		return nil
	}
	l := p.unpack(new(room)[:0])
	taken := l.Taken()
	for i, v := range l.Vehicles {
		back, forth := l.rangeAmong(taken, i)
		for n := back; n <= forth; n++ {
			if n != 0 {
				moves = append(moves, l.Slide(v, n))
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
	l := p.unpack(new(room)[:0])
	i, n := l.SlideOf(m)
	if i < 0 {
		return nil, fmt.Errorf("no vehicle starts on square %d", m.From)
	}
	v := l.Vehicles[i]
	if n == 0 || l.Slide(v, n) != m {
		return nil, prose.Errorf("%s must slide along its length, by one square or more", prose.Mark(v.Name))
	}
	back, forth := l.Range(i)
	reach := min(max(n, back), forth)
	leaves := i == 0 && reach*l.Exit.Sign() >= max(l.ToExit()*l.Exit.Sign(), 1)
	switch {
	case n != reach && leaves:
		return nil, fmt.Errorf("the last move counts the squares to the edge: %s%+d", v.Name, reach)
	case n < back:
		return nil, l.obstacle(v, back-1)
	case n > forth:
		return nil, l.obstacle(v, forth+v.Length)
	case leaves:
		p.out, n = true, l.ToExit()
	}
	p.offsets[i] = uint8(v.Offset() + n)
	return p, nil
}

// obstacle says what stands n squares along from v's first cell.
func (l Lot) obstacle(v Vehicle, n int) error {
	if at := v.Offset() + n; at < 0 || at >= l.LaneLength(v) {
		return prose.Errorf("%s is stopped by the edge of the lot", prose.Mark(v.Name))
	}
	if other := l.At(l.First(v.Moved(n))); other >= 0 {
		return prose.Errorf("%s is blocked by %s", prose.Mark(v.Name), prose.Mark(l.Vehicles[other].Name))
	}
	return prose.Errorf("%s is blocked by a wall", prose.Mark(v.Name))
}

// Join merges two slides of one vehicle.
func (p Position) Join(first, second game.Move) (game.Move, bool) {
	if first.To != second.From {
		return game.Move{}, false
	}
	l := p.unpack(new(room)[:0])
	if player := l.Vehicles[0]; first.From == l.First(player) && l.ToExit() == 0 && second.To == first.From {
		return l.Slide(player, l.Exit.Sign()), true // returning to the edge drives out
	}
	return game.Move{From: first.From, To: second.To}, true
}

// Notation writes a slide as the vehicle's name and signed squares, such as AB+1.
func (p Position) Notation(m game.Move) string {
	l := p.unpack(new(room)[:0])
	i, n := l.SlideOf(m)
	if i < 0 {
		return "?"
	}
	return fmt.Sprintf("%s%+d", l.Vehicles[i].Name, n)
}

// ErrMoveForm is the fault of a word that is no slide.
var ErrMoveForm = errors.New("write a vehicle's letter and signed squares, such as a+1 or b-2")

// ParseMove reads a slide. The name may be in either case.
func (p Position) ParseMove(text string) (game.Move, error) {
	sign := max(strings.IndexAny(text, "+-"), 0)
	n, err := strconv.ParseInt(text[sign:], 10, 8)
	if err != nil || !IsName(text[:sign]) {
		return game.Move{}, ErrMoveForm
	}
	l := p.unpack(new(room)[:0])
	i := l.Named(text[:sign])
	if i < 0 {
		return game.Move{}, fmt.Errorf("there is no vehicle %s", text[:sign])
	}
	return l.Slide(l.Vehicles[i], int(n)), nil
}
