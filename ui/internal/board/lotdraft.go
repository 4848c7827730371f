package board

import (
	"context"
	"errors"
	"image"
	"slices"

	"budge/game"
	"budge/game/lot"
	search "budge/solver/lot"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
)

const playerLetter = 'x'

// A lotDraft may be invalid: vehicles can be carried over each other.
type lotDraft struct {
	vehicles []lot.Vehicle // the last is on top
	walls    uint64
	cursor   int
	held     bool // the last vehicle moves with the cursor
}

func (lotBoard) Draft(p game.Position) Draft {
	const thirdRow = 2 * lot.Side
	if p == nil {
		return lotDraft{vehicles: []lot.Vehicle{{Letter: playerLetter, First: thirdRow, Length: 2}}, cursor: thirdRow + 3}
	}
	standard := p.(lot.Position).Standard()
	return lotDraft{vehicles: standard.Vehicles(), walls: standard.Walls(), cursor: thirdRow}
}

func (d lotDraft) sorted() []lot.Vehicle {
	return slices.SortedFunc(slices.Values(d.vehicles), func(a, b lot.Vehicle) int {
		return int(a.Letter%playerLetter) - int(b.Letter%playerLetter) // the player first
	})
}

func (d lotDraft) Position() (game.Position, error) {
	vehicles := d.sorted()
	if len(vehicles) == 0 || vehicles[0].Letter != playerLetter {
		return nil, errors.New("there is no player's car: {player} makes one")
	}
	return lot.New(vehicles, d.walls)
}

func (d lotDraft) Same(other Draft) bool {
	o, ok := other.(lotDraft)
	return ok && d.walls == o.walls && slices.Equal(d.sorted(), o.sorted())
}

func (d lotDraft) Draw(c canvas.Canvas, v View) {
	painter, exitRow := newLotPainter(c, v), None
	for _, vehicle := range d.vehicles {
		if vehicle.Letter == playerLetter && !vehicle.Down {
			exitRow = int(vehicle.First) / lot.Side
		}
	}
	painter.ground(d.walls, exitRow)
	painter.cursor(d.cursor)
	for i, vehicle := range d.vehicles {
		car := parked{Vehicle: vehicle, player: vehicle.Letter == playerLetter, lit: i == d.under()}
		if car.lit {
			if car.marks = [2]rune{'[', ']'}; d.held {
				car.marks = [2]rune{'«', '»'}
			}
		}
		painter.vehicle(car)
	}
}

// under returns the index of the top vehicle under the cursor, or None.
func (d lotDraft) under() int {
	for i, v := range slices.Backward(d.vehicles) {
		if covers(v, d.cursor) {
			return i
		}
	}
	return None
}

// lift puts the vehicle under the cursor on top, in a draft of its own, and returns it for changing.
func (d lotDraft) lift() (lotDraft, *lot.Vehicle, error) {
	i := d.under()
	if i == None {
		return d, nil, errors.New("there is no vehicle here")
	}
	d.vehicles = slices.Concat(d.vehicles[:i], d.vehicles[i+1:], d.vehicles[i:i+1])
	return d, &d.vehicles[len(d.vehicles)-1], nil
}

// moveTo takes the cursor to a cell, and with it the vehicle in hand, as far as that fits.
func (d lotDraft) moveTo(cell int) lotDraft {
	lifted, v, err := d.lift()
	if !d.held || err != nil {
		d.cursor = cell
		return d
	}
	from := place(int(v.First), lot.Side)
	to := park(v, from.Add(place(cell, lot.Side)).Sub(place(d.cursor, lot.Side)))
	lifted.cursor += (to.Y-from.Y)*lot.Side + to.X - from.X
	return lifted
}

// park puts a vehicle's first square as near a place as fits, and returns where that is.
func park(v *lot.Vehicle, at image.Point) image.Point {
	last := image.Pt(lot.Side-int(v.Length), lot.Side-1)
	if v.Down {
		last.X, last.Y = last.Y, last.X
	}
	at = image.Pt(min(max(at.X, 0), last.X), min(max(at.Y, 0), last.Y))
	v.First = uint8(at.Y*lot.Side + at.X)
	return at
}

func (d lotDraft) Key(in Input) (Draft, error) {
	switch {
	case in.Choose && d.under() == None:
		return d.add(2)
	case in.Choose:
		d.held = !d.held
		return d, nil
	}
	return d.moveTo(stepOn(d.cursor, in.Step, lot.Side)), nil
}

// Point drags vehicles. A drag from an empty square draws a new one.
func (d lotDraft) Point(at Pointer) Draft {
	switch step := place(at.Cell, lot.Side).Sub(place(d.cursor, lot.Side)); {
	case at.Gesture == Release:
		d.held = false
	case at.Cell == None:
	case at.Gesture == Press:
		d.cursor = at.Cell
		d.held = d.under() != None
	case d.held:
		return d.moveTo(at.Cell)
	case step != image.Point{} && (step.X == 0 || step.Y == 0):
		return d.draw(at.Cell, step)
	}
	return d
}

// draw makes a vehicle from the cursor to a cell, in place of the one that this drag has drawn so far.
func (d lotDraft) draw(cell int, step image.Point) lotDraft {
	v := lot.Vehicle{First: uint8(min(cell, d.cursor)), Length: uint8(1 + max(step.X, -step.X, step.Y, -step.Y)), Down: step.X == 0}
	without := d
	if i := d.under(); i != None {
		without.vehicles = slices.Concat(d.vehicles[:i], d.vehicles[i+1:])
	}
	if v.Length > 3 || v.Squares()&without.taken() != 0 {
		return d
	}
	return without.with(v)
}

func (d lotDraft) taken() uint64 {
	taken := d.walls
	for _, v := range d.vehicles {
		taken |= v.Squares()
	}
	return taken
}

// with adds a vehicle under the first free letter.
func (d lotDraft) with(v lot.Vehicle) lotDraft {
	for v.Letter = 'a'; slices.ContainsFunc(d.vehicles, func(other lot.Vehicle) bool { return other.Letter == v.Letter }); {
		v.Letter++
	}
	if v.Letter < playerLetter {
		d.vehicles = append(slices.Clip(d.vehicles), v)
	}
	return d
}

// add parks a new vehicle over the cursor, across if there is room and else down.
func (d lotDraft) add(length uint8) (Draft, error) {
	for _, down := range []bool{false, true} {
		for back := range int(length) {
			v := lot.Vehicle{First: uint8(d.cursor), Length: length, Down: down}
			if back > v.Offset() {
				break
			}
			if v.First = uint8(v.Slide(-back).To); v.Fits() && v.Squares()&d.taken() == 0 {
				return d.with(v), nil
			}
		}
	}
	return d, errors.New("there is no room for it here")
}

func (d lotDraft) Tools() []Tool {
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
	}
}

func (d lotDraft) wall() (Draft, error) {
	if d.under() != None {
		return d, errors.New("a vehicle is in the way")
	}
	d.walls ^= 1 << d.cursor
	return d, nil
}

// turn swings a vehicle round the cursor.
func (d lotDraft) turn() (Draft, error) {
	d, v, err := d.lift()
	if err == nil {
		pivot := place(d.cursor, lot.Side)
		arm := pivot.Sub(place(int(v.First), lot.Side))
		v.Down = !v.Down
		park(v, pivot.Sub(image.Pt(arm.Y, arm.X)))
	}
	return d, err
}

func (d lotDraft) remove() (Draft, error) {
	if d.under() == None && d.walls>>d.cursor&1 != 0 {
		return d.wall()
	}
	d, _, err := d.lift()
	if err == nil {
		d.vehicles, d.held = d.vehicles[:len(d.vehicles)-1], false
	}
	return d, err
}

// makePlayer gives the player's letter to the vehicle under the cursor, or to a new car.
func (d lotDraft) makePlayer() (Draft, error) {
	if d.under() == None {
		added, err := d.add(2)
		if err != nil {
			return d, err
		}
		d = added.(lotDraft)
	}
	d, v, err := d.lift()
	if err != nil {
		return d, err
	}
	if old := slices.IndexFunc(d.vehicles, func(v lot.Vehicle) bool { return v.Letter == playerLetter }); old >= 0 {
		d.vehicles[old].Letter = v.Letter
	}
	v.Letter = playerLetter
	return d, nil
}

func (d lotDraft) hardest(ctx context.Context) (Draft, error) {
	p, err := d.Position()
	if err != nil {
		return d, err
	}
	hardest, err := search.Hardest(ctx, p.(lot.Position))
	if err == nil && hardest == p {
		err = errors.New("no start that sliding can reach is harder than this")
	}
	d.vehicles, d.held = hardest.Vehicles(), false
	return d, err
}

func (d lotDraft) Puzzle() Puzzle { return lotBoard{} }
