package picture

import (
	"image/color"

	"budge/internal/picture/internal/vector"
)

// A body is a vehicle seen from above. Its parts are drawn round its middle, facing right.
type body struct {
	length int
	name   string
	paint  color.NRGBA
	player bool
}

// side is half a body's width.
const side = 39

// nose returns half the body's length.
func (b body) nose() float64 { return float64(b.length)*unit/2 - 8 }

func (b body) glass() color.NRGBA { return mix(b.paint, soot, 0.78) }

func (b body) edge() color.NRGBA { return mix(b.paint, soot, 0.35) }

// draw draws the body turned by quarters, with its name the right way up.
func (b body) draw(upright vector.Pen, facing int) {
	pen, nose := upright.Turned(facing), b.nose()
	upright.At(1.5, 4).Turned(facing).Fill(b.outline(), shadow)
	for _, x := range []float64{-nose + 24, nose - 52} {
		pen.Fill(vector.Box(x, -side-5, 28, 2*side+10, 5), soot)
	}
	roof, room := -8.0, 62.0 // where the name goes, and how long it may be
	if b.length == 2 {
		b.car(pen)
	} else {
		b.truck(pen)
		roof, room = -36, 2*nose-100
	}
	lamp := mix(b.paint, white, 0.85)
	pen.Fill(vector.Ellipse(vector.Point{X: nose - 9, Y: -22}, 8.5, 4, 1.1), lamp)
	pen.Fill(vector.Ellipse(vector.Point{X: nose - 9, Y: 22}, 8.5, 4, -1.1), lamp)

	label, font := pen.At(roof, 0).Turned(-facing), vector.Font{Size: 44, Bold: true}
	if facing%2 == 1 && font.Width(b.name) > 2*side {
		label = label.Turned(1)
	} else if facing%2 == 1 {
		room = 2*side - 18
	}
	font = font.Fitting(b.name, room, 0)
	label.At(0, middle(b.name, font)).Text(b.name, font, vector.Centre, inkOn(b.paint))
}

func (b body) outline() vector.Path {
	nose, tail := b.nose(), 22.0
	if b.length > 2 {
		tail = 9
	}
	return vector.From(-nose+tail, -side).Line(nose-34, -side).
		Curve(nose-9, -side, nose, -27, nose, -10).Line(nose, 10).Curve(nose, 27, nose-9, side, nose-34, side).
		Line(-nose+tail, side).Curve(-nose+tail/3, side, -nose, side-tail/3, -nose, side-tail).
		Line(-nose, -side+tail).Curve(-nose, -side+tail/3, -nose+tail/3, -side, -nose+tail, -side).Close()
}

func (b body) shell(pen vector.Pen) {
	pen.Fill(b.outline(), b.paint)
	pen.Stroke(b.outline(), b.edge(), 2.5)
}

// window returns a pane that bulges from x to x+depth, which may be negative.
func window(x, depth float64) vector.Path {
	return vector.From(x, -25).Line(x+depth*0.72, -31).Curve(x+depth*1.1, -14, x+depth*1.1, 14, x+depth*0.72, 31).
		Line(x, 25).Curve(x+depth*0.16, 10, x+depth*0.16, -10, x, -25).Close()
}

func (b body) pane(pen vector.Pen, path vector.Path) {
	pen.Fill(path, b.glass())
	pen.Stroke(path, b.glass(), 3)
}

// stripes mark the player, for those who cannot tell it by its colour.
func (b body) stripes(pen vector.Pen, from, to float64) {
	if b.player {
		pen.Fill(append(vector.Box(from, -11, to-from, 8, 0), vector.Box(from, 3, to-from, 8, 0)...), white)
	}
}

func (b body) car(pen vector.Pen) {
	b.shell(pen)
	b.stripes(pen, 44, b.nose()-1.2)
	b.stripes(pen, -b.nose()+1.2, -54)
	b.pane(pen, window(27, 24))
	b.pane(pen, window(-44, -16))
	for _, y := range []float64{-32.5, 32.5} {
		pen.Stroke(vector.From(-38, y).Line(22, y), b.glass(), 4)
	}
}

func (b body) truck(pen vector.Pen) {
	nose := b.nose()
	b.shell(pen)
	b.stripes(pen, nose-30, nose-1.2)
	b.pane(pen, window(nose-46, 22))
	load := vector.Box(-nose, -side-1, 2*nose-70, 2*side+2, 8)
	pen.Fill(load, b.paint)
	pen.Stroke(load, b.edge(), 2.5)
	top := mix(b.paint, white, 0.25)
	if inkOn(b.paint) == white {
		top = mix(b.paint, soot, 0.15)
	}
	pen.Fill(vector.Box(-nose+8, -side+7, 2*nose-86, 2*side-14, 4), top)
}
