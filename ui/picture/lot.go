package picture

import (
	"budge/game/lot"
	"budge/ui/canvas"
	"budge/ui/style"
)

const (
	kerb = 22 // the margin round the squares
	road = 78 // the length of the road beyond the exit
)

// quarterTurns is how many right angles, clockwise, each exit is from one on the right.
var quarterTurns = [...]int{lot.Right: 0, lot.Down: 1, lot.Left: 2, lot.Up: 3}

func lotBoard(l lot.Lot) board {
	width, height := float64(l.Cols*Unit+2*kerb), float64(l.Rows*Unit+2*kerb)
	if l.Exit.Vertical() {
		return board{width, height + road, nil, drawLot}
	}
	return board{width + road, height, nil, drawLot}
}

// A lotPainter draws one scene of a lot, with a pen at the corner of the first square.
type lotPainter struct {
	lot.Lot
	pen    Pen
	colors *style.Theme
	tints  []int
}

func drawLot(pen Pen, colors *style.Theme, s Scene) {
	l := lot.Of(s.Position)
	d := lotPainter{l, pen.At(kerb, kerb), colors, Tints(l, len(colors.Pieces))}
	switch d.Exit {
	case lot.Left:
		d.pen = d.pen.At(road, 0)
	case lot.Up:
		d.pen = d.pen.At(0, road)
	}
	d.ground()
	mover, slide := -1, 0
	switch {
	case s.HasMove():
		mover, slide = d.SlideOf(s.Move)
	case s.Position.Solved():
		mover, slide = 0, d.ToExit()
		s.Progress = 1
	}
	for i := range d.Vehicles {
		if i != mover {
			d.vehicle(i, 0)
		}
	}
	if mover < 0 {
		return
	}
	drive := slide
	drivesOut := mover == 0 && slide*d.Exit.Sign() >= d.ToExit()*d.Exit.Sign()
	if drivesOut {
		drive = d.ToExit() + d.Exit.Sign() // it ends on the road
	}
	d.vehicle(mover, float64(drive)*s.Progress)
	if s.HasArrow() {
		d.moveArrow(d.Vehicles[mover], slide)
	}
}

func (d lotPainter) ground() {
	width, height := float64(d.Cols*Unit), float64(d.Rows*Unit)
	d.pen.Fill(Box(-kerb, -kerb, width+2*kerb, height+2*kerb, 34), d.colors.Kerb)
	d.exitPen().Fill(Box(-Unit/2, -Unit/2-kerb, Unit, Unit+2*kerb, 10), d.colors.Kerb)
	d.pen.Fill(Box(-5, -5, width+10, height+10, 18), d.colors.Ground)
	d.exit()
	var bays Path
	for cell := range d.Rows * d.Cols {
		row, col := d.Place(cell)
		if d.Walls.Has(cell) {
			d.wall(d.pen.At(float64(col*Unit), float64(row*Unit)))
		} else {
			bays = append(bays, Box(float64(col*Unit+4), float64(row*Unit+4), Unit-8, Unit-8, 12)...)
		}
	}
	d.pen.Fill(bays, d.colors.Ground.Mix(d.colors.Kerb, 0.16))
}

// wall draws a block of bricks.
func (d lotPainter) wall(pen Pen) {
	pen.Fill(Box(3, 3, Unit-6, Unit-6, 9), d.colors.Kerb.Mix(nearBlack, 0.4))
	var bricks Path
	for course, joints := range [][]float64{{6, 50, 94}, {6, 28, 72, 94}, {6, 50, 94}} {
		for i, left := range joints[:len(joints)-1] {
			bricks = append(bricks, Box(left+2, 8+29.3*float64(course), joints[i+1]-left-4, 25.3, 4)...)
		}
	}
	pen.Fill(bricks, d.colors.Kerb)
}

// centre returns the middle of a vehicle that has slid by some squares.
func centre(v lot.Vehicle, slide float64) canvas.Point {
	along := float64(v.Length)/2 + slide
	if v.Down {
		return canvas.Pt((float64(v.Col)+0.5)*Unit, (float64(v.Row)+along)*Unit)
	}
	return canvas.Pt((float64(v.Col)+along)*Unit, (float64(v.Row)+0.5)*Unit)
}

// exitPen returns a pen where the player's lane meets the kerb, facing out.
func (d lotPainter) exitPen() Pen {
	player := d.Vehicles[0]
	at := centre(player, float64(d.ToExit())+float64(d.Exit.Sign()*player.Length)/2)
	return d.pen.At(at.X, at.Y).Turned(quarterTurns[d.Exit])
}

// exit lays a road with chevrons through the kerb.
func (d lotPainter) exit() {
	pen := d.exitPen()
	pen.Fill(Box(-Unit/2, -Unit/2-5, Unit*1.5, Unit+10, 16), d.colors.Ground)
	for _, x := range []float64{26, 56} {
		pen.Stroke(From(x, -20).Line(x+19, 0).Line(x, 20), d.colors.Good, 10)
	}
}

func (d lotPainter) vehicle(index int, slide float64) {
	v, facing, color := d.Vehicles[index], 0, d.colors.Pieces[d.tints[index]]
	switch {
	case index == 0:
		color = d.colors.Player
		facing = quarterTurns[d.Exit]
	case v.Down:
		facing = 1
	}
	at := centre(v, slide)
	body{length: v.Length, name: v.Name, paint: color, player: index == 0}.draw(d.pen.At(at.X, at.Y), facing)
}

// moveArrow points from a vehicle's leading end to the square where that will stop.
func (d lotPainter) moveArrow(v lot.Vehicle, slide int) {
	way := float64(min(max(slide, -1), 1))
	end := way * float64(v.Length) / 2
	Arrow(d.pen, d.colors, centre(v, end-0.16*way), centre(v, end+float64(slide)-0.22*way))
}

// A body is a vehicle seen from above. Its parts are drawn round its middle, facing right.
type body struct {
	length int
	name   string
	paint  canvas.Color
	player bool
}

// halfWidth is half a body's width.
const halfWidth = 39

// halfLength returns half the body's length.
func (b body) halfLength() float64 { return float64(b.length)*Unit/2 - 8 }

func (b body) glass() canvas.Color { return b.paint.Mix(nearBlack, 0.78) }

func (b body) edge() canvas.Color { return b.paint.Mix(nearBlack, 0.35) }

// draw draws the body turned clockwise by facing right angles, with its name the right way up.
func (b body) draw(upright Pen, facing int) {
	pen, halfLength := upright.Turned(facing), b.halfLength()
	upright.At(1.5, 4).Turned(facing).Fill(b.outline(), shadow)
	for _, x := range []float64{-halfLength + 24, halfLength - 52} {
		pen.Fill(Box(x, -halfWidth-5, 28, 2*halfWidth+10, 5), nearBlack)
	}
	pen.Fill(b.outline(), b.paint)
	pen.Stroke(b.outline(), b.edge(), 2.5)
	roof, room := -8.0, 62.0 // where the name goes, and how long it may be
	if b.length == 2 {
		b.car(pen)
	} else {
		b.truck(pen)
		roof, room = -36, 2*halfLength-100
	}
	lamp := b.paint.Mix(white, 0.85)
	pen.Fill(Ellipse(canvas.Pt(halfLength-9, -22), 8.5, 4, 1.1), lamp)
	pen.Fill(Ellipse(canvas.Pt(halfLength-9, 22), 8.5, 4, -1.1), lamp)

	label, font := pen.At(roof, 0).Turned(-facing), Font{Size: 44, Bold: true}
	if facing%2 == 1 && font.Width(b.name) > 2*halfWidth {
		label = label.Turned(1)
	} else if facing%2 == 1 {
		room = 2*halfWidth - 18
	}
	font = font.Fitting(b.name, room, 0)
	label.At(0, BaselineOffset(b.name, font)).Text(b.name, font, Centre, b.paint.Contrasting())
}

func (b body) outline() Path {
	halfLength, tail := b.halfLength(), 22.0
	if b.length > 2 {
		tail = 9
	}
	return From(-halfLength+tail, -halfWidth).Line(halfLength-34, -halfWidth).
		Curve(halfLength-9, -halfWidth, halfLength, -27, halfLength, -10).Line(halfLength, 10).Curve(halfLength, 27, halfLength-9, halfWidth, halfLength-34, halfWidth).
		Line(-halfLength+tail, halfWidth).Curve(-halfLength+tail/3, halfWidth, -halfLength, halfWidth-tail/3, -halfLength, halfWidth-tail).
		Line(-halfLength, -halfWidth+tail).Curve(-halfLength, -halfWidth+tail/3, -halfLength+tail/3, -halfWidth, -halfLength+tail, -halfWidth).Close()
}

// window returns a pane that bulges from x to x+depth, which may be negative.
func window(x, depth float64) Path {
	return From(x, -25).Line(x+depth*0.72, -31).Curve(x+depth*1.1, -14, x+depth*1.1, 14, x+depth*0.72, 31).
		Line(x, 25).Curve(x+depth*0.16, 10, x+depth*0.16, -10, x, -25).Close()
}

func (b body) pane(pen Pen, path Path) {
	pen.Fill(path, b.glass())
	pen.Stroke(path, b.glass(), 3)
}

// stripes mark the player, for those who cannot tell it by its colour.
func (b body) stripes(pen Pen, from, to float64) {
	if b.player {
		pen.Fill(append(Box(from, -11, to-from, 8, 0), Box(from, 3, to-from, 8, 0)...), white)
	}
}

func (b body) car(pen Pen) {
	b.stripes(pen, 44, b.halfLength()-1.2)
	b.stripes(pen, -b.halfLength()+1.2, -54)
	b.pane(pen, window(27, 24))
	b.pane(pen, window(-44, -16))
	for _, y := range []float64{-32.5, 32.5} {
		pen.Stroke(From(-38, y).Line(22, y), b.glass(), 4)
	}
}

func (b body) truck(pen Pen) {
	halfLength := b.halfLength()
	b.stripes(pen, halfLength-30, halfLength-1.2)
	b.pane(pen, window(halfLength-46, 22))
	load := Box(-halfLength, -halfWidth-1, 2*halfLength-70, 2*halfWidth+2, 8)
	pen.Fill(load, b.paint)
	pen.Stroke(load, b.edge(), 2.5)
	top := b.paint.Mix(white, 0.25)
	if b.paint.Contrasting() == white {
		top = b.paint.Mix(nearBlack, 0.15)
	}
	pen.Fill(Box(-halfLength+8, -halfWidth+7, 2*halfLength-86, 2*halfWidth-14, 4), top)
}

// Tints returns, for each vehicle but the player's, an index into a palette of
// count colours. No move changes the choice.
func Tints(l lot.Lot, count int) []int {
	if len(l.Vehicles) > count+1 && l.Rows*l.Cols > lot.Cells {
		return byLane(l, count)
	}
	return byName(l, count)
}

// byName gives a letter the same colour in every lot, unless that is taken while another is free.
func byName(l lot.Lot, count int) []int {
	chosen, uses := make([]int, len(l.Vehicles)), make([]int, count)
	for i, v := range l.Vehicles[1:] {
		n := int(v.Name[0]|0x20-'a') % count
		for uses[n] > i/count {
			n = (n + 1) % count
		}
		chosen[i+1] = n
		uses[n]++
	}
	return chosen
}

// byLane is for lots with more vehicles than colours. Two vehicles that
// could ever touch get different ones, as long as there are eight.
func byLane(l lot.Lot, count int) []int {
	const groups = 4 // odd and even columns, odd and even rows
	chosen := make([]int, len(l.Vehicles))
	for i, v := range l.Vehicles {
		ahead := 0 // the vehicles before it in its lane, which no move changes
		for _, other := range l.Vehicles[1:] {
			if other.Down == v.Down && lane(other) == lane(v) && other.Offset() < v.Offset() {
				ahead++
			}
		}
		group := lane(v) % 2 * 2
		if !v.Down {
			group++
		}
		chosen[i] = (group + groups*(ahead+lane(v)/2)) % count
	}
	return chosen
}

func lane(v lot.Vehicle) int {
	if v.Down {
		return v.Col
	}
	return v.Row
}
