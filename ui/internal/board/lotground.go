package board

import (
	"fmt"
	"image"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/anylot"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// ground draws all that never moves: the squares, the kerb, the exit and the walls.
func (d lotPainter) ground() {
	grid := within(d.canvas, d.grid)
	grid.Paint(d.Ground)
	shade := d.Ground.Mix(d.Kerb, 0.16)
	for cell := range d.rows * d.cols {
		at, square := place(cell, d.cols), within(d.canvas, d.cellArea(cell))
		switch {
		case d.Outline || d.Ground == d.Back:
			square.Put((square.W-1)/2, (square.H-1)/2, '·', theme.In(d.Line))
		case (at.X+at.Y)%2 == 0:
			square.Paint(shade)
		}
	}
	d.kerb()
	for cell := range d.lot.Walls.All() {
		d.wall(within(d.canvas, d.cellArea(cell)))
	}
	d.exitRoad()
}

// frame returns the cells that the kerb runs through.
func (d lotPainter) frame() image.Rectangle {
	return d.grid.Inset(-1).Intersect(image.Rectangle{Max: d.size})
}

func (d lotPainter) kerb() {
	frame := within(d.canvas, d.frame())
	if d.Outline {
		frame.Box(lipgloss.DoubleBorder(), theme.In(d.Dim))
		return
	}
	// With a row of its own, the kerb is half of it. Otherwise it fills the gap beside the vehicles.
	top, height := float64(d.grid.Min.Y), float64(d.grid.Dy())
	edges := [4]float64{top - 0.5, top, top + height, top + height + 0.5}
	inner := float64(min(d.square.Y, 2)) / 8
	if d.frame().Min.Y == d.grid.Min.Y {
		edges[0], edges[1] = top, top+inner
	}
	if d.frame().Max.Y == d.grid.Max.Y {
		edges[2], edges[3] = top+height-inner, top+height
	}
	for x := d.grid.Min.X; x < d.grid.Max.X; x++ {
		d.canvas.Column(x, edges[0], edges[1], d.Kerb)
		d.canvas.Column(x, edges[2], edges[3], d.Kerb)
	}
	if !d.tight {
		d.canvas.Column(d.grid.Min.X-1, edges[0], edges[3], d.Kerb)
		d.canvas.Column(d.grid.Max.X, edges[0], edges[3], d.Kerb)
		return
	}
	d.canvas.Sub(d.grid.Min.X-1, d.grid.Min.Y, 1, d.grid.Dy()).Fill('▐', theme.In(d.Kerb))
	d.canvas.Sub(d.grid.Max.X, d.grid.Min.Y, 1, d.grid.Dy()).Fill('▌', theme.In(d.Kerb))
}

func (d lotPainter) wall(square canvas.Canvas) {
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

func (d lotPainter) exitRoad() {
	const word = "EXIT"
	player := d.lot.Vehicles[0]
	area := d.road(player)
	road, green := within(d.canvas, area), d.Good.Legible(d.Ground)
	road.Paint(d.Ground.Mix(green, 0.12))
	chevrons := func(y int) {
		for x := range road.W {
			if road.W <= len(word) || x%2 == 1 && x < road.W-road.W%2 {
				road.Put(x, y, arrowheads[d.exit], theme.In(green))
			}
		}
	}
	if !d.exit.Vertical() {
		chevrons(road.H / 2)
		road.Centre(road.H/2-1, word, theme.In(green).Strong())
		return
	}
	near, far := 0, road.H-1
	if d.exit == anylot.Up {
		near, far = far, near
	}
	chevrons(near)
	sign := canvas.Style{Fore: green, Back: road.Back(0, 0), Bold: true}
	switch {
	case road.H > 1:
		road.Centre(far, word, sign)
	case area.Max.X+len(word) < d.size.X:
		d.canvas.Text(area.Max.X, area.Min.Y, word, sign)
	case area.Min.X > len(word):
		d.canvas.Text(area.Min.X-len(word), area.Min.Y, word, sign)
	}
}

// cursor marks an empty square.
func (d lotPainter) cursor(cell int) {
	square, style := within(d.canvas, d.cellArea(cell)), theme.In(d.Ground.Ink()).Strong()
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

// handle marks the corner that the arrows move while a lot is resized, with the size in rows by columns.
func (d lotPainter) handle() {
	text := fmt.Sprintf(" %d×%d ↘", d.rows, d.cols)
	within(d.canvas, d.frame()).Right(d.frame().Dy()-1, text, d.Badge(d.Gold))
}

// thumbnail draws the whole lot with half a cell for each square.
func (d lotPainter) thumbnail(solved bool) {
	d.kerb()
	colors := make([]canvas.Color, (d.rows+1)*d.cols)
	taken := make([]int, len(colors)) // 1 under a vehicle or a wall, and 2 under the player
	for cell := range colors {
		if cell >= d.rows*d.cols || d.lot.Walls.Has(cell) {
			colors[cell], taken[cell] = d.Kerb, 1
		} else {
			colors[cell] = d.Ground
		}
	}
	for _, car := range d.cars {
		if car.player && solved {
			continue
		}
		for cell := range d.lot.Squares(car.Vehicle).All() {
			colors[cell], taken[cell] = car.color, 1
			if car.player {
				taken[cell] = 2
			}
		}
	}
	grid := within(d.canvas, d.grid)
	for y := range grid.H {
		for x := range grid.W {
			upper, lower := d.lot.Cell(2*y, x), d.lot.Cell(2*y+1, x)
			switch {
			case !d.Outline:
				grid.Put(x, y, '▄', canvas.Style{Fore: colors[lower], Back: colors[upper]})
			case taken[upper] == 2 || taken[lower] == 2:
				grid.Put(x, y, 'X', theme.In(d.Hero).Strong())
			default:
				grid.Put(x, y, rune(" '.:"[taken[upper]+2*taken[lower]]), theme.In(d.Dim))
			}
		}
	}
	player := d.cars[0]
	exit := image.Pt(player.Col, player.Row/2).Add(d.grid.Min)
	switch d.exit {
	case anylot.Right, anylot.Left:
		exit.X = max(d.exit.Sign(), 0) * (d.size.X - 1)
	default:
		exit.Y = max(d.exit.Sign(), 0) * (d.size.Y - 1)
	}
	d.canvas.Put(exit.X, exit.Y, arrowheads[d.exit], canvas.Style{Fore: d.Good.Legible(d.Ground), Back: d.Ground})
}
