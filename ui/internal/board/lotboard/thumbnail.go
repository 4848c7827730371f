package lotboard

import (
	"image"

	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A speck is a square of a thumbnail.
type speck struct {
	color  canvas.Color
	taken  bool
	player bool
}

// thumbnail draws the whole lot with half a cell for each square.
func (d painter) thumbnail(solved bool) {
	d.kerb()
	grid, specks := d.canvas.Within(d.grid), d.specks(solved)
	for y := range grid.H {
		for x := range grid.W {
			upper, lower := specks[d.lot.Cell(2*y, x)], specks[d.lot.Cell(2*y+1, x)]
			if d.Outline {
				grid.Put(x, y, speckGlyph(upper, lower), canvas.Style{Fore: d.Dim, Bold: upper.player || lower.player})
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

// specks has a row of kerb after the lot's, for when their number is odd.
func (d painter) specks(solved bool) []speck {
	specks := make([]speck, (d.rows+1)*d.cols)
	for cell := range specks {
		specks[cell] = speck{color: d.Ground, taken: d.lot.Walls.Has(cell)}
		if cell >= d.rows*d.cols || specks[cell].taken {
			specks[cell].color = d.Kerb
		}
	}
	cars := d.cars
	if solved {
		cars = cars[1:]
	}
	for _, car := range cars {
		for cell := range d.lot.Squares(car.Vehicle).All() {
			specks[cell] = speck{car.color, true, car.player}
		}
	}
	return specks
}

func speckGlyph(upper, lower speck) rune {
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
