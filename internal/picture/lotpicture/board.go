// Package lotpicture draws the lot as vector shapes, for exported pictures.
package lotpicture

import (
	"image/color"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
	"budge/internal/picture/lottint"
)

// Board is the [art.Board] of the lot.
type Board struct{}

const (
	kerb = 22 // the margin round the squares
	road = 78 // the length of the road beyond the exit
)

// quarterTurns is how many right angles, clockwise, each exit is from one on the right.
var quarterTurns = [...]int{anylot.Right: 0, anylot.Down: 1, anylot.Left: 2, anylot.Up: 3}

// Goal returns nil, since any position with the player out wins.
func (Board) Goal() game.Position { return nil }

// Size returns the size of the board with its border.
func (Board) Size(p game.Position) (width, height float64) {
	l := anylot.Of(p)
	width, height = float64(l.Cols*art.Unit+2*kerb), float64(l.Rows*art.Unit+2*kerb)
	if l.Exit.Vertical() {
		return width, height + road
	}
	return width + road, height
}

// A painter draws one scene of a lot, with a pen at the corner of the first square.
type painter struct {
	anylot.Lot
	pen    vector.Pen
	colors *art.Palette
	tints  []int
}

// Draw draws the board, the pieces, and last the move.
func (Board) Draw(pen vector.Pen, colors *art.Palette, s art.Scene) {
	l := anylot.Of(s.Position)
	d := painter{l, pen.At(kerb, kerb), colors, lottint.Of(l, len(colors.Vehicles))}
	switch d.Exit {
	case anylot.Left:
		d.pen = d.pen.At(road, 0)
	case anylot.Up:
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

func (d painter) ground() {
	width, height := float64(d.Cols*art.Unit), float64(d.Rows*art.Unit)
	d.pen.Fill(vector.Box(-kerb, -kerb, width+2*kerb, height+2*kerb, 34), d.colors.Kerb)
	d.exitPen().Fill(vector.Box(-art.Unit/2, -art.Unit/2-kerb, art.Unit, art.Unit+2*kerb, 10), d.colors.Kerb)
	d.pen.Fill(vector.Box(-5, -5, width+10, height+10, 18), d.colors.Ground)
	d.exit()
	var bays vector.Path
	for cell := range d.Rows * d.Cols {
		row, col := d.Place(cell)
		if d.Walls.Has(cell) {
			d.wall(d.pen.At(float64(col*art.Unit), float64(row*art.Unit)))
		} else {
			bays = append(bays, vector.Box(float64(col*art.Unit+4), float64(row*art.Unit+4), art.Unit-8, art.Unit-8, 12)...)
		}
	}
	d.pen.Fill(bays, art.Mix(d.colors.Ground, d.colors.Kerb, 0.16))
}

// wall draws a block of bricks.
func (d painter) wall(pen vector.Pen) {
	pen.Fill(vector.Box(3, 3, art.Unit-6, art.Unit-6, 9), art.Mix(d.colors.Kerb, art.NearBlack, 0.4))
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
		return vector.Point{X: (float64(v.Col) + 0.5) * art.Unit, Y: (float64(v.Row) + along) * art.Unit}
	}
	return vector.Point{X: (float64(v.Col) + along) * art.Unit, Y: (float64(v.Row) + 0.5) * art.Unit}
}

// exitPen returns a pen where the player's lane meets the kerb, facing out.
func (d painter) exitPen() vector.Pen {
	player := d.Vehicles[0]
	at := centre(player, float64(d.ToExit())+float64(d.Exit.Sign()*player.Length)/2)
	return d.pen.At(at.X, at.Y).Turned(quarterTurns[d.Exit])
}

// exit lays a road with chevrons through the kerb.
func (d painter) exit() {
	pen := d.exitPen()
	pen.Fill(vector.Box(-art.Unit/2, -art.Unit/2-5, art.Unit*1.5, art.Unit+10, 16), d.colors.Ground)
	for _, x := range []float64{26, 56} {
		pen.Stroke(vector.From(x, -20).Line(x+19, 0).Line(x, 20), d.colors.Good, 10)
	}
}

func (d painter) colorOf(index int) color.NRGBA {
	if index == 0 {
		return d.colors.Hero
	}
	return d.colors.Vehicles[d.tints[index]]
}

func (d painter) vehicle(index int, slide float64) {
	v, facing := d.Vehicles[index], 0
	switch {
	case index == 0:
		facing = quarterTurns[d.Exit]
	case v.Down:
		facing = 1
	}
	at := centre(v, slide)
	body{length: v.Length, name: v.Name, paint: d.colorOf(index), player: index == 0}.draw(d.pen.At(at.X, at.Y), facing)
}

// moveArrow points from a vehicle's leading end to the square where that will stop.
func (d painter) moveArrow(v anylot.Vehicle, slide int) {
	way := float64(min(max(slide, -1), 1))
	end := way * float64(v.Length) / 2
	art.Arrow(d.pen, d.colors, centre(v, end-0.16*way), centre(v, end+float64(slide)-0.22*way))
}
