package lotboard

import (
	"image"

	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A pixel is one square of a thumbnail, and takes half of a terminal cell.
type pixel struct {
	color  canvas.Color
	taken  bool
	player bool
}

// thumbnail draws the whole lot with half a cell for each square.
func (d painter) thumbnail(solved bool) {
	d.kerb()
	grid, all := d.canvas.Within(d.grid), d.pixels(solved)
	for y := range grid.H {
		for x := range grid.W {
			upper, lower := all[d.lot.Cell(2*y, x)], all[d.lot.Cell(2*y+1, x)]
			if d.Outline {
				grid.Put(x, y, pixelGlyph(upper, lower), canvas.Style{Fore: d.Dim, Bold: upper.player || lower.player})
			} else {
				grid.Put(x, y, '▄', canvas.Style{Fore: lower.color, Back: upper.color})
			}
		}
	}
	exit := image.Pt(d.cars[0].Col, d.cars[0].Row/2).Add(d.grid.Min)
	if edge := d.size.Sub(image.Pt(1, 1)).Mul(max(d.exit.Sign(), 0)); d.exit.Vertical() {
		exit.Y = edge.Y
	} else {
		exit.X = edge.X
	}
	style := theme.In(d.Good.Legible(d.Ground))
	style.Back = d.Ground
	d.canvas.Put(exit.X, exit.Y, arrowheads[d.exit], style)
}

// pixels returns the squares row by row. An extra row of kerb follows, to fill
// the lower half of the last cells when the lot has an odd number of rows.
func (d painter) pixels(solved bool) []pixel {
	all := make([]pixel, (d.rows+1)*d.cols)
	for cell := range all {
		all[cell] = pixel{color: d.Ground, taken: d.lot.Walls.Has(cell)}
		if cell >= d.rows*d.cols || all[cell].taken {
			all[cell].color = d.Kerb
		}
	}
	cars := d.cars
	if solved {
		cars = cars[1:]
	}
	for _, car := range cars {
		for cell := range d.lot.Squares(car.Vehicle).All() {
			all[cell] = pixel{car.color, true, car.player}
		}
	}
	return all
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
