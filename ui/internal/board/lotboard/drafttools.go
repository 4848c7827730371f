package lotboard

import (
	"errors"
	"image"

	"budge/game/anylot"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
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
func (d draft) placeCovering(square image.Point, length int, down bool) (anylot.Vehicle, bool) {
	for back := range length {
		v := anylot.Vehicle{Row: square.Y, Col: square.X, Length: length, Down: down}.Moved(-back)
		if d.hasRoomFor(v) {
			return v, true
		}
	}
	return anylot.Vehicle{}, false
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
	case by < 0, d.hasRoomFor(ahead):
	case d.hasRoomFor(behind):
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
