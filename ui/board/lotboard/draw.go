package lotboard

import (
	"image"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/game/lot"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/picture"
	"budge/ui/style"
)

// A painter draws one frame of a lot.
type painter struct {
	board.View
	layout
	canvas canvas.Canvas
	lot    lot.Lot
	cars   []drawnVehicle // one for each of the lot's vehicles
}

// A drawnVehicle is a vehicle with its label, colour and state in one frame.
type drawnVehicle struct {
	lot.Vehicle
	label  string
	color  canvas.Color
	player bool
	shift  float64 // how far along its lane it is drawn from where it stands, in squares
	focus  focus
	noHalo bool // the cursor's halo is left out, so that a hint stands out
}

func (car drawnVehicle) hasHalo() bool { return car.focus != noFocus && !car.noHalo }

// A focus is the reason why a vehicle is highlighted.
type focus int

const (
	noFocus focus = iota
	underCursor
	selected
	carried // in the editor
	hinted
)

func newPainter(c canvas.Canvas, v board.View, l lot.Lot) painter {
	return painter{v, shapeOf(l).layout(v), c, l, drawnVehicles(l, v.Look)}
}

// drawnVehicles gives each vehicle its label and its colour.
func drawnVehicles(l lot.Lot, look *style.Look) []drawnVehicle {
	cars := make([]drawnVehicle, len(l.Vehicles))
	labels, tints := labelsOf(l), picture.Tints(l, len(look.Pieces))
	for i, vehicle := range l.Vehicles {
		cars[i] = drawnVehicle{Vehicle: vehicle, label: labels[i], color: look.Pieces[tints[i]]}
	}
	cars[0].player = true
	cars[0].color = look.Player
	return cars
}

func (puzzle) Draw(c canvas.Canvas, v board.View, s board.Scene) {
	d := newPainter(c, v, lot.Of(s.Position))
	if v.Scale == board.Mini {
		d.thumbnail(s.Position.Solved())
		return
	}
	d.setShifts(s)
	under := d.lot.At(s.Cursor)
	d.setFocus(s, under)

	d.ground()
	stripes := s.Sketch.Free
	if s.Before != nil || s.ShowsHint() { // they are tied to squares, so they wait until the vehicles are at rest
		stripes = nil
	}
	d.stripeGround(stripes)
	if i, n := d.lot.SlideOf(s.Hint); s.ShowsHint() && i != board.None {
		d.cars[i].focus = hinted
		d.hintTarget(d.cars[i], n)
	}
	for _, car := range d.cars {
		d.vehicle(car)
	}
	d.stripeVehicles(stripes)
	d.kerbOverVehicles()
	for _, car := range d.cars {
		d.label(car)
	}
	if s.Effects != nil {
		d.effects(s, under)
	}
}

// setFocus highlights the vehicle under the cursor.
func (d painter) setFocus(s board.Scene, under int) {
	switch {
	case under != board.None && s.Held:
		d.cars[under].focus = selected
		d.cars[under].shift += s.Drag
	case under != board.None:
		d.cars[under].focus = underCursor
		d.cars[under].noHalo = len(s.Sketch.Free) > 0 || s.ShowsHint()
	}
}

// setShifts offsets the vehicles that are in mid-slide, and the player's car once it has driven out.
func (d painter) setShifts(s board.Scene) {
	const road = 2 // the longest that the exit road is drawn, in squares
	gone := d.lot.ToExit() + d.exit.Sign()*(d.cars[0].Length+road)
	if s.Position.Solved() {
		d.cars[0].shift = float64(gone)
	}
	if s.Before == nil {
		return
	}
	winUndone := s.Before.Solved() && !s.Position.Solved()
	for i, was := range lot.Of(s.Before).Vehicles {
		car := &d.cars[i]
		from := was.Offset() - car.Offset()
		if car.player && winUndone {
			from = gone
		}
		car.shift = board.Lerp(from, board.Round(car.shift), s.Part)
	}
}

// bodyOf returns the cells that a vehicle covers at this moment.
func (d painter) bodyOf(car drawnVehicle) image.Rectangle {
	shift := image.Pt(board.Round(car.shift*float64(d.square.X)), 0)
	if car.Down {
		shift = image.Pt(0, board.Round(car.shift*float64(d.square.Y)))
	}
	return d.area(squaresOf(car.Vehicle)).Add(shift)
}

func (d painter) vehicle(car drawnVehicle) {
	body := d.canvas.Within(d.bodyOf(car))
	if d.Outline {
		d.outline(body, car)
		return
	}
	switch {
	case car.focus == hinted:
		body.Paint(d.Gold)
	case car.hasHalo():
		body.Paint(d.Marker)
	}
	palette := vehiclePalette(car.color)
	onKerb := d.tight && !car.Down && (car.Row == 0 || car.Row == d.rows-1)
	if car.focus != noFocus || onKerb {
		palette[tyre] = 0 // tyres would cut through the halo or the kerb
	}
	body.Stamp(0, 0, vehicleStamp(d.shapeOfVehicle(car)), palette)
}

func (d painter) shapeOfVehicle(car drawnVehicle) vehicleShape {
	// The player faces the exit. Another vehicle's name decides which way it faces,
	// so that this stays the same as it moves.
	faces := car.Heading(int(car.Name[len(car.Name)-1])%2*2 - 1)
	if car.player {
		faces = car.Heading(d.exit.Sign())
	}
	return vehicleShape{d.square, car.Length, faces}
}

// outline draws a vehicle in lines.
func (d painter) outline(body canvas.Canvas, car drawnVehicle) {
	border := lipgloss.RoundedBorder()
	switch {
	case car.player:
		border = lipgloss.DoubleBorder()
	case car.focus != noFocus:
		border = lipgloss.ThickBorder()
	}
	style := canvas.On(car.color)
	if body.H <= 2 {
		style = d.inkOn(car)
	}
	body.Fill(' ', d.inkOn(car))
	body.Box(border, style)
	if body.H == 1 {
		body.Put(0, 0, '(', style)
		body.Put(body.W-1, 0, ')', style)
	}
}

var dashedBorder = lipgloss.Border{Top: "╌", Bottom: "╌", Left: "╎", Right: "╎", TopLeft: "·", TopRight: "·", BottomLeft: "·", BottomRight: "·"}

// inkOn returns the style of lines and letters on a vehicle. The player's stands out even without colours.
func (d painter) inkOn(car drawnVehicle) canvas.Style {
	if car.player {
		return d.Badge(car.color)
	}
	return canvas.On(car.color)
}

// A pixel is one square of a thumbnail, and takes half of a terminal cell.
type pixel struct {
	color  canvas.Color
	taken  bool
	player bool
}

// thumbnail draws the whole lot with half a cell for each square.
func (d painter) thumbnail(solved bool) {
	d.kerb()
	grid := d.canvas.Within(d.grid)
	for y := range grid.H {
		for x := range grid.W {
			upper, lower := d.pixelAt(d.lot.Cell(2*y, x), solved), d.pixelAt(d.lot.Cell(2*y+1, x), solved)
			if d.Outline {
				grid.Put(x, y, pixelGlyph(upper, lower), canvas.Style{Fore: d.Dim, Bold: upper.player || lower.player})
			} else {
				grid.Put(x, y, '▄', canvas.Style{Fore: lower.color, Back: upper.color})
			}
		}
	}
	// The arrow is where the player's car, driven far out, would cross the frame.
	gone := d.cars[0].Moved(d.exit.Sign() * 2 * lot.MaxSide)
	exit := board.NearestIn(image.Rectangle{Max: d.size}, image.Pt(gone.Col, gone.Row/2).Add(d.grid.Min))
	d.canvas.Put(exit.X, exit.Y, arrowheads[d.exit], canvas.Style{Fore: d.Good.Legible(d.Ground), Back: d.Ground})
}

// pixelAt returns how a square looks. A row of kerb follows the last, to fill
// the lower half of the last cells when the lot has an odd number of rows.
func (d painter) pixelAt(cell int, solved bool) pixel {
	switch i := d.lot.At(cell); {
	case i > 0, i == 0 && !solved:
		return pixel{d.cars[i].color, true, i == 0}
	case d.lot.Walls.Has(cell):
		return pixel{color: d.Kerb, taken: true}
	case cell >= d.rows*d.cols:
		return pixel{color: d.Kerb}
	}
	return pixel{color: d.Ground}
}

func pixelGlyph(upper, lower pixel) rune {
	switch {
	case upper.player || lower.player:
		return 'X'
	case upper.taken && lower.taken:
		return ':'
	case upper.taken:
		return '\''
	case lower.taken:
		return '.'
	}
	return ' '
}

// stripeGround draws diagonal stripes on the squares that a hint says must be freed.
func (d painter) stripeGround(cells []int) {
	for _, cell := range cells {
		square := d.canvas.Within(d.cellArea(cell))
		if d.lot.At(cell) != board.None {
			square.Paint(d.Gold)
		} else {
			square.Fill('╱', canvas.Style{Fore: d.Gold.Legible(d.Ground), Back: d.Ground.Mix(d.Gold, 0.12)})
		}
	}
}

// stripeVehicles carries the stripes on over the vehicles that stand on those squares.
func (d painter) stripeVehicles(cells []int) {
	for _, cell := range cells {
		i := d.lot.At(cell)
		if i == board.None {
			continue
		}
		area, body := d.cellArea(cell), d.bodyOf(d.cars[i])
		if d.square.Y > 2 {
			body = body.Inset(1)
		}
		d.canvas.Within(area.Intersect(body)).Fill('╱', canvas.On(d.cars[i].color))
	}
}

// hintTarget draws a faint copy of the hinted vehicle where it is to go, n squares on.
func (d painter) hintTarget(car drawnVehicle, n int) {
	there := d.canvas.Within(d.area(squaresOf(car.Moved(n))).Intersect(d.grid))
	tint := car.color.Mix(d.Ground.Contrasting().Contrasting(), 0.45) // towards black or white, which keeps its hue in 256 colours
	if d.Outline {
		there.Box(dashedBorder, canvas.In(car.color))
	} else {
		there.Paint(d.Gold)
		there.Stamp(0, 0, vehicleStamp(d.shapeOfVehicle(car)), []canvas.Color{paint: tint, shade: tint, glass: tint, headlamp: tint})
	}
}

// effects labels each slide on the square that its leading end would reach.
// Where labels lie on each other, those that matter most come last: the slides
// that lead closer, and then those of the vehicle under the cursor.
func (d painter) effects(s board.Scene, under int) {
	weight := func(m game.Move) int {
		switch {
		case d.lot.At(m.From) == under:
			return 2
		case s.Effects[m] == solver.Closer:
			return 1
		}
		return 0
	}
	moves := s.Position.Moves()
	slices.SortStableFunc(moves, func(a, b game.Move) int { return weight(a) - weight(b) })
	for _, m := range moves {
		if effect, known := s.Effects[m]; known {
			i, n := d.lot.SlideOf(m)
			d.effect(d.cars[i], n, effect)
		}
	}
}

// effect labels one slide on the square that it reaches. Four slides can reach one
// square, so each label is at the side that its vehicle comes from:
//
//	+--------+
//	|   B=   |
//	|A✓    C×|
//	|   D=   |
//	+--------+
func (d painter) effect(car drawnVehicle, n int, effect solver.Effect) {
	sign, color := board.SignOf(effect, d.Look)
	style := canvas.In(color.Legible(d.Ground)).Strong()
	if effect == solver.Closer {
		style = d.Badge(color)
	}
	square := d.canvas.Within(d.squareArea(leadingSquare(car.Vehicle, n)))
	text := shortLabel(car.label, max(square.W-1, 1)) + sign
	right, bottom := square.W-canvas.Width(text), square.H-1
	spots := [...]image.Point{lot.Right: {0, square.H / 2}, lot.Left: {right, square.H / 2}, lot.Down: {right / 2, 0}, lot.Up: {right / 2, bottom}}
	if square.H < 3 {
		spots = [...]image.Point{lot.Right: {0, 0}, lot.Left: {right, bottom}, lot.Down: {right, 0}, lot.Up: {0, bottom}}
	}
	if square.H == 1 {
		square.Paint(0)
	}
	at := spots[car.Heading(n)]
	square.Text(at.X, at.Y, text, style)
}
