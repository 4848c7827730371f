package canvas

import (
	"math"
	"slices"

	"budge/internal/parallel"
)

// An Ink is the index of a colour in a palette, from 0 to 9. Zero is clear.
type Ink uint8

// A Point is a place in the plane, where Y grows downwards. In a [Drawing] its unit is a cell's
// width, or half its height, which are about the same length on the screen.
type Point struct{ X, Y float64 }

// Pt returns a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the point at a distance from p, at an angle in radians clockwise from the right.
func (p Point) Polar(distance, angle float64) Point {
	return Point{p.X + distance*math.Cos(angle), p.Y + distance*math.Sin(angle)}
}

// Towards returns the point that is part of the way to another.
func (p Point) Towards(q Point, part float64) Point {
	return Point{p.X + (q.X-p.X)*part, p.Y + (q.Y-p.Y)*part}
}

// Distance returns the length of the way to another point.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Angle returns the direction of another point, clockwise from the right.
func (p Point) Angle(to Point) float64 { return math.Atan2(to.Y-p.Y, to.X-p.X) }

// A Drawing is a picture in dots much finer than cells. Shapes are filled in
// from back to front, and then [Drawing.Stamp] finds the glyphs for it.
type Drawing struct {
	width, height int // in cells
	dots          []Ink
}

// NewDrawing returns a clear drawing with a size in cells.
func NewDrawing(width, height int) Drawing {
	return Drawing{width, height, make([]Ink, width*height*dotsPerSide*dotsPerSide)}
}

// fill inks the dots between two corners that are inside a shape.
func (d Drawing) fill(ink Ink, from, to Point, inside func(x, y float64) bool) {
	const across, down = dotsPerSide, dotsPerSide / 2 // dots to the unit
	left, right := max(int(from.X*across), 0), min(int(math.Ceil(to.X*across)), d.width*dotsPerSide)
	top, bottom := max(int(from.Y*down), 0), min(int(math.Ceil(to.Y*down)), d.height*dotsPerSide)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			if inside((float64(x)+0.5)/across, (float64(y)+0.5)/down) {
				d.dots[y*d.width*dotsPerSide+x] = ink
			}
		}
	}
}

// Box fills a rectangle between opposite corners, which are rounded by a radius.
func (d Drawing) Box(ink Ink, a, b Point, radius float64) {
	from, to := Pt(min(a.X, b.X), min(a.Y, b.Y)), Pt(max(a.X, b.X), max(a.Y, b.Y))
	radius = min(radius, (to.X-from.X)/2, (to.Y-from.Y)/2)
	d.fill(ink, from, to, func(x, y float64) bool {
		dx := max(from.X+radius-x, x-to.X+radius, 0)
		dy := max(from.Y+radius-y, y-to.Y+radius, 0)
		return dx*dx+dy*dy <= radius*radius
	})
}

// Oval fills an ellipse.
func (d Drawing) Oval(ink Ink, centre Point, rx, ry float64) {
	d.fill(ink, Pt(centre.X-rx, centre.Y-ry), Pt(centre.X+rx, centre.Y+ry), func(x, y float64) bool {
		dx, dy := (x-centre.X)/rx, (y-centre.Y)/ry
		return dx*dx+dy*dy <= 1
	})
}

// Disc fills a circle.
func (d Drawing) Disc(ink Ink, centre Point, radius float64) { d.Oval(ink, centre, radius, radius) }

// Stroke draws a line with round ends, whose radius changes evenly from one end to the other.
func (d Drawing) Stroke(ink Ink, a, b Point, radiusA, radiusB float64) {
	reach, dx, dy := max(radiusA, radiusB), b.X-a.X, b.Y-a.Y
	from, to := Pt(min(a.X, b.X)-reach, min(a.Y, b.Y)-reach), Pt(max(a.X, b.X)+reach, max(a.Y, b.Y)+reach)
	d.fill(ink, from, to, func(x, y float64) bool {
		part := min(max(((x-a.X)*dx+(y-a.Y)*dy)/(dx*dx+dy*dy), 0), 1)
		offX, offY, radius := x-a.X-part*dx, y-a.Y-part*dy, radiusA+part*(radiusB-radiusA)
		return offX*offX+offY*offY <= radius*radius
	})
}

// Polygon fills the shape with some corners.
func (d Drawing) Polygon(ink Ink, corners ...Point) {
	from, to := corners[0], corners[0]
	for _, p := range corners {
		from, to = Pt(min(from.X, p.X), min(from.Y, p.Y)), Pt(max(to.X, p.X), max(to.Y, p.Y))
	}
	d.fill(ink, from, to, func(x, y float64) (inside bool) {
		a := corners[len(corners)-1]
		for _, b := range corners {
			if (a.Y > y) != (b.Y > y) && x < a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				inside = !inside
			}
			a = b
		}
		return inside
	})
}

// Pixels draws a picture in which each character is a quarter of a cell: a
// digit for that ink, and anything else for none.
func (d Drawing) Pixels(at Point, picture []string) {
	for y, row := range picture {
		for x, pixel := range []byte(row) {
			if pixel >= '1' && pixel <= '9' {
				corner := Pt(at.X+float64(x)/2, at.Y+float64(y))
				d.Box(Ink(pixel-'0'), corner, Pt(corner.X+0.5, corner.Y+1), 0)
			}
		}
	}
}

// Mirror exchanges left and right.
func (d Drawing) Mirror() {
	for row := range slices.Chunk(d.dots, d.width*dotsPerSide) {
		slices.Reverse(row)
	}
}

// A Stamp is a drawing as block elements, ready to print in any colours.
type Stamp []tile

// A tile is a cell of a stamp that is not clear.
type tile struct {
	x, y       int16
	glyph      rune
	fore, back Ink
}

// A patch holds the dots of each ink in a cell.
type patch [10]mask

// Stamp gives each cell the glyph and the two inks that get most of its dots right.
func (d Drawing) Stamp() (s Stamp) {
	for y := range d.height {
		for x := range d.width {
			if t := d.patchAt(x, y).bestTile(); t.fore != 0 || t.back != 0 {
				t.x, t.y = int16(x), int16(y)
				s = append(s, t)
			}
		}
	}
	return s
}

func (d Drawing) patchAt(x, y int) (p patch) {
	for row := range dotsPerSide {
		start := ((y*dotsPerSide+row)*d.width + x) * dotsPerSide
		for col, ink := range d.dots[start : start+dotsPerSide] {
			p[ink] |= 1 << (row*dotsPerSide + col)
		}
	}
	return p
}

func (p patch) bestTile() tile {
	ink, most := p.commonest(wholeCell)
	best := tile{glyph: ' ', back: ink}
	if most == wholeCell.count() {
		return best
	}
	for i, dots := range blocks {
		fore, inside := p.commonest(dots)
		back, outside := p.commonest(^dots)
		if inside+outside > most {
			best, most = tile{glyph: firstBlock + rune(i), fore: fore, back: back}, inside+outside
		}
	}
	return best
}

// commonest returns the ink that most of some dots have, and how many have it.
// A tie goes to the higher ink, so that mirror images come out alike.
func (p patch) commonest(part mask) (ink Ink, most int) {
	for i, dots := range p {
		if n := (dots & part).count(); n >= most {
			ink, most = Ink(i), n
		}
	}
	return ink, most
}

// Stamp prints a stamp, with a colour for each ink. The first is zero, for clear.
func (c Canvas) Stamp(x, y int, s Stamp, palette []Color) {
	for _, t := range s {
		c.block(x+int(t.x), y+int(t.y), t.glyph, palette[t.fore], palette[t.back])
	}
}

// Stamps memoises a drawing function: the function that it returns draws and converts each key only once.
func Stamps[Key comparable](draw func(Key) Drawing) func(Key) Stamp {
	return parallel.Memo(func(key Key) Stamp { return draw(key).Stamp() })
}
