package knightsboard

import (
	"image"

	"budge/game/knights"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
)

// A layout is the dimensions of the board at one scale.
type layout struct {
	width    int  // of a square, in cells
	halfRows int  // its height, in halves of a row
	left     int  // the room for the ranks' numbers
	spareRow bool // for the files' letters, or for a diagram's top line
	top      int  // the rows above the first squares
}

var layouts = func() []layout {
	all := []layout{
		board.Mini: {width: 2, halfRows: 2}, board.Small: {width: 4, halfRows: 4},
		board.Compact: {width: 7, halfRows: 6, left: 2},
		{width: 7, halfRows: 6, left: 2, spareRow: true},
		{width: 8, halfRows: 7, left: 2, spareRow: true},
	}
	for rows := 4; rows <= 10; rows++ {
		all = append(all, layout{width: 2 * rows, halfRows: 2 * rows, left: 2, spareRow: true})
	}
	return all
}()

func (puzzle) MaxScale() board.Scale { return board.Scale(len(layouts) - 1) }

func layoutOf(v board.View) layout {
	l := layouts[v.Scale]
	if v.Outline && l.spareRow {
		l.top = 1
		l.halfRows -= l.halfRows % 2 // lines cannot lie between rows
	}
	return l
}

// grid returns the cells under the squares.
func (l layout) grid() image.Rectangle {
	return image.Rect(0, 0, knights.Side*l.width, (knights.Side*l.halfRows+1)/2).Add(image.Pt(l.left, l.top))
}

// square returns the cells that are wholly inside a square.
func (l layout) square(cell int) image.Rectangle {
	at := geom.ColRow(cell, knights.Side)
	return image.Rect(at.X*l.width, (at.Y*l.halfRows+1)/2, (at.X+1)*l.width, (at.Y+1)*l.halfRows/2).Add(l.grid().Min)
}

func (puzzle) Size(v board.View) image.Point {
	l := layoutOf(v)
	size := l.grid().Max
	switch {
	case v.Outline && v.Scale >= board.Compact:
		size.X++ // the last line
	case l.spareRow:
		size.Y++
	}
	return size
}

func (puzzle) Locate(v board.View, at image.Point) board.Pointer {
	l := layoutOf(v)
	if !at.In(l.grid()) {
		return board.Pointer{Cell: board.None}
	}
	row := min((2*(at.Y-l.top)+1)/l.halfRows, knights.Side-1)
	return board.Pointer{Cell: row*knights.Side + (at.X-l.left)/l.width}
}
