package board

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"budge/game/lot"
	"budge/internal/anylot"
	search "budge/solver/lot"
	"budge/ui/internal/keys"
)

var errNoVehicle = errors.New("there is no vehicle here")

func (d lotDraft) Tools() []Tool {
	if d.whole != nil {
		return []Tool{{Action: keys.Choose, Label: "done"}, {Action: keys.Resize, Label: "done", Use: d.toggleResizing}}
	}
	choose := "take/drop"
	if d.under() == None {
		choose = "car"
	}
	return []Tool{
		{Action: keys.Choose, Label: choose},
		{Action: keys.Car, Label: "car", Use: func() (Draft, error) { return d.add(2) }},
		{Action: keys.Truck, Label: "truck", Use: func() (Draft, error) { return d.add(3) }},
		{Action: keys.Wall, Label: "wall", Use: d.wall},
		{Action: keys.Turn, Label: "turn", Use: d.turn},
		{Action: keys.Remove, Label: "remove", Use: d.remove},
		{Action: keys.Hero, Label: "player", Use: d.makePlayer},
		{Action: keys.Hardest, Label: "hardest", Search: d.hardest},
		{Action: keys.Resize, Label: "size", Use: d.toggleResizing},
		{Action: keys.Exit, Label: "exit", Use: d.moveExit},
		{Action: keys.Longer, Label: "longer", Use: func() (Draft, error) { return d.lengthen(1) }},
		{Action: keys.Shorter, Label: "shorter", Use: func() (Draft, error) { return d.lengthen(-1) }},
	}
}

// roomOver finds a free place for a vehicle that covers a square.
func (d lotDraft) roomOver(square image.Point, length int, down bool) (anylot.Vehicle, bool) {
	for back := range length {
		v := anylot.Vehicle{Row: square.Y, Col: square.X, Length: length, Down: down}.Moved(-back)
		if d.hasRoomFor(v) {
			return v, true
		}
	}
	return anylot.Vehicle{}, false
}

// add parks a new vehicle over the cursor, across if there is room and else down.
func (d lotDraft) add(length int) (lotDraft, error) {
	for _, down := range []bool{false, true} {
		if v, ok := d.roomOver(d.cursor, length, down); ok {
			return d.with(v)
		}
	}
	return d, errors.New("there is no room for it here")
}

func (d lotDraft) wall() (Draft, error) {
	switch {
	case d.lot.Walls.Has(d.cell()):
		d.lot.Walls = d.lot.Walls.Without(d.cell())
	case d.under() != None:
		return d, errors.New("a vehicle is in the way")
	default:
		d.lot.Walls = d.lot.Walls.With(d.cell())
	}
	return d, nil
}

// turn swings a vehicle round the cursor.
func (d lotDraft) turn() (Draft, error) {
	i := d.under()
	if i == None {
		return d, errNoVehicle
	}
	v := d.lot.Vehicles[i]
	v.Down, v.Col, v.Row = !v.Down, d.cursor.X-(d.cursor.Y-v.Row), d.cursor.Y-(d.cursor.X-v.Col)
	return d.replace(i, v).withExitInLane(), nil
}

// withExitInLane turns the exit with the player.
func (d lotDraft) withExitInLane() lotDraft {
	d.lot.Exit = wayOf(d.lot.Vehicles[0], d.lot.Exit.Sign())
	return d
}

func (d lotDraft) remove() (Draft, error) {
	switch i := d.under(); {
	case i == 0:
		return d, errors.New("the lot needs its red car: {player} makes another vehicle the red one")
	case i != None:
		return d.without(i), nil
	case d.lot.Walls.Has(d.cell()):
		return d.wall()
	}
	return d, errNoVehicle
}

// lengthen adds a square to the vehicle under the cursor, at an end with room, or takes one away.
func (d lotDraft) lengthen(by int) (Draft, error) {
	i := d.under()
	if i == None {
		return d, errNoVehicle
	}
	v := d.lot.Vehicles[i]
	ahead, behind := v.Moved(v.Length), v.Moved(-1)
	ahead.Length, behind.Length = 1, 1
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
func (d lotDraft) makePlayer() (Draft, error) {
	i, player := d.under(), d.lot.Vehicles[0]
	if i == None {
		v, ok := d.without(0).roomOver(d.cursor, player.Length, player.Down)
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
func (d lotDraft) moveExit() (Draft, error) {
	player := d.lot.Vehicles[0]
	if d.lot.Exit.Sign() > 0 {
		d.lot.Exit = wayOf(player, -1)
		return d, nil
	}
	d.lot.Exit, d.held = wayOf(player, 1), false
	for cell := range d.lot.Squares(player).All() {
		if v, ok := d.without(0).roomOver(place(cell, d.lot.Cols), player.Length, !player.Down); ok {
			v.Name = player.Name
			return d.replace(0, v).withExitInLane(), nil
		}
	}
	return d, nil
}

func (d lotDraft) toggleResizing() (Draft, error) {
	if d.whole == nil {
		d.whole, d.held = new(d.lot), false
	} else {
		d.whole = nil
	}
	return d, nil
}

// resize gives the lot some columns and rows. What no longer fits is left out, but for the player, who is pushed inside.
func (d lotDraft) resize(size image.Point) (Draft, error) {
	if anylot.CheckSize(size.Y, size.X) != nil {
		return d, fmt.Errorf("each side has %d to %d squares", anylot.MinSide, anylot.MaxSide)
	}
	d.lot, d.top = anylot.Lot{Rows: size.Y, Cols: size.X, Exit: d.whole.Exit}, 0
	player := parkedIn(d.lot, d.whole.Vehicles[0])
	d.lot.Vehicles = []anylot.Vehicle{player}
	for _, v := range d.whole.Vehicles[1:] {
		if d.lot.Fits(v) && !squaresOf(v).Overlaps(squaresOf(player)) {
			d.lot.Vehicles = append(d.lot.Vehicles, v)
		}
	}
	for cell := range d.whole.Walls.All() {
		if at := place(cell, d.whole.Cols); at.In(d.bounds()) && !player.Covers(at.Y, at.X) {
			d.lot.Walls = d.lot.Walls.With(d.lot.Cell(at.Y, at.X))
		}
	}
	d.cursor = nearestIn(d.bounds(), d.cursor)
	return d, nil
}

func (d lotDraft) hardest(ctx context.Context) (Draft, error) {
	p, err := d.Position()
	if err != nil {
		return d, err
	}
	classic, ok := p.(lot.Position)
	if !ok {
		return d, errors.New("the hardest start can be found only in a classic lot")
	}
	hardest, err := search.Hardest(ctx, classic)
	if err == nil && hardest == p {
		err = errors.New("no start that sliding can reach is harder than this")
	}
	d.lot.Vehicles, d.held, d.top = slices.Clone(anylot.Of(hardest).Vehicles), false, 0
	return d, err
}
