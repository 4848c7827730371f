package lotboard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
)

// A draft is a lot in the editor. It always has a player's car, and every vehicle is inside
// the lot. It may still be invalid, since vehicles can be carried over each other.
type draft struct {
	lot    lot.Lot
	cursor image.Point
	top    int  // the vehicle that was handled last, which lies over the others
	held   bool // the vehicle under the cursor moves with it
	// beforeResize is the lot as it was when resizing began, or nil if the arrows are not resizing it.
	// Each step starts from it, so that shrinking and then growing again loses no vehicle.
	beforeResize *lot.Lot
}

func (puzzle) Draft(p game.Position) board.Draft {
	if p == nil {
		player := lot.Vehicle{Name: lot.Letter(0), Row: 2, Length: 2}
		return draft{lot: lot.Lot{Rows: lot.Side, Cols: lot.Side, Vehicles: []lot.Vehicle{player}}, cursor: image.Pt(3, player.Row)}
	}
	return draftOf(lot.Of(p))
}

func draftOf(l lot.Lot) draft { return draft{lot: l, cursor: squaresOf(l.Vehicles[0]).Min} }

func (d draft) Puzzle() board.Puzzle { return shapeOf(d.lot) }

// Position marks the name of a vehicle that is at fault, so that the editor writes it as it is drawn.
func (d draft) Position() (game.Position, error) {
	p, err := d.lot.Position()
	for _, v := range d.lot.Vehicles {
		if fault, found := strings.CutPrefix(fmt.Sprint(err), "vehicle "+v.Name+" "); found {
			return nil, prose.Errorf("vehicle %s %s", prose.Mark(v.Name), fault)
		}
	}
	return p, err
}

func (d draft) Draw(c canvas.Canvas, v board.View) {
	p, under := newPainter(c, v, d.lot), d.under()
	p.ground()
	switch {
	case d.beforeResize != nil:
	case under == board.None:
		p.cursor(d.cell())
	case d.held:
		p.cars[under].focus = carried
	default:
		p.cars[under].focus = underCursor
	}
	for _, car := range append(p.cars, p.cars[d.top]) {
		p.vehicle(car)
		p.label(car)
	}
	p.kerbOverVehicles()
	if d.beforeResize != nil {
		p.resizeHandle()
	}
}

func (d draft) cell() int { return d.lot.Cell(d.cursor.Y, d.cursor.X) }

func (d draft) bounds() image.Rectangle { return image.Rect(0, 0, d.lot.Cols, d.lot.Rows) }

// under returns the index of the uppermost vehicle under the cursor, or None.
func (d draft) under() int {
	if d.lot.Vehicles[d.top].Covers(d.cursor.Y, d.cursor.X) {
		return d.top
	}
	return d.lot.At(d.cell())
}

// replace puts v in place of the vehicle at an index, moves it inside the lot, and lays it over the others.
func (d draft) replace(index int, v lot.Vehicle) draft {
	d.lot.Vehicles = slices.Clone(d.lot.Vehicles)
	d.lot.Vehicles[index] = fittedInto(d.lot, v)
	d.top = index
	return d
}

// fittedInto returns a vehicle pushed, and if need be shortened, until it is inside a lot.
func fittedInto(l lot.Lot, v lot.Vehicle) lot.Vehicle {
	v.Length = min(v.Length, l.LaneLength(v))
	size := squaresOf(v).Size()
	v.Col, v.Row = board.Clamp(v.Col, 0, l.Cols-size.X), board.Clamp(v.Row, 0, l.Rows-size.Y)
	return v
}

func (d draft) without(index int) draft {
	d.lot.Vehicles = slices.Delete(slices.Clone(d.lot.Vehicles), index, index+1)
	d.top = 0
	d.held = false
	return d
}

// with adds a vehicle under a new name.
func (d draft) with(v lot.Vehicle) (draft, error) {
	if len(d.lot.Vehicles) == lot.MaxVehicles {
		return d, fmt.Errorf("a lot has %d vehicles at most", lot.MaxVehicles)
	}
	v.Name = freeName(d.lot)
	d.lot.Vehicles = append(slices.Clip(d.lot.Vehicles), v)
	return d, nil
}

// freeName returns an unused letter, in the same case as the player's name. It uses
// both cases of one letter, such as A and a, only once all 26 are taken.
func freeName(l lot.Lot) string {
	var twin string
	for i := range lot.MaxVehicles {
		name := lot.Letter((i + 1) % lot.MaxVehicles)
		switch other := l.Named(name); {
		case other == board.None && unicode.IsUpper(rune(l.Vehicles[0].Name[0])):
			return strings.ToUpper(name)
		case other == board.None:
			return name
		case l.Vehicles[other].Name != name:
			twin = cmp.Or(twin, name)
		}
	}
	return twin
}

// moveTo moves the cursor to a square. A held vehicle comes along, and stops the cursor at the lot's edge.
func (d draft) moveTo(square image.Point) draft {
	square = board.NearestIn(d.bounds(), square)
	i := d.under()
	if !d.held || i == board.None {
		d.cursor = square
		return d
	}
	v := d.lot.Vehicles[i]
	grip := d.cursor.Sub(squaresOf(v).Min)
	v.Col, v.Row = square.X-grip.X, square.Y-grip.Y
	d = d.replace(i, v)
	d.cursor = squaresOf(d.lot.Vehicles[i]).Min.Add(grip)
	return d
}

func (d draft) Key(in board.Input) (board.Draft, error) {
	switch {
	case d.beforeResize != nil && in.Choose:
		return d.toggleResizing()
	case d.beforeResize != nil, in.Rune != 0:
		return d, nil
	case in.Choose && d.under() == board.None:
		return d.add(2)
	case in.Choose:
		d.held = !d.held
		return d, nil
	case in.Far:
		return d.moveTo(d.cursor.Add(in.Step.Mul(lot.MaxSide))), nil
	}
	return d.moveTo(d.cursor.Add(in.Step)), nil
}

// Point drags vehicles. A drag from an empty square draws a new one.
func (d draft) Point(at board.Pointer) board.Draft {
	switch square := board.ColRow(at.Cell, d.lot.Cols); {
	case at.Gesture == board.Release:
		d.held = false
	case at.Cell == board.None:
	case at.Gesture == board.Press:
		d.cursor = square
		d.beforeResize = nil
		d.held = d.under() != board.None
	case d.held:
		return d.moveTo(square)
	case (square.X == d.cursor.X) != (square.Y == d.cursor.Y):
		return d.drawTo(square)
	}
	return d
}

// drawTo makes a vehicle from the cursor to a square, in place of the one that this drag has drawn so far.
func (d draft) drawTo(square image.Point) draft {
	span := image.Rectangle{d.cursor, square}.Canon()
	v := lot.Vehicle{Row: span.Min.Y, Col: span.Min.X, Length: 1 + span.Dx() + span.Dy(), Down: span.Dx() == 0}
	cleared := d
	if i := d.under(); i > 0 {
		cleared = d.without(i)
	}
	if drawn, err := cleared.with(v); err == nil && cleared.lot.HasRoomFor(v) {
		return drawn
	}
	return d
}

// Text writes the draft as words, since a code cannot hold vehicles that overlap:
//
//	6x6 right x,2,0,2,across a,0,3,3,down #,5,5
//
// They are its rows and columns, its exit, and then the vehicles, the player's
// first, and the walls. Each has a name, a row and a column counted from 0, and
// a vehicle has a length and a direction.
func (d draft) Text() string {
	words := []string{d.lot.Size().String(), d.lot.Exit.String()}
	for _, v := range d.lot.Vehicles {
		lies := "across"
		if v.Down {
			lies = "down"
		}
		words = append(words, fmt.Sprintf("%s,%d,%d,%d,%s", v.Name, v.Row, v.Col, v.Length, lies))
	}
	for cell := range d.lot.Walls.All() {
		row, col := d.lot.Place(cell)
		words = append(words, fmt.Sprintf("#,%d,%d", row, col))
	}
	return strings.Join(words, " ")
}

func (puzzle) ParseDraft(text string) (board.Draft, error) {
	words := strings.Fields(text)
	if len(words) < 3 {
		return nil, errors.New("a draft of a lot has a size, an exit and a red car")
	}
	size := lot.ParseSize(words[0])
	l := lot.Lot{Rows: size.Rows, Cols: size.Cols}
	if err := lot.CheckSize(l.Rows, l.Cols); err != nil {
		return nil, err
	}
	for _, word := range words[2:] {
		if !parsePiece(&l, strings.ReplaceAll(word, ",", " ")) {
			return nil, fmt.Errorf("%.30q is not a wall or a new vehicle inside the lot", word)
		}
	}
	exit, known := lot.ParseExit(words[1])
	exitInLane := known && len(l.Vehicles) > 0 && l.Vehicles[0].Down == exit.Vertical()
	if !exitInLane {
		return nil, fmt.Errorf("%.20q is not an exit at the end of the red car's lane", words[1])
	}
	l.Exit = exit
	return draftOf(l), nil
}

// parsePiece adds a wall or a vehicle to a lot, and reports whether the text was one.
func parsePiece(l *lot.Lot, text string) bool {
	v, lies := lot.Vehicle{Length: 1}, ""
	if _, err := fmt.Sscanf(text, "# %d %d", &v.Row, &v.Col); err == nil && l.Fits(v) {
		l.Walls = l.Walls.With(l.First(v))
		return true
	}
	_, err := fmt.Sscanf(text, "%s %d %d %d %s", &v.Name, &v.Row, &v.Col, &v.Length, &lies)
	v.Down = lies == "down"
	wellFormed := err == nil && lot.IsName(v.Name) && (v.Down || lies == "across")
	if !wellFormed || len(l.Vehicles) == lot.MaxVehicles || l.Objection(v, l.Vehicles, lot.Squares{}) != "" { // it may overlap others
		return false
	}
	l.Vehicles = append(l.Vehicles, v)
	return true
}

var errNoVehicle = errors.New("there is no vehicle here")

func (d draft) Tools() []board.Tool {
	if d.beforeResize != nil {
		grow := func(action keys.Action, label string, cols, rows int) board.Tool {
			return board.Tool{Action: action, Label: label, Use: func() (board.Draft, error) { return d.resize(d.bounds().Max.Add(image.Pt(cols, rows))) }}
		}
		return []board.Tool{
			grow(keys.Right, "wider", 1, 0), grow(keys.Left, "narrower", -1, 0), grow(keys.Down, "taller", 0, 1), grow(keys.Up, "shorter", 0, -1),
			{Action: keys.Resize, Label: "done", Use: d.toggleResizing}, {Action: keys.Back, Use: d.toggleResizing},
		}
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
	d.lot.Exit = d.lot.Vehicles[0].Heading(d.lot.Exit.Sign())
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
		d.lot.Exit = player.Heading(-1)
		return d, nil
	}
	d.lot.Exit = player.Heading(1)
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
