package lotboard

import (
	"image"
	"math"

	"budge/game/anylot"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
)

// A scale is the size of a square in terminal cells. A tight scale saves two rows:
// the kerb, which is the lot's border, is drawn inside the top and bottom squares. A square
// of two rows needs its upper row for a label, so there only the bottom row is saved.
type scale struct {
	square image.Point
	tight  bool
}

// scales is indexed by [board.Scale]. At Mini, two rows of squares share each row of cells.
var scales = func() []scale {
	all := []scale{board.Mini: {square: image.Pt(1, 1)}, board.Small: {square: image.Pt(2, 1)}}
	squares := []image.Point{{2, 1}, {3, 1}, {4, 2}}
	for rows := 3; rows <= 10; rows++ {
		squares = append(squares, image.Pt(2*rows, rows))
	}
	for _, square := range squares {
		if square.Y <= 4 { // larger ones have rows to spare
			all = append(all, scale{square, true})
		}
		all = append(all, scale{square, false})
	}
	return all
}()

func (puzzle) MaxScale() board.Scale { return board.Scale(len(scales) - 1) }

// A layout says where the parts of a lot are in its drawing.
type layout struct {
	puzzle
	scale
	size image.Point
	grid image.Rectangle // the squares
}

func (b puzzle) layout(v board.View) layout {
	s := scales[v.Scale]
	grid := image.Pt(b.cols*s.square.X, b.rows*s.square.Y)
	margins := [...]int{anylot.Right: 1, anylot.Left: 1, anylot.Down: 1, anylot.Up: 1}
	if s.tight {
		margins[anylot.Down] = 0
	}
	if s.tight && s.square.Y != 2 {
		margins[anylot.Up] = 0
	}
	switch {
	case v.Scale == board.Mini:
		grid.Y = (b.rows + 1) / 2
	case !b.exit.Vertical():
		margins[b.exit] = max(4, s.square.X*3/4)
	case s.tight:
		margins[b.exit] = 1
	default:
		margins[b.exit] = max(1, s.square.Y/2)
	}
	corner := image.Pt(margins[anylot.Left], margins[anylot.Up])
	size := corner.Add(grid).Add(image.Pt(margins[anylot.Right], margins[anylot.Down]))
	return layout{b, s, size, image.Rectangle{corner, corner.Add(grid)}}
}

func (b puzzle) Size(v board.View) image.Point { return b.layout(v).size }

func (b puzzle) Locate(v board.View, at image.Point) board.Pointer {
	l := b.layout(v)
	inside := at.Sub(l.grid.Min)
	p := board.Pointer{Cell: board.None, X: float64(inside.X) / float64(l.square.X), Y: float64(inside.Y) / float64(l.square.Y)}
	if at.In(l.grid) {
		p.Cell = int(p.Y)*b.cols + int(p.X)
	}
	return p
}

// squareUnder returns the column and row that the mouse is over, which may be outside the lot.
func squareUnder(p board.Pointer) image.Point {
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

// area returns the cells of some squares.
func (l layout) area(squares image.Rectangle) image.Rectangle {
	cells := image.Rect(squares.Min.X*l.square.X, squares.Min.Y*l.square.Y, squares.Max.X*l.square.X, squares.Max.Y*l.square.Y)
	return cells.Add(l.grid.Min)
}

// squareArea returns the cells of one square. Just beyond the exit, those are the road's.
func (l layout) squareArea(at image.Point) image.Rectangle {
	return l.area(image.Rectangle{at, at.Add(image.Pt(1, 1))}).Intersect(image.Rectangle{Max: l.size})
}

// cellArea is squareArea for a square that is given by its number.
func (l layout) cellArea(cell int) image.Rectangle { return l.squareArea(geom.ColRow(cell, l.cols)) }

// road returns the cells between the exit and the edge of the drawing.
func (l layout) road(player anylot.Vehicle) image.Rectangle {
	road := l.area(squaresOf(player))
	switch l.exit {
	case anylot.Right:
		road.Min.X = l.grid.Max.X
		road.Max.X = l.size.X
	case anylot.Left:
		road.Min.X = 0
		road.Max.X = l.grid.Min.X
	case anylot.Down:
		road.Min.Y = l.grid.Max.Y
		road.Max.Y = l.size.Y
	case anylot.Up:
		road.Min.Y = 0
		road.Max.Y = l.grid.Min.Y
	}
	return road
}

// squaresOf returns the columns and rows under a vehicle.
func squaresOf(v anylot.Vehicle) image.Rectangle {
	last := v.Moved(v.Length - 1)
	return image.Rect(v.Col, v.Row, last.Col+1, last.Row+1)
}

// leadingSquare returns the square that a vehicle's leading end reaches in a slide of n:
//
//	n:  -2 -1        +1 +2
//	     .  .  A  A   .  .
func leadingSquare(v anylot.Vehicle, n int) image.Point {
	if n > 0 {
		n += v.Length - 1
	}
	return squaresOf(v.Moved(n)).Min
}

// slideTo is the inverse of leadingSquare. It returns 0 for a square under the vehicle or outside its lane.
func slideTo(v anylot.Vehicle, square image.Point) int {
	along, aside := square.X-v.Col, square.Y-v.Row
	if v.Down {
		along, aside = aside, along
	}
	if aside != 0 {
		return 0
	}
	return along - geom.Clamp(along, 0, v.Length-1)
}
