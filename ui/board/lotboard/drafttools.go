package lotboard

import (
	"context"
	"errors"
	"fmt"
	"image"

	"budge/game/lot"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/keys"
)

var errNoVehicle = errors.New("there is no vehicle here")

func (d draft) Tools() []board.Tool {
	if d.beforeResize != nil {
		return []board.Tool{{Action: keys.Arrows, Label: "resize"}, {Action: keys.Resize, Label: "done", Use: d.toggleResizing}}
	}
	choose := "take/drop"
	if d.under() == board.None {
		choose = "car"
	}
	return []board.Tool{
		{Action: keys.Choose, Label: choose},
		{Action: keys.Car, Label: "car", Use: func() (board.Draft, error) { return d.add(2) }},
		{Action: keys.Truck, Label: "truck", Use: func() (board.Draft, error) { return d.add(3) }},
		{Action: keys.Wall, Label: "wall", Use: d.wall},
		{Action: keys.Turn, Label: "turn", Use: d.turn},
		{Action: keys.Remove, Label: "remove", Use: d.remove},
		{Action: keys.MakePlayer, Label: "player", Use: d.makePlayer},
		{Action: keys.Hardest, Label: "hardest", Search: d.hardest},
		{Action: keys.Resize, Label: "size", Use: d.toggleResizing},
		{Action: keys.Exit, Label: "exit", Use: d.moveExit},
		{Action: keys.Longer, Label: "longer", Use: func() (board.Draft, error) { return d.lengthen(1) }},
		{Action: keys.Shorter, Label: "shorter", Use: func() (board.Draft, error) { return d.lengthen(-1) }},
	}
}

// placeCovering finds a free place for a vehicle in which it covers a square.
func (d draft) placeCovering(square image.Point, length int, down bool) (lot.Vehicle, bool) {
	for back := range length {
		v := lot.Vehicle{Row: square.Y, Col: square.X, Length: length, Down: down}.Moved(-back)
		if d.lot.HasRoomFor(v) {
			return v, true
		}
	}
	return lot.Vehicle{}, false
}

// add parks a new vehicle over the cursor, across if there is room and else down. Between the
// player and the exit it crosses the lane if it can, since a vehicle along the lane could never leave it.
func (d draft) add(length int) (draft, error) {
	player := d.lot.Vehicles[0]
	beforeExit := slideTo(player, d.cursor)*d.lot.Exit.Sign() > 0
	prefersDown := beforeExit && !player.Down
	for _, down := range []bool{prefersDown, !prefersDown} {
		if v, ok := d.placeCovering(d.cursor, length, down); ok {
			return d.with(v)
		}
	}
	return d, errors.New("there is no room for it here")
}

func (d draft) wall() (board.Draft, error) {
	switch {
	case d.lot.Walls.Has(d.cell()):
		d.lot.Walls = d.lot.Walls.Without(d.cell())
	case d.under() != board.None:
		return d, errors.New("a vehicle is in the way")
	default:
		d.lot.Walls = d.lot.Walls.With(d.cell())
	}
	return d, nil
}

// turn turns a vehicle between across and down, about the square under the cursor:
//
//	. . .      . a .
//	a A a  →   . A .     A is under the cursor
//	. . .      . a .
func (d draft) turn() (board.Draft, error) {
	i := d.under()
	if i == board.None {
		return d, errNoVehicle
	}
	v := d.lot.Vehicles[i]
	grip := d.cursor.Sub(squaresOf(v).Min)
	v.Down = !v.Down
	v.Col, v.Row = d.cursor.X-grip.Y, d.cursor.Y-grip.X
	return d.replace(i, v).withExitInLane(), nil
}

// withExitInLane moves the exit to an end of the player's lane, after the player's car has turned.
func (d draft) withExitInLane() draft {
	d.lot.Exit = directionOf(d.lot.Vehicles[0], d.lot.Exit.Sign())
	return d
}

func (d draft) remove() (board.Draft, error) {
	switch i := d.under(); {
	case i == 0:
		return d, errors.New("the lot needs its red car: {player} makes another vehicle the red one")
	case i != board.None:
		return d.without(i), nil
	case d.lot.Walls.Has(d.cell()):
		return d.wall()
	}
	return d, errNoVehicle
}

// lengthen adds a square to the vehicle under the cursor, at an end with room, or takes one away.
func (d draft) lengthen(by int) (board.Draft, error) {
	i := d.under()
	if i == board.None {
		return d, errNoVehicle
	}
	v := d.lot.Vehicles[i]
	ahead, behind := v.Moved(v.Length), v.Moved(-1)
	ahead.Length = 1
	behind.Length = 1
	v.Length += by
	switch {
	case v.Length < 2:
		return d, errors.New("a vehicle has 2 squares or more")
	case by < 0 && !v.Covers(d.cursor.Y, d.cursor.X):
		v = v.Moved(1)
	case by < 0, d.lot.HasRoomFor(ahead):
	case d.lot.HasRoomFor(behind):
		v = v.Moved(-1)
	default:
		return d, errors.New("there is no room at either end")
	}
	return d.replace(i, v), nil
}

// makePlayer exchanges the player with the vehicle under the cursor. On an empty square, it brings the player there.
func (d draft) makePlayer() (board.Draft, error) {
	i, player := d.under(), d.lot.Vehicles[0]
	if i == board.None {
		v, ok := d.without(0).placeCovering(d.cursor, player.Length, player.Down)
		if !ok {
			return d, errors.New("there is no room for it here")
		}
		v.Name = player.Name
		return d.replace(0, v), nil
	}
	v := d.lot.Vehicles[i]
	v.Name, player.Name = player.Name, v.Name
	return d.replace(i, player).replace(0, v).withExitInLane(), nil
}

// moveExit goes on to the next side: right, left, down, up. Where the player
// has no room to turn, the exit goes back to the other end of its lane.
func (d draft) moveExit() (board.Draft, error) {
	player := d.lot.Vehicles[0]
	if d.lot.Exit.Sign() > 0 {
		d.lot.Exit = directionOf(player, -1)
		return d, nil
	}
	d.lot.Exit = directionOf(player, 1)
	d.held = false
	for cell := range d.lot.Squares(player).All() {
		if v, ok := d.without(0).placeCovering(board.ColRow(cell, d.lot.Cols), player.Length, !player.Down); ok {
			v.Name = player.Name
			return d.replace(0, v).withExitInLane(), nil
		}
	}
	return d, nil
}

func (d draft) toggleResizing() (board.Draft, error) {
	if d.beforeResize == nil {
		d.beforeResize = new(d.lot)
		d.held = false
	} else {
		d.beforeResize = nil
	}
	return d, nil
}

// resize gives the lot a new number of columns and rows. Vehicles and walls that
// do not fit are dropped, except the player's car, which is pushed inside.
func (d draft) resize(size image.Point) (board.Draft, error) {
	if lot.CheckSize(size.Y, size.X) != nil {
		return d, fmt.Errorf("each side has %d to %d squares", lot.MinSide, lot.MaxSide)
	}
	d.lot = lot.Lot{Rows: size.Y, Cols: size.X, Exit: d.beforeResize.Exit}
	d.top = 0
	player := fittedInto(d.lot, d.beforeResize.Vehicles[0])
	d.lot.Vehicles = []lot.Vehicle{player}
	for _, v := range d.beforeResize.Vehicles[1:] {
		if d.lot.Fits(v) && !squaresOf(v).Overlaps(squaresOf(player)) {
			d.lot.Vehicles = append(d.lot.Vehicles, v)
		}
	}
	for cell := range d.beforeResize.Walls.All() {
		if at := board.ColRow(cell, d.beforeResize.Cols); at.In(d.bounds()) && !player.Covers(at.Y, at.X) {
			d.lot.Walls = d.lot.Walls.With(d.lot.Cell(at.Y, at.X))
		}
	}
	d.cursor = board.NearestIn(d.bounds(), d.cursor)
	return d, nil
}

// mostPositions is how many the search for the hardest start will try, which takes some seconds.
const mostPositions = 5_000_000

// hardest replaces the draft with the position, of all that sliding can reach, that needs the most moves.
func (d draft) hardest(ctx context.Context, s *solver.Solver) (board.Draft, error) {
	p, err := d.Position()
	if err != nil {
		return d, err
	}
	hardest, moves, err := s.HardestLot(ctx, p, mostPositions)
	switch {
	case errors.Is(err, solver.ErrTooLarge):
		return d, errors.New("there are too many positions to try: fill the lot up, or make it smaller")
	case err != nil:
		return d, err
	case moves == 0:
		return d, errors.New("the red car is trapped, wherever the others slide")
	case hardest == p:
		return d, errors.New("no start that sliding can reach is harder than this")
	}
	return draft{lot: lot.Of(hardest), cursor: d.cursor}, nil
}
