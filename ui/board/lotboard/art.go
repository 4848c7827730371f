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

// A vehicleShape is all that decides a vehicle's picture, apart from its colour.
type vehicleShape struct {
	square image.Point
	length int
	faces  lot.Exit
}

func (m vehicleShape) cells() image.Point {
	if m.faces.Vertical() {
		return image.Pt(m.square.X, m.length*m.square.Y)
	}
	return image.Pt(m.length*m.square.X, m.square.Y)
}

// labelCell returns the cell for the middle of the label.
func (m vehicleShape) labelCell(outline bool) image.Point {
	at := board.Middle(image.Rectangle{Max: m.cells()})
	if outline || m.square.Y <= 2 {
		return at
	}
	a := newVehicleArt(m)
	p := a.point(a.labelAt(), a.width/2-0.01)
	return image.Pt(int(p.X), int(p.Y/2))
}

// A vehicleArt draws a vehicle as seen from above. Its coordinates are the
// vehicle's own, so that one routine draws all four directions:
//
//	        0 ─── along ───► length
//	     0  ┌──────────────┐
//	across  │ tail    nose │
//	 width  └──────────────┘
type vehicleArt struct {
	vehicleShape
	drawing               canvas.Drawing
	length, width         float64
	margin                float64 // the empty space all round the body
	cellAlong, cellAcross float64 // the size of a terminal cell, along the vehicle and across it
}

func newVehicleArt(m vehicleShape) vehicleArt {
	size := m.cells()
	a := vehicleArt{vehicleShape: m, length: float64(size.X), width: float64(2 * size.Y), margin: 0.5, cellAlong: 1, cellAcross: 2}
	if m.faces.Vertical() {
		a.length, a.width = a.width, a.length
		a.cellAlong, a.cellAcross = 2, 1
	}
	if m.square.Y >= 5 {
		a.margin = 1
	}
	return a
}

// point converts the vehicle's own coordinates to those of the drawing.
func (a vehicleArt) point(along, across float64) canvas.Point {
	if a.faces.Sign() < 0 {
		along = a.length - along
	}
	if a.faces.Vertical() {
		return canvas.Pt(across, along)
	}
	return canvas.Pt(along, across)
}

// fillAcross fills the width of the vehicle between two distances from its tail, less an inset on each side.
func (a vehicleArt) fillAcross(ink canvas.Ink, from, to, inset, radius float64) {
	a.drawing.Box(ink, a.point(from, inset), a.point(to, a.width-inset), radius)
}

// fillSides fills two mirrored strips, such as a pair of wheels. Outer and inner are distances from the nearer side.
func (a vehicleArt) fillSides(ink canvas.Ink, from, to, outer, inner float64) {
	a.drawing.Box(ink, a.point(from, outer), a.point(to, inner), 0)
	a.drawing.Box(ink, a.point(from, a.width-outer), a.point(to, a.width-inner), 0)
}

// snap rounds a distance from the tail to the nearest edge of a terminal cell.
func (a vehicleArt) snap(along float64) float64 { return math.Round(along/a.cellAlong) * a.cellAlong }

// innerMargin returns the distance from a side to the first terminal cell that lies wholly on the body.
func (a vehicleArt) innerMargin() float64 {
	return math.Ceil((a.margin+0.01)/a.cellAcross) * a.cellAcross
}

// labelAt returns the distance from the tail to the middle of the label's cell.
func (a vehicleArt) labelAt() float64 {
	at := 0.42 * a.length
	if a.vehicleShape.length > 2 {
		at = (a.length - 0.8*a.width) / 2
	}
	return math.Floor(at/a.cellAlong)*a.cellAlong + a.cellAlong/2
}

// The inks of a vehicle.
const (
	tyre canvas.Ink = iota + 1
	paint
	shade
	glass
	headlamp
)

func vehiclePalette(color canvas.Color) []canvas.Color {
	return []canvas.Color{
		tyre: canvas.RGB(0x08090c), paint: color, shade: color.Darker(0.25),
		glass: canvas.RGB(0x0c1220).Mix(color, 0.08), headlamp: canvas.RGB(0xfff8c0),
	}
}

var vehicleStamp = canvas.Stamps(func(m vehicleShape) canvas.Drawing {
	a := newVehicleArt(m)
	a.drawing = canvas.NewDrawing(m.cells().X, m.cells().Y)
	switch {
	case m.square.Y == 1:
		a.oneRow()
	case m.square.Y == 2:
		a.twoRows()
	case m.length == 2:
		a.car()
	default:
		a.truck()
	}
	return a.drawing
})

// oneRow draws a vehicle where a square is one row high: a plain box, with a thin margin between it and its neighbours.
func (a vehicleArt) oneRow() {
	size, side := canvas.Pt(float64(a.cells().X), float64(2*a.cells().Y)), 0.5
	corner := canvas.Pt(0, 0.25)
	if a.square.X > 2 {
		corner.X = side
	}
	a.drawing.Box(paint, corner, canvas.Pt(size.X-side, size.Y), 0)
}

// twoRows draws a vehicle where a square is two rows high. The label needs the whole of the upper row.
func (a vehicleArt) twoRows() {
	size := canvas.Pt(float64(a.cells().X), float64(2*a.cells().Y))
	a.drawing.Box(paint, canvas.Pt(0.5, 0), canvas.Pt(size.X-0.5, size.Y-1), 0)
	switch a.faces {
	case lot.Up:
		a.drawing.Box(glass, canvas.Pt(1, 1), canvas.Pt(3, 2), 0)
	case lot.Down:
		a.drawing.Box(glass, canvas.Pt(1, size.Y-3), canvas.Pt(3, size.Y-2), 0)
	default:
		a.drawing.Box(glass, a.point(a.length-2, 0.75), a.point(a.length-1, 2), 0)
	}
	if a.vehicleShape.length == 2 {
		return
	}
	cab, outer := a.length-4, 0.0
	if a.faces.Vertical() {
		outer = 1
	}
	if a.faces == lot.Down { // the next row has the glass
		cab -= 0.5
	}
	a.drawing.Box(shade, a.point(cab, outer), a.point(cab+0.5, outer+2), 0)
}

func (a vehicleArt) wheels(at ...float64) {
	outer := 0.0 // a cell has two colours, so it cannot show body, tyre and margin
	if a.cellAcross <= a.margin {
		outer = a.margin - 0.5
	}
	for _, axle := range at {
		from := a.snap(axle - a.width/8)
		a.fillSides(tyre, from, from+max(a.snap(a.width/4), a.cellAlong), outer, a.margin)
	}
}

func (a vehicleArt) lamps() {
	nose := a.length - a.margin
	width := math.Floor(a.width / 5)
	switch {
	case !a.faces.Vertical():
		a.fillSides(headlamp, math.Ceil(nose-1), nose, a.innerMargin()-1, max(2, math.Round(a.width/4)))
	case a.margin < 1: // a cell has two colours, so it cannot show body, lamp and margin
		a.fillSides(headlamp, nose, a.length, a.innerMargin(), a.innerMargin()+width)
	default:
		a.fillSides(headlamp, nose-1, nose, a.innerMargin(), a.innerMargin()+width)
	}
}

// window draws glass between two distances from the tail. It widens away from the roof, and its far edge is curved.
func (a vehicleArt) window(labelCell, far float64) {
	narrow, wide, bow := 0.27*a.width, 0.19*a.width, 0.3*(far-labelCell)
	a.drawing.Polygon(glass,
		a.point(labelCell, narrow), a.point(far-bow, wide), a.point(far, 0.38*a.width),
		a.point(far, 0.62*a.width), a.point(far-bow, a.width-wide), a.point(labelCell, a.width-narrow))
}

// windscreen draws glass that curves forwards, starting at a distance from the tail.
func (a vehicleArt) windscreen(from, depth float64) {
	if a.margin >= 1 {
		a.window(from, from+0.85*depth)
		return
	}
	a.fillAcross(glass, from, from+depth/2, 1, 0)
	a.fillAcross(glass, from, from+depth, 1+a.width/8, a.width/8)
}

func (a vehicleArt) car() {
	tail, nose := a.margin, a.length-a.margin
	a.wheels(0.2*a.length, 0.8*a.length)
	a.fillAcross(paint, tail, nose, a.margin, a.width/5)
	a.lamps()
	screen := a.snap(0.6 * a.length)
	a.windscreen(screen, a.width/3)
	rear := a.snap(0.17 * a.length)
	if a.margin >= 1 {
		a.window(a.snap(0.24*a.length), a.snap(0.24*a.length)-0.17*a.width)
		return
	}
	a.fillAcross(glass, rear, rear+a.width/8, a.innerMargin(), 0)
	if !a.faces.Vertical() { // wing mirrors fill the margin, so that the windscreen can be wide
		a.fillSides(paint, screen, screen+1, 0, a.margin)
	}
}

func (a vehicleArt) truck() {
	tail, nose := a.margin, a.length-a.margin
	cab := a.snap(a.length - a.width)
	a.wheels(0.45*a.width, cab-0.45*a.width, a.length-0.5*a.width)
	a.fillAcross(shade, cab-2, cab+1, max(a.innerMargin(), math.Floor(a.width/3)), 0)
	a.fillAcross(paint, cab+a.margin, nose, a.margin, a.width/6)
	a.lamps()
	a.windscreen(a.snap(a.length-0.55*a.width), a.width/4)
	a.fillAcross(paint, tail, cab, a.margin, 0)
	if a.margin < 1 {
		a.fillSides(0, 0, 1, 0, 1) // a corner in quarters of a cell would stick out
	}
	for rib := a.snap(2); rib < cab-1; rib += 2 {
		if math.Abs(rib-a.labelAt()) > 2 {
			a.fillAcross(shade, rib, rib+0.25, a.innerMargin(), 0)
		}
	}
}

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
	area := d.road(player)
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
