package board

import (
	"image"

	"budge/game/knights"
)

// A knightsLayout is the measures of the knights' board at one scale.
type knightsLayout struct {
	width    int  // of a square, in cells
	halves   int  // its height, in halves of a row
	left     int  // the room for the ranks' numbers
	spareRow bool // for the files' letters, or for a diagram's top line
	top      int
}

var knightsLayouts = func() []knightsLayout {
	layouts := []knightsLayout{
		Mini: {width: 2, halves: 2}, Small: {width: 4, halves: 4},
		Compact: {width: 7, halves: 6, left: 2},
		{width: 7, halves: 6, left: 2, spareRow: true},
		{width: 8, halves: 7, left: 2, spareRow: true},
	}
	for rows := 4; rows <= 10; rows++ {
		layouts = append(layouts, knightsLayout{width: 2 * rows, halves: 2 * rows, left: 2, spareRow: true})
	}
	return layouts
}()

func (knightsBoard) largest() Scale { return Scale(len(knightsLayouts) - 1) }

func knightsLayoutOf(v View) knightsLayout {
	l := knightsLayouts[v.Scale]
	if v.Outline && l.spareRow {
		l.top = 1
		l.halves -= l.halves % 2 // lines cannot lie between rows
	}
	return l
}

// grid returns the cells under the squares.
func (l knightsLayout) grid() image.Rectangle {
	return image.Rect(0, 0, knights.Side*l.width, (knights.Side*l.halves+1)/2).Add(image.Pt(l.left, l.top))
}

// square returns the cells that are wholly inside a square.
func (l knightsLayout) square(cell int) image.Rectangle {
	at := place(cell, knights.Side)
	return image.Rect(at.X*l.width, (at.Y*l.halves+1)/2, (at.X+1)*l.width, (at.Y+1)*l.halves/2).Add(l.grid().Min)
}

func (knightsBoard) Size(v View) image.Point {
	l := knightsLayoutOf(v)
	size := l.grid().Max
	switch {
	case v.Outline && v.Scale >= Compact:
		size.X++ // the last line
	case l.spareRow:
		size.Y++
	}
	return size
}

func (knightsBoard) Locate(v View, at image.Point) Pointer {
	l := knightsLayoutOf(v)
	if !at.In(l.grid()) {
		return Pointer{Cell: None}
	}
	row := min((2*(at.Y-l.top)+1)/l.halves, knights.Side-1)
	return Pointer{Cell: row*knights.Side + (at.X-l.left)/l.width}
}
