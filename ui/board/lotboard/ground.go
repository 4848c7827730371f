package lotboard

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/game/lot"
	"budge/ui/board"
	"budge/ui/canvas"
)

// ground draws all that never moves: the squares, the kerb, the exit and the walls.
func (d painter) ground() {
	grid := d.canvas.Within(d.grid)
	grid.Paint(d.Ground)
	shade := d.Ground.Mix(d.Kerb, 0.16)
	for cell := range d.rows * d.cols {
		at, square := board.ColRow(cell, d.cols), d.canvas.Within(d.cellArea(cell))
		switch {
		case d.Outline || d.Ground == d.Back:
			square.Put((square.W-1)/2, (square.H-1)/2, '·', canvas.In(d.Line))
		case (at.X+at.Y)%2 == 0:
			square.Paint(shade)
		}
	}
	d.kerb()
	for cell := range d.lot.Walls.All() {
		d.wall(d.canvas.Within(d.cellArea(cell)))
	}
	d.exitRoad()
}

// frame returns the cells that the kerb runs through.
func (d painter) frame() image.Rectangle {
	return d.grid.Inset(-1).Intersect(image.Rectangle{Max: d.size})
}

func (d painter) kerb() {
	frame := d.canvas.Within(d.frame())
	if d.Outline {
		frame.Box(lipgloss.DoubleBorder(), canvas.In(d.Dim))
		return
	}
	edges := d.kerbEdges()
	for x := d.grid.Min.X; x < d.grid.Max.X; x++ {
		d.canvas.Column(x, edges[0], edges[1], d.Kerb)
		d.canvas.Column(x, edges[2], edges[3], d.Kerb)
	}
	if !d.tight {
		d.canvas.Column(d.grid.Min.X-1, edges[0], edges[3], d.Kerb)
		d.canvas.Column(d.grid.Max.X, edges[0], edges[3], d.Kerb)
		return
	}
	if d.frame().Min.Y < d.grid.Min.Y {
		d.canvas.Put(d.grid.Min.X-1, d.grid.Min.Y-1, '▗', canvas.In(d.Kerb))
		d.canvas.Put(d.grid.Max.X, d.grid.Min.Y-1, '▖', canvas.In(d.Kerb))
	}
	d.canvas.Sub(d.grid.Min.X-1, d.grid.Min.Y, 1, d.grid.Dy()).Fill('▐', canvas.In(d.Kerb))
	d.canvas.Sub(d.grid.Max.X, d.grid.Min.Y, 1, d.grid.Dy()).Fill('▌', canvas.In(d.Kerb))
}

// kerbEdges returns where the top kerb starts and ends, and then the bottom kerb, in rows.
// Where the kerb has a row of its own, it fills half of that row. Otherwise it is
// a strip inside the outer squares, in the margin that vehicles leave.
func (d painter) kerbEdges() [4]float64 {
	top, bottom := float64(d.grid.Min.Y), float64(d.grid.Max.Y)
	edges := [4]float64{top - 0.5, top, bottom, bottom + 0.5}
	margin := 0.25
	switch d.square.Y {
	case 1:
		margin = 0.125
	case 2:
		margin = 0.5
	}
	if d.frame().Min.Y == d.grid.Min.Y {
		edges[0], edges[1] = top, top+margin
	}
	if d.frame().Max.Y == d.grid.Max.Y {
		edges[2], edges[3] = bottom-margin, bottom
	}
	return edges
}

// kerbOverVehicles draws the kerb again where it shares a row with the outer squares. A terminal
// cell has two colours, so a vehicle's corner, its lamp or a hint's stripe would leave a gap in it.
func (d painter) kerbOverVehicles() {
	if d.Outline && d.square.Y == 1 { // a vehicle of one row has no border to give up
		return
	}
	edges := d.kerbEdges()
	for _, strip := range [][]float64{edges[:2], edges[2:]} {
		y := int(math.Floor(strip[0]))
		for x := d.grid.Min.X; x < d.grid.Max.X; x++ {
			switch at := image.Pt(x, y); {
			case !at.In(d.grid) || d.hasHalo(at) || d.canvas.HasText(x, y):
			case d.Outline:
				d.canvas.Put(x, y, '═', d.canvas.StyleAt(x, y))
			default:
				d.canvas.Column(x, strip[0], strip[1], d.Kerb)
			}
		}
	}
}

// hasHalo reports whether a terminal cell belongs to a vehicle that is highlighted.
func (d painter) hasHalo(at image.Point) bool {
	return slices.ContainsFunc(d.cars, func(car drawnVehicle) bool { return car.hasHalo() && at.In(d.bodyOf(car)) })
}

func (d painter) wall(square canvas.Canvas) {
	if d.Outline || square.H == 1 {
		square.Fill('#', canvas.On(d.Kerb))
		return
	}
	square.Stamp(0, 0, wallStamp(d.square), []canvas.Color{0, d.Kerb.Darker(0.35), d.Kerb.Lighter(0.12)})
}

// wallStamp draws bricks in ink 2 on mortar in ink 1.
var wallStamp = canvas.Stamps(func(square image.Point) canvas.Drawing {
	const brick, joint = 4, 0.25
	art := canvas.NewDrawing(square.X, square.Y)
	art.Box(1, canvas.Pt(0, 0), canvas.Pt(float64(square.X), float64(2*square.Y)), 0)
	for row := range square.Y {
		for x := -(row % 2) * brick / 2; x < square.X; x += brick {
			corner := canvas.Pt(float64(x), float64(2*row))
			art.Box(2, canvas.Pt(corner.X, corner.Y+joint), canvas.Pt(corner.X+brick-2*joint, corner.Y+2), 0)
		}
	}
	return art
})

func (d painter) exitRoad() {
	const word = "EXIT"
	player := d.lot.Vehicles[0]
	// The road is where the player's car would stand just outside the lot, as far as the drawing goes.
	outside := player.Moved(d.lot.ToExit() + d.exit.Sign()*player.Length)
	area := d.area(squaresOf(outside)).Intersect(image.Rectangle{Max: d.size})
	road, green := d.canvas.Within(area), d.Good.Legible(d.Ground)
	road.Paint(d.Ground.Mix(green, 0.12))
	head := string(arrowheads[d.exit])
	chevrons := strings.Repeat(head, road.W)
	if road.W > len(word) {
		chevrons = head + strings.Repeat(" "+head, min(road.W-3, 8)/2)
	}
	if !d.exit.Vertical() {
		road.Centre(road.H/2, chevrons, canvas.In(green))
		road.Centre(road.H/2-1, word, canvas.In(green).Strong())
		return
	}
	near, far := max(road.H/2-1, 0), road.H/2
	if d.exit == lot.Up {
		near, far = far, near
	}
	road.Centre(near, chevrons, canvas.In(green))
	sign := d.Badge(green) // a sign beside the road must not look like part of the road
	switch {
	case road.H > 1:
		road.Centre(far, word, canvas.In(green).Strong())
	case area.Max.X+len(word) < d.size.X:
		d.canvas.Text(area.Max.X, area.Min.Y, word, sign)
	case area.Min.X > len(word):
		d.canvas.Text(area.Min.X-len(word), area.Min.Y, word, sign)
	}
}

// cursor marks an empty square.
func (d painter) cursor(cell int) {
	square, style := d.canvas.Within(d.cellArea(cell)), canvas.In(d.Marker).Strong()
	if d.Outline || square.H == 1 {
		square = square.Sub(0, (square.H-1)/2, square.W, 1).Middle(min(square.W, 4), 1)
		square.Put(0, 0, '[', style)
		square.Put(square.W-1, 0, ']', style)
		return
	}
	square.Put(0, 0, '╭', style)
	square.Put(square.W-1, 0, '╮', style)
	square.Put(0, square.H-1, '╰', style)
	square.Put(square.W-1, square.H-1, '╯', style)
}

// resizeHandle marks the corner that the arrows move while a lot is resized, with the size in rows by columns.
func (d painter) resizeHandle() {
	text := fmt.Sprintf(" %d×%d ↘", d.rows, d.cols)
	d.canvas.Within(d.frame()).Right(d.frame().Dy()-1, text, d.Badge(d.Gold))
}
