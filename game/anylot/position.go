package anylot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unique"

	"budge/game"
	"budge/game/lot"
	"budge/internal/support/piecename"
)

// A Position is a lot that [lot.Position] cannot hold. It implements [game.Slider].
type Position struct {
	plan    unique.Handle[plan]
	offsets [MaxVehicles]uint8
	out     bool // the player has driven out
}

// A plan is what no move changes. Positions share it, which keeps them small and comparable.
type plan struct {
	rows, cols int
	exit       Exit
	walls      Squares
	count      int
	vehicles   [MaxVehicles]Vehicle // each at the start of its lane
}

// Position checks the lot and returns it ready to play, with the vehicles after
// the player's in the order of their names. A classic lot whose names fit its
// code becomes a [lot.Position].
func (l Lot) Position() (game.Position, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	l.Vehicles = slices.Clone(l.Vehicles)
	slices.SortFunc(l.Vehicles[1:], func(a, b Vehicle) int {
		if len(a.Name) != len(b.Name) {
			return len(a.Name) - len(b.Name)
		}
		return strings.Compare(a.Name, b.Name)
	})
	if classic, ok := l.Classic(); ok && slices.Equal(Of(classic).Vehicles, l.Vehicles) {
		return classic, nil
	}
	var p Position
	fixed := plan{rows: l.Rows, cols: l.Cols, exit: l.Exit, walls: l.Walls, count: len(l.Vehicles)}
	for i, v := range l.Vehicles {
		p.offsets[i] = uint8(v.Offset())
		fixed.vehicles[i] = v.Moved(-v.Offset())
	}
	p.plan = unique.Make(fixed)
	return p, nil
}

// Of describes a position whose puzzle is the lot, of either type.
func Of(p game.Position) Lot {
	if classic, ok := p.(lot.Position); ok {
		return ofClassic(classic)
	}
	return p.(Position).lot()
}

func (p Position) lot() Lot {
	fixed := p.plan.Value()
	l := Lot{Rows: fixed.rows, Cols: fixed.cols, Exit: fixed.exit, Walls: fixed.walls, Vehicles: make([]Vehicle, fixed.count)}
	for i := range l.Vehicles {
		l.Vehicles[i] = fixed.vehicles[i].Moved(int(p.offsets[i]))
	}
	return l
}

// Puzzle returns [lot.Name].
func (Position) Puzzle() string { return lot.Name }

// Solved reports whether the player has driven out.
func (p Position) Solved() bool { return p.out }

// Moves lists every slide.
func (p Position) Moves() (moves []game.Move) {
	if p.out {
		return nil
	}
	l := p.lot()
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
	l := p.lot()
	i, n := l.SlideOf(m)
	if i < 0 {
		return nil, fmt.Errorf("no vehicle starts on square %d", m.From)
	}
	v := l.Vehicles[i]
	if n == 0 || l.Slide(v, n) != m {
		return nil, piecename.Errorf("%s must slide along its length, by one square or more", piecename.Mark(v.Name))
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
		return piecename.Errorf("%s is stopped by the edge of the lot", piecename.Mark(v.Name))
	}
	if other := l.At(l.First(v.Moved(n))); other >= 0 {
		return piecename.Errorf("%s is blocked by %s", piecename.Mark(v.Name), piecename.Mark(l.Vehicles[other].Name))
	}
	return piecename.Errorf("%s is blocked by a wall", piecename.Mark(v.Name))
}

// Join merges two slides of one vehicle.
func (p Position) Join(first, second game.Move) (game.Move, bool) {
	if first.To != second.From {
		return game.Move{}, false
	}
	l := p.lot()
	if player := l.Vehicles[0]; first.From == l.First(player) && l.ToExit() == 0 && second.To == first.From {
		return l.Slide(player, l.Exit.Sign()), true // returning to the edge drives out
	}
	return game.Move{From: first.From, To: second.To}, true
}

// Notation writes a slide as the vehicle's name and signed squares, such as AB+1.
func (p Position) Notation(m game.Move) string {
	l := p.lot()
	i, n := l.SlideOf(m)
	if i < 0 {
		return "?"
	}
	return fmt.Sprintf("%s%+d", l.Vehicles[i].Name, n)
}

var errMoveForm = errors.New("write a vehicle's name and signed squares, such as a+1 or AB-2")

// ParseMove reads a slide. The name may be in either case.
func (p Position) ParseMove(text string) (game.Move, error) {
	sign := strings.IndexAny(text, "+-")
	if sign < 0 || !IsName(text[:sign]) {
		return game.Move{}, errMoveForm
	}
	n, err := strconv.ParseInt(text[sign:], 10, 8)
	if err != nil {
		return game.Move{}, errMoveForm
	}
	l := p.lot()
	i := l.Named(text[:sign])
	if i < 0 {
		return game.Move{}, fmt.Errorf("there is no vehicle %s", text[:sign])
	}
	return l.Slide(l.Vehicles[i], int(n)), nil
}
