package lotboard

import (
	"image"

	"budge/game/anylot"
	"budge/internal/picture/lottint"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A painter draws one frame of a lot.
type painter struct {
	board.View
	layout
	canvas canvas.Canvas
	lot    anylot.Lot
	cars   []drawnVehicle // one for each of the lot's vehicles
}

// A drawnVehicle is a vehicle with its label, colour and state in one frame.
type drawnVehicle struct {
	anylot.Vehicle
	label  string
	color  canvas.Color
	player bool
	shift  float64 // how far along its lane it is drawn from where it stands, in squares
	focus  focus
	noHalo bool // the cursor's halo is left out, so that a hint's arrows stand out
}

func (car drawnVehicle) hasHalo() bool { return car.focus != noFocus && !car.noHalo }

// A focus is the reason why a vehicle is highlighted.
type focus int

const (
	noFocus focus = iota
	underCursor
	selected
	carried // in the editor
	hinted
)

func newPainter(c canvas.Canvas, v board.View, l anylot.Lot) painter {
	return painter{v, shapeOf(l).layout(v), c, l, drawnVehicles(l, v.Look)}
}

// drawnVehicles gives each vehicle its label and its colour.
func drawnVehicles(l anylot.Lot, look *theme.Look) []drawnVehicle {
	cars := make([]drawnVehicle, len(l.Vehicles))
	labels, tints := labelsOf(l), lottint.Of(l, len(look.Pieces))
	for i, vehicle := range l.Vehicles {
		cars[i] = drawnVehicle{Vehicle: vehicle, label: labels[i], color: look.Pieces[tints[i]]}
	}
	cars[0].player = true
	cars[0].color = look.Player
	return cars
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := newPainter(c, v, anylot.Of(s.Position))
	if v.Scale == board.Mini {
		d.thumbnail(s.Position.Solved())
		return
	}
	d.setShifts(s)
	under := vehicleAt(d.lot, s.Cursor)
	d.setFocus(s, under)

	d.ground()
	if s.Before == nil {
		d.stripeGround(s.Sketch.Free)
	}
	if s.HintStep == board.ShowPlace {
		d.hintTarget(s.Hint)
	}
	if s.Cursor != board.None && under == board.None {
		d.cursor(s.Cursor)
	}
	for _, car := range d.cars {
		d.vehicle(car)
	}
	if s.Before == nil { // these marks are tied to squares, so they wait until the vehicles are at rest
		d.stripeVehicles(s.Sketch.Free)
		d.waitArrows(s.Sketch.Waits)
	}
	d.kerbOverVehicles()
	for _, car := range d.cars {
		d.label(car)
	}
	switch {
	case s.Effects != nil:
		d.effects(s, under)
	case s.Held && under != board.None && s.Drag == 0:
		d.stops(under)
	}
}

// setFocus highlights the vehicle under the cursor, and the hinted one.
func (d painter) setFocus(s board.Scene, under int) {
	switch {
	case under != board.None && s.Held:
		d.cars[under].focus = selected
		d.cars[under].shift += s.Drag
	case under != board.None:
		d.cars[under].focus = underCursor
		d.cars[under].noHalo = len(s.Sketch.Waits) > 0
	}
	if i, _ := d.lot.SlideOf(s.Hint); s.HintStep != board.NoHint && i != board.None {
		d.cars[i].focus = hinted
	}
}

// setShifts offsets the vehicles that are in mid-slide, and the player's car once it has driven out.
func (d painter) setShifts(s board.Scene) {
	const road = 2 // the longest that the exit road is drawn, in squares
	gone := d.lot.ToExit() + d.exit.Sign()*(d.cars[0].Length+road)
	if s.Position.Solved() {
		d.cars[0].shift = float64(gone)
	}
	if s.Before == nil {
		return
	}
	winUndone := s.Before.Solved() && !s.Position.Solved()
	for i, was := range anylot.Of(s.Before).Vehicles {
		car := &d.cars[i]
		from := was.Offset() - car.Offset()
		if car.player && winUndone {
			from = gone
		}
		car.shift = geom.Lerp(from, geom.Round(car.shift), s.Part)
	}
}

// bodyOf returns the cells that a vehicle covers at this moment.
func (d painter) bodyOf(car drawnVehicle) image.Rectangle {
	shift := image.Pt(geom.Round(car.shift*float64(d.square.X)), 0)
	if car.Down {
		shift = image.Pt(0, geom.Round(car.shift*float64(d.square.Y)))
	}
	return d.area(squaresOf(car.Vehicle)).Add(shift)
}

func (d painter) vehicle(car drawnVehicle) {
	body := d.canvas.Within(d.bodyOf(car))
	if d.Outline {
		d.outline(body, car)
		return
	}
	switch {
	case car.focus == hinted:
		body.Paint(d.Gold)
	case car.hasHalo():
		body.Paint(d.Marker)
	}
	palette := vehiclePalette(car.color)
	onKerb := d.tight && !car.Down && (car.Row == 0 || car.Row == d.rows-1)
	if car.focus != noFocus || onKerb {
		palette[tyre] = 0 // tyres would cut through the halo or the kerb
	}
	body.Stamp(0, 0, vehicleStamp(d.shapeOfVehicle(car)), palette)
}

func (d painter) shapeOfVehicle(car drawnVehicle) vehicleShape {
	// The player faces the exit. Another vehicle's name decides which way it faces,
	// so that this stays the same as it moves.
	faces := directionOf(car.Vehicle, int(car.Name[len(car.Name)-1])%2*2-1)
	if car.player {
		faces = directionOf(car.Vehicle, d.exit.Sign())
	}
	return vehicleShape{d.square, car.Length, faces}
}
