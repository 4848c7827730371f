package lotboard

import (
	"image"

	"budge/game/anylot"
	"budge/internal/picture/lottint"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

// A painter draws one frame of a lot.
type painter struct {
	board.View
	layout
	canvas canvas.Canvas
	lot    anylot.Lot
	cars   []parked // one for each of the lot's vehicles
}

// A parked is a vehicle as it is to be drawn.
type parked struct {
	anylot.Vehicle
	label  string
	color  canvas.Color
	player bool
	shift  float64 // from where it stands, in squares
	focus  focus
	quiet  bool // it has no halo, which would compete with a sketch
}

// A focus is why a vehicle is singled out.
type focus int

const (
	unnoticed focus = iota
	pointedAt
	inHand
	carried // in the editor
	hinted
)

func newPainter(c canvas.Canvas, v board.View, l anylot.Lot) painter {
	d := painter{v, shapeOf(l).layout(v), c, l, make([]parked, len(l.Vehicles))}
	labels, tints := labelsOf(l), lottint.Of(l, len(v.Pieces))
	for i, vehicle := range l.Vehicles {
		d.cars[i] = parked{Vehicle: vehicle, label: labels[i], color: v.Pieces[tints[i]]}
	}
	d.cars[0].player, d.cars[0].color = true, v.Hero
	return d
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := newPainter(c, v, anylot.Of(s.Position))
	if v.Scale == board.Mini {
		d.thumbnail(s.Position.Solved())
		return
	}
	d.setInMotion(s)
	under := vehicleAt(d.lot, s.Cursor)
	d.singleOut(s, under)

	d.ground()
	d.stripeGround(s.Sketch.Free)
	if s.HintStep == board.ShowPlace {
		d.ghost(s.Hint)
	}
	if s.Cursor != board.None && under == board.None {
		d.cursor(s.Cursor)
	}
	for _, car := range d.cars {
		d.vehicle(car)
	}
	if s.Before == nil { // marks belong to squares, and would float free of vehicles on the move
		d.stripeVehicles(s.Sketch.Free)
		d.waits(s.Sketch.Waits)
	}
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

func (d painter) singleOut(s board.Scene, under int) {
	switch {
	case under != board.None && s.Held:
		d.cars[under].focus = inHand
		d.cars[under].shift += s.Drag
	case under != board.None:
		d.cars[under].focus = pointedAt
		d.cars[under].quiet = len(s.Sketch.Waits) > 0
	}
	if i, _ := d.lot.SlideOf(s.Hint); s.HintStep != board.NoHint && i != board.None {
		d.cars[i].focus = hinted
	}
}

// setInMotion shifts the vehicles that are between two positions, and the player once it has driven out.
func (d painter) setInMotion(s board.Scene) {
	const road = 2 // squares, at most
	gone := d.lot.ToExit() + d.exit.Sign()*(d.cars[0].Length+road)
	if s.Position.Solved() {
		d.cars[0].shift = float64(gone)
	}
	if s.Before == nil {
		return
	}
	for i, was := range anylot.Of(s.Before).Vehicles {
		car := &d.cars[i]
		from := was.Offset() - car.Offset()
		if car.player && s.Before.Solved() && !s.Position.Solved() { // the win was undone
			from = gone
		}
		car.shift = geom.Lerp(from, geom.Round(car.shift), s.Part)
	}
}

// bodyOf returns the cells that a vehicle covers at this moment.
func (d painter) bodyOf(car parked) image.Rectangle {
	shift := image.Pt(geom.Round(car.shift*float64(d.square.X)), 0)
	if car.Down {
		shift = image.Pt(0, geom.Round(car.shift*float64(d.square.Y)))
	}
	return d.area(squaresOf(car.Vehicle)).Add(shift)
}

func (d painter) vehicle(car parked) {
	body := d.canvas.Within(d.bodyOf(car))
	if d.Outline {
		d.outline(body, car)
		return
	}
	switch {
	case car.focus == hinted:
		body.Paint(d.Gold)
	case car.focus != unnoticed && !car.quiet:
		body.Paint(d.Chalk)
	}
	palette := vehiclePalette(car.color)
	onKerb := d.tight && !car.Down && (car.Row == 0 || car.Row == d.rows-1)
	if car.focus != unnoticed || onKerb {
		palette[tyre] = 0 // they would break the line round the vehicle
	}
	body.Stamp(0, 0, vehicleStamp(d.modelOf(car)), palette)
}

func (d painter) modelOf(car parked) model {
	// The others face either way, but never turn round.
	faces := wayOf(car.Vehicle, int(car.Name[len(car.Name)-1])%2*2-1)
	if car.player {
		faces = wayOf(car.Vehicle, d.exit.Sign())
	}
	return model{d.square, car.Length, faces}
}
