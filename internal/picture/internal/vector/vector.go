// Package vector is a flat drawing made of outlines and text, which can be
// written as SVG or painted in pixels. It knows nothing of puzzles.
package vector

import (
	"image/color"
	"math"
)

// A Drawing is a list of shapes on a background, the lowest first.
type Drawing struct {
	Title, Description string // for those who cannot see an SVG
	Width, Height      float64
	Back               color.NRGBA
	shapes             []shape
}

// A shape is a path or a line of text, in coordinates of its own.
type shape struct {
	style
	path Path
}

// A style is a shape without its path, so that it can be compared with ==.
type style struct {
	transform matrix
	color     color.NRGBA
	stroke    float64 // the width of the line along the path, or 0 to fill it
	text      string  // stands on the origin, in place of a path
	font      Font
	align     Align
}

// A matrix is an affine transform: x' = a·x + c·y + e, y' = b·x + d·y + f.
type matrix struct{ a, b, c, d, e, f float64 }

func (m matrix) apply(p Point) Point {
	return Point{m.a*p.X + m.c*p.Y + m.e, m.b*p.X + m.d*p.Y + m.f}
}

// after returns the matrix that does n and then m.
func (m matrix) after(n matrix) matrix {
	origin := m.apply(Point{n.e, n.f})
	return matrix{m.a*n.a + m.c*n.b, m.b*n.a + m.d*n.b, m.a*n.c + m.c*n.d, m.b*n.c + m.d*n.d, origin.X, origin.Y}
}

func (m matrix) scale() float64 { return math.Hypot(m.a, m.b) }

func scaling(by float64) matrix { return matrix{a: by, d: by} }

// A Pen adds shapes to a drawing, in coordinates of its own. Y grows downwards.
type Pen struct {
	drawing   *Drawing
	transform matrix
}

// Pen returns a pen at the drawing's top left corner.
func (d *Drawing) Pen() Pen { return Pen{d, scaling(1)} }

// At returns a pen whose origin is at a point.
func (p Pen) At(x, y float64) Pen {
	return Pen{p.drawing, p.transform.after(matrix{a: 1, d: 1, e: x, f: y})}
}

// Scaled returns a pen that draws larger by a factor.
func (p Pen) Scaled(by float64) Pen { return Pen{p.drawing, p.transform.after(scaling(by))} }

// Turned returns a pen turned clockwise by a number of right angles.
func (p Pen) Turned(quarters int) Pen {
	for range quarters & 3 {
		p.transform = p.transform.after(matrix{b: 1, c: -1})
	}
	return p
}

// Fill paints the inside of a path.
func (p Pen) Fill(path Path, c color.NRGBA) { p.Stroke(path, c, 0) }

// Stroke draws a line along a path, with round ends and corners.
func (p Pen) Stroke(path Path, c color.NRGBA, width float64) {
	p.drawing.shapes = append(p.drawing.shapes, shape{style{transform: p.transform, color: c, stroke: width}, path})
}

// Text writes a line whose baseline runs through the origin.
func (p Pen) Text(text string, font Font, align Align, c color.NRGBA) {
	if text != "" {
		p.drawing.shapes = append(p.drawing.shapes, shape{style: style{transform: p.transform, color: c, text: text, font: font, align: align}})
	}
}
