package lotboard

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/support/piecename"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

// A draft is a lot in the editor. It always has a player's car, and every vehicle is inside
// the lot. It may still be invalid, since vehicles can be carried over each other.
type draft struct {
	lot    anylot.Lot
	cursor image.Point
	top    int  // the vehicle that was handled last, which lies over the others
	held   bool // the vehicle under the cursor moves with it
	// beforeResize is the lot as it was when resizing began, or nil if the arrows are not resizing it.
	// Each step starts from it, so that shrinking and then growing again loses no vehicle.
	beforeResize *anylot.Lot
}

func (puzzle) Draft(p game.Position) board.Draft {
	if p == nil {
		const thirdRow = 2
		player := anylot.Vehicle{Name: anylot.Letter(0), Row: thirdRow, Length: 2}
		l := anylot.Lot{Rows: classic.rows, Cols: classic.cols, Vehicles: []anylot.Vehicle{player}}
		return draft{lot: l, cursor: image.Pt(3, thirdRow)}
	}
	return draftOf(anylot.Of(p))
}

func draftOf(l anylot.Lot) draft { return draft{lot: l, cursor: squaresOf(l.Vehicles[0]).Min} }

func (d draft) Puzzle() board.Puzzle { return shapeOf(d.lot) }

// Position marks the name of a vehicle that is at fault, so that the editor writes it as it is drawn.
func (d draft) Position() (game.Position, error) {
	p, err := d.lot.Position()
	if err == nil {
		return p, nil
	}
	for _, v := range d.lot.Vehicles {
		if fault, found := strings.CutPrefix(err.Error(), "vehicle "+v.Name+" "); found {
			return nil, piecename.Errorf("vehicle %s %s", piecename.Mark(v.Name), fault)
		}
	}
	return nil, err
}

func (d draft) Same(other board.Draft) bool {
	o, ok := other.(draft)
	return ok && shapeOf(d.lot) == shapeOf(o.lot) && d.lot.Walls == o.lot.Walls && slices.Equal(d.lot.Vehicles, o.lot.Vehicles)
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
func (d draft) replace(index int, v anylot.Vehicle) draft {
	d.lot.Vehicles = slices.Clone(d.lot.Vehicles)
	d.lot.Vehicles[index] = fittedInto(d.lot, v)
	d.top = index
	return d
}

// fittedInto returns a vehicle pushed, and if need be shortened, until it is inside a lot.
func fittedInto(l anylot.Lot, v anylot.Vehicle) anylot.Vehicle {
	v.Length = min(v.Length, l.LaneLength(v))
	size := squaresOf(v).Size()
	v.Col, v.Row = geom.Clamp(v.Col, 0, l.Cols-size.X), geom.Clamp(v.Row, 0, l.Rows-size.Y)
	return v
}

func (d draft) without(index int) draft {
	d.lot.Vehicles = slices.Delete(slices.Clone(d.lot.Vehicles), index, index+1)
	d.top = 0
	d.held = false
	return d
}

// hasRoomFor reports whether a vehicle would be inside the lot, and on nothing else.
func (d draft) hasRoomFor(v anylot.Vehicle) bool {
	return d.lot.Fits(v) && !d.lot.Squares(v).Meets(d.lot.Taken())
}

// with adds a vehicle under a new name.
func (d draft) with(v anylot.Vehicle) (draft, error) {
	if len(d.lot.Vehicles) == anylot.MaxVehicles {
		return d, fmt.Errorf("a lot has %d vehicles at most", anylot.MaxVehicles)
	}
	v.Name = freeName(d.lot)
	d.lot.Vehicles = append(slices.Clip(d.lot.Vehicles), v)
	return d, nil
}

// freeName returns an unused letter, in the same case as the player's name. It uses
// both cases of one letter, such as A and a, only once all 26 are taken.
func freeName(l anylot.Lot) string {
	var twin string
	for i := range anylot.MaxVehicles {
		name := anylot.Letter((i + 1) % anylot.MaxVehicles)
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
	square = geom.NearestIn(d.bounds(), square)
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
	case d.beforeResize != nil:
		return d.resize(d.bounds().Max.Add(in.Step))
	case in.Choose && d.under() == board.None:
		return d.add(2)
	case in.Choose:
		d.held = !d.held
		return d, nil
	case in.Far:
		return d.moveTo(d.cursor.Add(in.Step.Mul(anylot.MaxSide))), nil
	}
	return d.moveTo(d.cursor.Add(in.Step)), nil
}

// Point drags vehicles. A drag from an empty square draws a new one.
func (d draft) Point(at board.Pointer) board.Draft {
	switch square := geom.ColRow(at.Cell, d.lot.Cols); {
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
	v := anylot.Vehicle{Row: span.Min.Y, Col: span.Min.X, Length: 1 + span.Dx() + span.Dy(), Down: span.Dx() == 0}
	cleared := d
	if i := d.under(); i > 0 {
		cleared = d.without(i)
	}
	if drawn, err := cleared.with(v); err == nil && cleared.hasRoomFor(v) {
		return drawn
	}
	return d
}
