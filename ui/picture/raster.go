package picture

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"budge/ui/canvas"

	"golang.org/x/image/vector"
)

// A painter paints drawings of one size in turn on the same pixels.
type painter struct {
	image  *image.RGBA
	scale  matrix
	shown  []shape
	bounds []image.Rectangle // of each shape that is shown
	raster vector.Rasterizer
}

func newPainter(d *Drawing, scale float64) *painter {
	size := image.Rect(0, 0, int(math.Round(d.Width*scale)), int(math.Round(d.Height*scale)))
	return &painter{image: image.NewRGBA(size), scale: scaling(scale)}
}

// Image paints the drawing with a number of pixels to its unit.
func (d *Drawing) Image(scale float64) *image.RGBA {
	p := newPainter(d, scale)
	p.paint(d)
	return p.image
}

func (s shape) equal(other shape) bool {
	return s.look == other.look && slices.Equal(s.path, other.path)
}

// paint repaints only where the drawing differs from the last one, and returns a rectangle round all that.
func (p *painter) paint(d *Drawing) (changed image.Rectangle) {
	for _, area := range p.replace(d.shapes) {
		changed = changed.Union(area)
		draw.Draw(p.image, area, image.NewUniform(withAlpha(d.Back)), image.Point{}, draw.Src)
		for i, s := range d.shapes {
			if p.bounds[i].Overlaps(area) {
				p.fill(p.outlines(s), p.bounds[i].Intersect(area), s.color)
			}
		}
	}
	return changed
}

// replace records the shapes of the next drawing, and returns the dirty rectangles: those of the shapes that appear or vanish.
func (p *painter) replace(shapes []shape) (dirty []image.Rectangle) {
	// Shapes are matched in order, looking at most this far ahead. A match further on is
	// likely a shape that was reordered, and would make all the shapes before it dirty.
	const reach = 48
	if p.shown == nil {
		dirty = append(dirty, p.image.Rect)
	}
	old, oldBounds := p.shown, p.bounds
	p.shown, p.bounds = shapes, make([]image.Rectangle, len(shapes))
	for i, s := range shapes {
		at := slices.IndexFunc(old[:min(reach, len(old))], s.equal)
		if at < 0 {
			p.bounds[i] = boundsOf(p.outlines(s)).Intersect(p.image.Rect)
			dirty = merge(dirty, p.bounds[i])
			continue
		}
		dirty = merge(dirty, oldBounds[:at]...)
		p.bounds[i] = oldBounds[at]
		old, oldBounds = old[at+1:], oldBounds[at+1:]
	}
	return merge(dirty, oldBounds...)
}

// merge adds rectangles to a list. One that overlaps a rectangle of the list is united with it.
func merge(areas []image.Rectangle, more ...image.Rectangle) []image.Rectangle {
	for _, area := range more {
		if i := slices.IndexFunc(areas, area.Overlaps); i >= 0 {
			areas[i] = areas[i].Union(area)
		} else {
			areas = append(areas, area)
		}
	}
	return areas
}

func (p *painter) outlines(s shape) [][]canvas.Point {
	transform := p.scale.after(s.transform)
	if s.text != "" {
		return s.outlines(transform)
	}
	outlines := s.path.flatten(transform)
	if s.stroke > 0 {
		for i, points := range outlines {
			outlines[i] = strokeOutline(points, s.stroke*transform.scale()/2)
		}
	}
	return outlines
}

func boundsOf(outlines [][]canvas.Point) (bounds image.Rectangle) {
	for _, points := range outlines {
		for _, point := range points {
			x, y := int(math.Floor(point.X)), int(math.Floor(point.Y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func (p *painter) fill(outlines [][]canvas.Point, area image.Rectangle, c canvas.Color) {
	p.raster.Reset(area.Dx(), area.Dy())
	for _, points := range outlines {
		for i, point := range points {
			x, y := float32(point.X)-float32(area.Min.X), float32(point.Y)-float32(area.Min.Y)
			if i == 0 {
				p.raster.MoveTo(x, y)
			} else {
				p.raster.LineTo(x, y)
			}
		}
		p.raster.ClosePath()
	}
	p.raster.Draw(p.image, area, image.NewUniform(withAlpha(c)), image.Point{})
}
