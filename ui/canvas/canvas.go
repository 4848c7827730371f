// Package canvas is a grid of terminal cells to draw boards and charts on.
// Whatever is drawn, it renders at exactly its size, with no escape sequence but its own.
//
// Pictures are made of shapes in a [Drawing], fitted once to block elements as a
// [Stamp], and then printed in any colours.
package canvas

import (
	"image"
	"unicode"
)

// A Style is how a cell looks. A zero Back keeps the background that is there, except in reverse video.
type Style struct {
	Fore, Back    Color
	Bold, Reverse bool
}

// On returns readable text on a background.
func On(back Color) Style { return Style{Fore: back.Contrasting(), Back: back} }

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

type cell struct {
	glyph rune
	Style
}

type buffer struct {
	cells  []cell
	width  int
	height int
}

// A Canvas is a rectangle of a buffer of cells, with its own coordinates. Drawing outside it does nothing.
type Canvas struct {
	W, H   int
	buffer *buffer
	origin image.Point
	clip   image.Rectangle
}

// New returns a blank canvas with a buffer of its own.
func New(width, height int, style Style) Canvas {
	s := &buffer{cells: make([]cell, width*height), width: width, height: height}
	for i := range s.cells {
		s.cells[i] = cell{' ', style}
	}
	return Canvas{W: width, H: height, buffer: s, clip: image.Rect(0, 0, width, height)}
}

// Sub returns a rectangle of c.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	c.origin = c.origin.Add(image.Pt(x, y))
	c.W = max(width, 0)
	c.H = max(height, 0)
	c.clip = c.clip.Intersect(image.Rectangle{c.origin, c.origin.Add(image.Pt(c.W, c.H))})
	return c
}

// Row returns one row of c.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.W, 1) }

// Inset returns c without a margin.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle returns a rectangle in the middle of c.
func (c Canvas) Middle(width, height int) Canvas {
	return c.Sub((c.W-width)/2, (c.H-height)/2, width, height)
}

// index returns the cell at a place, or -1 if that is clipped.
func (c Canvas) index(x, y int) int {
	if p := c.origin.Add(image.Pt(x, y)); p.In(c.clip) {
		return p.Y*c.buffer.width + p.X
	}
	return -1
}

// Put draws one narrow glyph.
func (c Canvas) Put(x, y int, glyph rune, style Style) {
	i := c.index(x, y)
	if i < 0 {
		return
	}
	if style.Back == 0 && !style.Reverse {
		style.Back = c.buffer.cells[i].colorIn(wholeCell)
	}
	c.buffer.cells[i] = cell{glyph, style}
}

// Back returns the colour that text would have behind it at a place.
func (c Canvas) Back(x, y int) Color {
	if i := c.index(x, y); i >= 0 {
		return c.buffer.cells[i].colorIn(wholeCell)
	}
	return 0
}

// StyleAt returns the style of the cell at a place.
func (c Canvas) StyleAt(x, y int) Style {
	if i := c.index(x, y); i >= 0 {
		return c.buffer.cells[i].Style
	}
	return Style{}
}

// Fill covers c with a glyph.
func (c Canvas) Fill(glyph rune, style Style) {
	for y := range c.H {
		for x := range c.W {
			c.Put(x, y, glyph, style)
		}
	}
}

// Paint covers c with a colour.
func (c Canvas) Paint(back Color) { c.Fill(' ', Style{Back: back}) }

// Blank reports whether nothing but background is at a place.
func (c Canvas) Blank(x, y int) bool {
	i := c.index(x, y)
	return i >= 0 && c.buffer.cells[i].glyph == ' '
}

// HasText reports whether a letter or a digit is at a place.
func (c Canvas) HasText(x, y int) bool {
	i := c.index(x, y)
	return i >= 0 && unicode.In(c.buffer.cells[i].glyph, unicode.Letter, unicode.Digit)
}

// Within is [Canvas.Sub] for a rectangle.
func (c Canvas) Within(r image.Rectangle) Canvas { return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy()) }
