package lotpicture

import (
	"image/color"

	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
)

// A body is a vehicle seen from above. Its parts are drawn round its middle, facing right.
type body struct {
	length int
	name   string
	paint  color.NRGBA
	player bool
}

// halfWidth is half a body's width.
const halfWidth = 39

// halfLength returns half the body's length.
func (b body) halfLength() float64 { return float64(b.length)*art.Unit/2 - 8 }

func (b body) glass() color.NRGBA { return art.Mix(b.paint, art.NearBlack, 0.78) }

func (b body) edge() color.NRGBA { return art.Mix(b.paint, art.NearBlack, 0.35) }

// draw draws the body turned clockwise by facing right angles, with its name the right way up.
func (b body) draw(upright vector.Pen, facing int) {
	pen, halfLength := upright.Turned(facing), b.halfLength()
	upright.At(1.5, 4).Turned(facing).Fill(b.outline(), art.Shadow)
	for _, x := range []float64{-halfLength + 24, halfLength - 52} {
		pen.Fill(vector.Box(x, -halfWidth-5, 28, 2*halfWidth+10, 5), art.NearBlack)
	}
	roof, room := -8.0, 62.0 // where the name goes, and how long it may be
	if b.length == 2 {
		b.car(pen)
	} else {
		b.truck(pen)
		roof, room = -36, 2*halfLength-100
	}
	lamp := art.Mix(b.paint, art.White, 0.85)
	pen.Fill(vector.Ellipse(vector.Point{X: halfLength - 9, Y: -22}, 8.5, 4, 1.1), lamp)
	pen.Fill(vector.Ellipse(vector.Point{X: halfLength - 9, Y: 22}, 8.5, 4, -1.1), lamp)

	label, font := pen.At(roof, 0).Turned(-facing), vector.Font{Size: 44, Bold: true}
	if facing%2 == 1 && font.Width(b.name) > 2*halfWidth {
		label = label.Turned(1)
	} else if facing%2 == 1 {
		room = 2*halfWidth - 18
	}
	font = font.Fitting(b.name, room, 0)
	label.At(0, art.BaselineOffset(b.name, font)).Text(b.name, font, vector.Centre, art.LabelColor(b.paint))
}

func (b body) outline() vector.Path {
	halfLength, tail := b.halfLength(), 22.0
	if b.length > 2 {
		tail = 9
	}
	return vector.From(-halfLength+tail, -halfWidth).Line(halfLength-34, -halfWidth).
		Curve(halfLength-9, -halfWidth, halfLength, -27, halfLength, -10).Line(halfLength, 10).Curve(halfLength, 27, halfLength-9, halfWidth, halfLength-34, halfWidth).
		Line(-halfLength+tail, halfWidth).Curve(-halfLength+tail/3, halfWidth, -halfLength, halfWidth-tail/3, -halfLength, halfWidth-tail).
		Line(-halfLength, -halfWidth+tail).Curve(-halfLength, -halfWidth+tail/3, -halfLength+tail/3, -halfWidth, -halfLength+tail, -halfWidth).Close()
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
		pen.Fill(append(vector.Box(from, -11, to-from, 8, 0), vector.Box(from, 3, to-from, 8, 0)...), art.White)
	}
}

func (b body) car(pen vector.Pen) {
	b.shell(pen)
	b.stripes(pen, 44, b.halfLength()-1.2)
	b.stripes(pen, -b.halfLength()+1.2, -54)
	b.pane(pen, window(27, 24))
	b.pane(pen, window(-44, -16))
	for _, y := range []float64{-32.5, 32.5} {
		pen.Stroke(vector.From(-38, y).Line(22, y), b.glass(), 4)
	}
}

func (b body) truck(pen vector.Pen) {
	halfLength := b.halfLength()
	b.shell(pen)
	b.stripes(pen, halfLength-30, halfLength-1.2)
	b.pane(pen, window(halfLength-46, 22))
	load := vector.Box(-halfLength, -halfWidth-1, 2*halfLength-70, 2*halfWidth+2, 8)
	pen.Fill(load, b.paint)
	pen.Stroke(load, b.edge(), 2.5)
	top := art.Mix(b.paint, art.White, 0.25)
	if art.LabelColor(b.paint) == art.White {
		top = art.Mix(b.paint, art.NearBlack, 0.15)
	}
	pen.Fill(vector.Box(-halfLength+8, -halfWidth+7, 2*halfLength-86, 2*halfWidth-14, 4), top)
}
