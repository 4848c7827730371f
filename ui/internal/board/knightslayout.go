package board

import (
	"image"

	"budge/game/knights"
)

// A knightsLayout is the measures of the knights' board at one scale.
type knightsLayout struct {
	width    int // of a square, in cells
	halves   int // its height, in halves of a row
	left     int // the room for the ranks' numbers
	filesRow bool
}

var knightsLayouts = func() []knightsLayout {
	layouts := []knightsLayout{
		Mini: {width: 2, halves: 2}, Small: {width: 4, halves: 4},
		Compact: {7, 6, 2, false}, {7, 6, 2, true}, {8, 7, 2, true},
	}
	for rows := 4; rows <= 10; rows++ {
		layouts = append(layouts, knightsLayout{2 * rows, 2 * rows, 2, true})
	}
	return layouts
}()

func (knightsBoard) largest() Scale { return Scale(len(knightsLayouts) - 1) }

func knightsLayoutOf(v View) knightsLayout {
	l := knightsLayouts[v.Scale]
	if v.Outline { // lines cannot lie between rows
		l.halves -= l.halves % 2
	}
	return l
}

// grid returns the cells under the squares.
func (l knightsLayout) grid() image.Rectangle {
	return image.Rect(l.left, 0, l.left+knights.Side*l.width, (knights.Side*l.halves+1)/2)
}

// square returns the cells that are wholly inside a square.
func (l knightsLayout) square(cell int) image.Rectangle {
	at := place(cell, knights.Side)
	return image.Rect(l.left+at.X*l.width, (at.Y*l.halves+1)/2, l.left+(at.X+1)*l.width, (at.Y+1)*l.halves/2)
}

func (knightsBoard) Size(v View) image.Point {
	l := knightsLayoutOf(v)
	size := l.grid().Max
	if l.filesRow {
		size.Y++
	}
	if v.Outline && v.Scale >= Compact {
		size.X++ // the last line
		if l.filesRow && v.Scale > Compact+1 {
			size.Y++
		}
	}
	return size
}

func (knightsBoard) Locate(v View, at image.Point) Pointer {
	l := knightsLayoutOf(v)
	if !at.In(l.grid()) {
		return Pointer{Cell: None}
	}
	row := min((2*at.Y+1)/l.halves, knights.Side-1)
	return Pointer{Cell: row*knights.Side + (at.X-l.left)/l.width}
}
