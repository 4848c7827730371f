package gardenboard

import (
	"image"
	"math"

	"budge/game/garden"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

// A layout is the dimensions of the garden at one scale, in terminal cells.
type layout struct {
	pitch image.Point // between neighbours in a row, and between rows
	size  image.Point // of the box round one cell: odd both ways, so that it has a middle
}

var layouts = []layout{
	board.Mini:    {image.Pt(2, 1), image.Pt(1, 1)},
	board.Small:   {image.Pt(4, 2), image.Pt(3, 1)},
	board.Compact: {image.Pt(8, 3), image.Pt(7, 3)},
	{image.Pt(10, 4), image.Pt(9, 3)},
	{image.Pt(12, 5), image.Pt(11, 5)},
	{image.Pt(14, 6), image.Pt(13, 7)},
	{image.Pt(16, 7), image.Pt(15, 9)},
	{image.Pt(18, 8), image.Pt(17, 9)},
	{image.Pt(22, 9), image.Pt(21, 11)},
	{image.Pt(24, 11), image.Pt(23, 13)},
}

func (puzzle) MaxScale() board.Scale { return board.Scale(len(layouts) - 1) }

// corner returns the top left of the box round a cell.
func (c layout) corner(cell int) image.Point {
	h := garden.Spiral(cell)
	return image.Pt((2*h.Q+h.R+4)*c.pitch.X/2, (2-h.R)*c.pitch.Y)
}

// centre returns the middle of a cell, in the units of a [canvas.Drawing] of the whole garden.
func (c layout) centre(cell int) canvas.Point {
	corner := c.corner(cell)
	return canvas.Pt(float64(corner.X)+float64(c.size.X)/2, float64(2*corner.Y+c.size.Y))
}

func (c layout) totalSize() image.Point { return c.pitch.Mul(4).Add(c.size) }

func (puzzle) Size(v board.View) image.Point { return layouts[v.Scale].totalSize() }

// Locate returns the cell with the nearest centre, which is the hexagon that a point is in.
func (puzzle) Locate(v board.View, at image.Point) board.Pointer {
	c := layouts[v.Scale]
	found, least := board.None, 0.6*float64(c.pitch.X)
	for cell := range garden.Cells {
		centre := c.centre(cell)
		if distance := math.Hypot(float64(at.X)+0.5-centre.X, float64(2*at.Y+1)-centre.Y); distance < least {
			found, least = cell, distance
		}
	}
	return board.Pointer{Cell: found}
}

// degreesTo returns the direction from one cell to another, clockwise from the right, to the nearest 15°.
func (c layout) degreesTo(from, to int) int {
	return 15 * geom.Round(c.centre(from).Angle(c.centre(to))*180/math.Pi/15)
}

// withArrow returns a petal's label with an arrow on the side where its home lies, as in
// "←Q " or " K↘". The arrow is diagonal unless the home is in the same row or column.
func withArrow(piece, cell int) string {
	way := puzzle{}.Location(piece).Sub(puzzle{}.Location(cell))
	arrow := [3][3]string{{"↖", "↑", "↗"}, {"←", " ", "→"}, {"↙", "↓", "↘"}}[1+geom.Clamp(way.Y, -1, 1)][1+geom.Clamp(way.X, -1, 1)]
	if way.X < 0 {
		return arrow + petalLabel(piece) + " "
	}
	return " " + petalLabel(piece) + arrow
}
