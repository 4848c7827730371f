package board

import (
	"image"
	"math"

	"github.com/charmbracelet/lipgloss"

	"budge/game/lot"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A lotPainter draws one frame of a lot.
type lotPainter struct {
	View
	whole  canvas.Canvas
	inner  canvas.Canvas // from the first square to beyond the exit
	square image.Point
}

// A parked is a vehicle as it is to be drawn.
type parked struct {
	lot.Vehicle
	shift  float64 // along its lane, in squares
	player bool
	marks  [2]rune // before and after its letter
	lit    bool
	faded  bool
}

func newLotPainter(c canvas.Canvas, v View) lotPainter {
	square := lotSquare[v.Scale]
	return lotPainter{v, c, c.Sub(kerb.X, kerb.Y, c.W-kerb.X, lot.Side*square.Y), square}
}

func (lotBoard) Draw(c canvas.Canvas, v View, s Scene) {
	p, d := s.Position.(lot.Position), newLotPainter(c, v)
	vehicles := p.Vehicles()
	d.ground(p.Walls(), int(vehicles[0].First)/lot.Side)
	if s.HintStep == ShowPlace {
		d.ghost(p, s)
	}
	if _, taken := p.VehicleAt(s.Cursor); !taken && s.Cursor != None {
		d.cursor(s.Cursor)
	}
	for i, vehicle := range vehicles {
		car := parked{Vehicle: vehicle, player: i == 0, shift: shiftOf(s, i)}
		if covers(vehicle, s.Cursor) {
			car.lit, car.marks = true, [2]rune{'[', ']'}
			if s.Held {
				car.shift, car.marks = car.shift+s.Drag, heldMarks(vehicle)
			}
		}
		if car.faded = s.HintStep != NoHint && s.Hint.From != int(vehicle.First); s.HintStep != NoHint && !car.faded {
			car.marks = [2]rune{'»', '«'}
		}
		d.vehicle(car)
	}
	for m, effect := range s.Effects {
		vehicle, n := slideOf(p, m)
		d.effect(vehicle, n, effect)
	}
}

func heldMarks(v lot.Vehicle) [2]rune {
	if v.Down {
		return [2]rune{'↑', '↓'}
	}
	return [2]rune{'←', '→'}
}

// shiftOf returns how far a vehicle is drawn from where it stands.
func shiftOf(s Scene, i int) float64 {
	const gone = lot.Side + 2
	offset := func(p lot.Position) int {
		if i == 0 && p.Solved() {
			return gone
		}
		return p.Vehicles()[i].Offset()
	}
	p := s.Position.(lot.Position)
	stands, to := p.Vehicles()[i].Offset(), offset(p)
	if s.Before == nil {
		return float64(to - stands)
	}
	from := offset(s.Before.(lot.Position))
	if from == gone && to == gone {
		from = stands // it was dragged to the edge
	}
	return between(from, to, s.Part) - float64(stands)
}

func (d lotPainter) at(cell int) canvas.Canvas {
	return d.inner.Sub(cell%lot.Side*d.square.X, cell/lot.Side*d.square.Y, d.square.X, d.square.Y)
}

// ground draws the kerb, the squares, the walls, and the exit unless its row is None.
func (d lotPainter) ground(walls uint64, exitRow int) {
	size := d.square.Mul(lot.Side)
	frame := d.whole.Sub(kerb.X-1, 0, size.X+2, size.Y+2)
	if d.Outline {
		frame.Box(lipgloss.DoubleBorder(), theme.In(d.Dim))
	} else {
		for x := range frame.W {
			frame.Column(x, 0.5, float64(frame.H)-0.5, d.Kerb)
		}
	}
	frame.Inset(1, 1).Paint(d.Ground)
	for cell := range lot.Cells {
		switch square := d.at(cell); {
		case walls>>cell&1 != 0 && (d.Outline || d.Scale < Compact):
			square.Fill('#', theme.In(d.Dim))
		case walls>>cell&1 != 0:
			square.Fill('▚', canvas.Style{Fore: d.Kerb.Mix(d.Ground, 0.5), Back: d.Kerb})
		case d.Outline || d.Ground == d.Back:
			square.Put((square.W-1)/2, (square.H-1)/2, '·', theme.In(d.Line))
		case (cell+cell/lot.Side)%2 == 0:
			square.Paint(d.Ground.Mix(d.Kerb, 0.14))
		}
	}
	if exitRow != None {
		d.exit(d.inner.Sub(size.X, exitRow*d.square.Y, d.inner.W-size.X, d.square.Y))
	}
}

func (d lotPainter) exit(c canvas.Canvas) {
	c.Paint(d.Ground)
	c.Text(0, c.H/2, "►►►►", theme.In(d.Good))
	if c.H > 1 {
		c.Text(0, c.H/2-1, "EXIT", theme.In(d.Good).Strong())
	}
}

func (d lotPainter) cursor(cell int) {
	square, style := d.at(cell), theme.In(d.Accent).Strong()
	if d.Outline {
		square.Centre((square.H-1)/2, "[  ]", style)
		return
	}
	square.Put(0, 0, '╭', style)
	square.Put(square.W-1, 0, '╮', style)
	square.Put(0, square.H-1, '╰', style)
	square.Put(square.W-1, square.H-1, '╯', style)
}

// ghost shades the squares that a hint's vehicle is to cross and end on.
func (d lotPainter) ghost(p lot.Position, s Scene) {
	v, n := slideOf(p, s.Hint)
	arrow := heldMarks(v)[min(max(n, 0), 1)]
	for i := min(n, 0); i < max(n, 0)+int(v.Length) && v.Offset()+i < lot.Side; i++ {
		if i >= 0 && i < int(v.Length) {
			continue
		}
		square := d.at(v.Slide(i).To)
		square.Paint(d.Ground.Mix(d.colorOf(v, v == p.Vehicles()[0]), 0.25))
		square.Centre((square.H-1)/2, string([]rune{arrow, arrow}), theme.In(d.Text).Strong())
	}
}

func (d lotPainter) colorOf(v lot.Vehicle, player bool) canvas.Color {
	if player {
		return d.Hero
	}
	return d.Pieces[int(v.Letter|0x20-'a')%len(d.Pieces)]
}

func (d lotPainter) vehicle(v parked) {
	first, span := place(int(v.First), lot.Side), image.Pt(int(v.Length), 1)
	left, top := float64(first.X)+v.shift, float64(first.Y)
	if v.Down {
		left, top, span = float64(first.X), float64(first.Y)+v.shift, image.Pt(1, int(v.Length))
	}
	top *= float64(d.square.Y)
	body := d.inner.Sub(int(math.Round(left*float64(d.square.X))), int(math.Round(top)), span.X*d.square.X, span.Y*d.square.Y)
	color := d.colorOf(v.Vehicle, v.player)
	switch {
	case v.faded:
		color = color.Mix(d.Ground, fade)
	case v.lit && !v.player:
		color = color.Mix(canvas.RGB(0xffffff), 0.35)
	}
	ink := canvas.On(color).Strong()
	switch {
	case d.Scale < Compact:
		body.Paint(color)
		body.Put(0, 0, rune(v.Letter), ink)
		return
	case d.Outline:
		body.Paint(color)
		body.Box(borderOf(v), canvas.On(color))
	default:
		d.shell(body, color)
		d.windows(body, v, color)
	}
	label := string(v.Letter)
	if v.player {
		label += "►"
	}
	if v.marks[0] != 0 {
		label, ink = string(v.marks[0])+label+string(v.marks[1]), d.Badge(color.Ink())
	}
	body.Centre((body.H-1)/2, label, ink)
}

func borderOf(v parked) lipgloss.Border {
	if v.player {
		return lipgloss.DoubleBorder()
	}
	return lipgloss.RoundedBorder()
}

// shell paints a body with rounded corners and a gap all round it.
func (d lotPainter) shell(c canvas.Canvas, color canvas.Color) {
	for x := 1; x < c.W-1; x++ {
		c.Column(x, 0.25, float64(c.H)-0.25, color)
	}
	side := make([]string, 2*c.H-2)
	for i := range side {
		side[i] = "#"
	}
	c.Sprite(1, 1, side, color)
	c.Sprite(2*c.W-2, 1, side, color)
	if c.H == 2 { // the letter needs a whole row
		c.Sub(1, 0, c.W-2, 1).Paint(color)
	}
}

// windows draws a windscreen, and a car's rear window or the end of a truck's cab.
func (d lotPainter) windows(c canvas.Canvas, v parked, color canvas.Color) {
	if d.Scale < Full {
		return
	}
	glass, big := canvas.Style{Fore: canvas.RGB(0x303440).Mix(color, 0.16), Back: color}, int(d.Scale-Full)
	if v.Down {
		across := c.Sub(1+big, 0, c.W-2-2*big, c.H)
		across.Row(c.H-2-big).Fill([]rune("▄█")[big], glass)
		if v.Length == 2 {
			across.Row(1+big).Fill('▀', glass)
		}
		return
	}
	along := c.Sub(0, 1, c.W, c.H-2)
	along.Sub(c.W-3-3*big, 0, 1+big, along.H).Fill('█', glass)
	if v.Length == 2 {
		along.Sub(2+2*big, 0, 1, along.H).Fill([]rune("▐█")[big], glass)
	}
}

// effect labels a slide on the square that the vehicle's leading end would
// reach, at the side that it comes from, so that four can share a square.
func (d lotPainter) effect(v lot.Vehicle, n int, effect Effect) {
	side, lead := 0, n
	if n > 0 {
		side, lead = 1, n+int(v.Length)-1
	}
	square := d.at(v.Slide(lead).To)
	if v.Offset()+lead >= lot.Side {
		square = d.at(v.Slide(lead - 1).To)
		square, side = d.inner.Sub(lot.Side*d.square.X, square.Area().Min.Y-d.inner.Area().Min.Y, square.W, square.H), 1
	}
	if v.Down {
		side += 2
	}
	w, h := square.W, square.H
	spots := [4]image.Point{{w - 2, h / 2}, {0, h / 2}, {w/2 - 1, h - 1}, {w/2 - 1, 0}}
	if h < 3 {
		spots = [4]image.Point{{2, 1}, {0, 0}, {0, 1}, {2, 0}}
	}
	sign, color := effect.Sign(d.Look)
	style := theme.In(color).Strong()
	if effect == Closer {
		style = d.Badge(color)
	}
	square.Text(spots[side].X, spots[side].Y, string(v.Letter)+sign, style)
}
