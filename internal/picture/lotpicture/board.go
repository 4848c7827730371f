package picture

import (
	"image/color"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/picture/internal/vector"
	"budge/internal/picture/lottint"
)

type lotBoard struct{}

const (
	kerb = 22 // the margin round the squares
	road = 78 // what lies beyond the kerb at the exit
)

// quarters is how far each exit is turned from the right.
var quarters = [...]int{anylot.Right: 0, anylot.Down: 1, anylot.Left: 2, anylot.Up: 3}

func (lotBoard) goal() game.Position { return nil }

func (lotBoard) size(p game.Position) (width, height float64) {
	l := anylot.Of(p)
	width, height = float64(l.Cols*unit+2*kerb), float64(l.Rows*unit+2*kerb)
	if l.Exit.Vertical() {
		return width, height + road
	}
	return width + road, height
}

// A lotPainter draws one scene of a lot, with a pen at the corner of the first square.
type lotPainter struct {
	anylot.Lot
	pen    vector.Pen
	colors *Palette
	tints  []int
}

func (lotBoard) draw(pen vector.Pen, colors *Palette, s scene) {
	l := anylot.Of(s.position)
	d := lotPainter{l, pen.At(kerb, kerb), colors, lottint.Of(l, len(colors.Vehicles))}
	switch d.Exit {
	case anylot.Left:
		d.pen = d.pen.At(road, 0)
	case anylot.Up:
		d.pen = d.pen.At(0, road)
	}
	d.ground()
	mover, slide := -1, 0
	switch {
	case s.moves():
		mover, slide = d.SlideOf(s.move)
	case s.position.Solved():
		mover, slide, s.part = 0, d.ToExit(), 1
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
	if mover == 0 && slide*d.Exit.Sign() >= d.ToExit()*d.Exit.Sign() {
		drive = d.ToExit() + d.Exit.Sign() // it ends on the road
	}
	d.vehicle(mover, float64(drive)*s.part)
	if s.pointed() {
		d.arrow(d.Vehicles[mover], slide)
	}
}

func (d lotPainter) ground() {
	width, height := float64(d.Cols*unit), float64(d.Rows*unit)
	d.pen.Fill(vector.Box(-kerb, -kerb, width+2*kerb, height+2*kerb, 34), d.colors.Kerb)
	d.gate().Fill(vector.Box(-unit/2, -unit/2-kerb, unit, unit+2*kerb, 10), d.colors.Kerb)
	d.pen.Fill(vector.Box(-5, -5, width+10, height+10, 18), d.colors.Ground)
	d.exit()
	var bays vector.Path
	for cell := range d.Rows * d.Cols {
		row, col := d.Place(cell)
		if d.Walls.Has(cell) {
			d.wall(d.pen.At(float64(col*unit), float64(row*unit)))
		} else {
			bays = append(bays, vector.Box(float64(col*unit+4), float64(row*unit+4), unit-8, unit-8, 12)...)
		}
	}
	d.pen.Fill(bays, mix(d.colors.Ground, d.colors.Kerb, 0.16))
}

// wall draws a block of bricks.
func (d lotPainter) wall(pen vector.Pen) {
	pen.Fill(vector.Box(3, 3, unit-6, unit-6, 9), mix(d.colors.Kerb, soot, 0.4))
	var bricks vector.Path
	for course, joints := range [][]float64{{6, 50, 94}, {6, 28, 72, 94}, {6, 50, 94}} {
		for i, left := range joints[:len(joints)-1] {
			bricks = append(bricks, vector.Box(left+2, 8+29.3*float64(course), joints[i+1]-left-4, 25.3, 4)...)
		}
	}
	pen.Fill(bricks, d.colors.Kerb)
}

// centre returns the middle of a vehicle that has slid by some squares.
func centre(v anylot.Vehicle, slide float64) vector.Point {
	along := float64(v.Length)/2 + slide
	if v.Down {
		return vector.Point{X: (float64(v.Col) + 0.5) * unit, Y: (float64(v.Row) + along) * unit}
	}
	return vector.Point{X: (float64(v.Col) + along) * unit, Y: (float64(v.Row) + 0.5) * unit}
}

// gate returns a pen where the player's lane meets the kerb, facing out.
func (d lotPainter) gate() vector.Pen {
	player := d.Vehicles[0]
	at := centre(player, float64(d.ToExit())+float64(d.Exit.Sign()*player.Length)/2)
	return d.pen.At(at.X, at.Y).Turned(quarters[d.Exit])
}

// exit lays a road with chevrons through the kerb.
func (d lotPainter) exit() {
	pen := d.gate()
	pen.Fill(vector.Box(-unit/2, -unit/2-5, unit*1.5, unit+10, 16), d.colors.Ground)
	for _, x := range []float64{26, 56} {
		pen.Stroke(vector.From(x, -20).Line(x+19, 0).Line(x, 20), d.colors.Good, 10)
	}
}

func (d lotPainter) colorOf(index int) color.NRGBA {
	if index == 0 {
		return d.colors.Hero
	}
	return d.colors.Vehicles[d.tints[index]]
}

func (d lotPainter) vehicle(index int, slide float64) {
	v, facing := d.Vehicles[index], 0
	switch {
	case index == 0:
		facing = quarters[d.Exit]
	case v.Down:
		facing = 1
	}
	at := centre(v, slide)
	body{length: v.Length, name: v.Name, paint: d.colorOf(index), player: index == 0}.draw(d.pen.At(at.X, at.Y), facing)
}

// arrow points from a vehicle's leading end to the square where that will stop.
func (d lotPainter) arrow(v anylot.Vehicle, slide int) {
	way := float64(min(max(slide, -1), 1))
	end := way * float64(v.Length) / 2
	arrow(d.pen, d.colors, centre(v, end-0.16*way), centre(v, end+float64(slide)-0.22*way))
}
