package gardenboard

import (
	"image"
	"math"

	"budge/ui/canvas"
)

// radius returns a petal's radius, in a drawing's units.
func (c layout) radius() float64 {
	if c.size.Y == 3 {
		return float64(c.size.X)/2 - 1
	}
	return float64(c.pitch.Y) * 0.68
}

// hasHexagons reports whether there is room to draw a hexagon round each petal.
func (c layout) hasHexagons() bool { return c.size.Y > 3 }

// newDrawing returns an empty drawing of the size of one cell, and its centre.
func (c layout) newDrawing() (canvas.Drawing, canvas.Point) {
	return canvas.NewDrawing(c.size.X, c.size.Y), canvas.Pt(float64(c.size.X)/2, float64(c.size.Y))
}

// hexagonStamp draws a cell's hexagon. Its slanted edges stay a whole row away from its
// neighbours', because a terminal cell has two colours and cannot show two hexagons and the space between.
var hexagonStamp = canvas.Stamps(func(c layout) canvas.Drawing {
	const slope = 0.5
	art, centre := c.newDrawing()
	if !c.hasHexagons() {
		art.Box(1, canvas.Pt(0, 0), canvas.Pt(2*centre.X, 2*centre.Y), 1.5)
		return art
	}
	tip := min(centre.Y, float64(c.pitch.Y-1)+slope*float64(c.pitch.X)/4)
	for x := range c.size.X {
		half := tip - slope*math.Abs(float64(x-c.size.X/2))
		art.Box(1, canvas.Pt(float64(x), centre.Y-half), canvas.Pt(float64(x+1), centre.Y+half), 0)
	}
	return art
})

// A link joins two neighbouring cells.
type link struct {
	layout
	step image.Point // from the one to the other
}

// linkStamp draws a link. It starts one pitch in from the drawing's corner, which leaves room for any direction.
var linkStamp = canvas.Stamps(func(l link) canvas.Drawing {
	size := l.size.Add(l.pitch.Mul(2))
	art, thickness := canvas.NewDrawing(size.X, size.Y), max(1, float64(l.pitch.Y)/7)
	from := canvas.Pt(float64(size.X)/2, float64(size.Y))
	art.Stroke(1, from, canvas.Pt(from.X+float64(l.step.X), from.Y+float64(2*l.step.Y)), thickness, thickness)
	return art
})

// The inks of a petal or a flower.
const (
	petalInk canvas.Ink = iota + 1
	highlightInk
	centreInk
)

// A petalPose is a petal that points towards its home.
type petalPose struct {
	layout
	degrees int // clockwise from the right
}

var petalStamp = canvas.Stamps(func(p petalPose) canvas.Drawing {
	art, centre := p.newDrawing()
	radius := p.radius()
	if !p.hasHexagons() {
		art.Oval(petalInk, centre, radius+0.2, min(radius+0.2, 2.9))
		return art
	}
	art.Disc(petalInk, centre, radius)
	const reach = 1.45 // of the tip, in radii
	angle, tangent := float64(p.degrees)*math.Pi/180, math.Acos(1/reach)
	art.Polygon(petalInk, centre.Polar(radius, angle-tangent), centre.Polar(reach*radius, angle), centre.Polar(radius, angle+tangent))
	art.Disc(highlightInk, centre, 0.55*radius)
	return art
})

var flowerStamp = canvas.Stamps(func(c layout) canvas.Drawing {
	const lobes = 6
	art, centre := c.newDrawing()
	radius := c.radius()
	for i := range lobes {
		angle := 2 * math.Pi * (float64(i) + 0.5) / lobes
		art.Stroke(petalInk, centre, centre.Polar(0.88*radius, angle), 0.1*radius, 0.38*radius)
	}
	art.Disc(centreInk, centre, max(0.36*radius, 1.5))
	return art
})

// The inks of the bee.
const (
	wing canvas.Ink = iota + 1
	fur
	stripe
)

var beeStamp = canvas.Stamps(func(c layout) canvas.Drawing {
	art, centre := c.newDrawing()
	rx := math.Round(1.25*c.radius()-0.5) + 0.5
	ry, body := 0.6*rx, canvas.Pt(centre.X, centre.Y+0.25*rx)
	if !c.hasHexagons() {
		ry = 2
		body.Y = centre.Y + 1
	}
	art.Oval(wing, canvas.Pt(body.X-0.4*rx, body.Y-1.3*ry), 0.3*rx, 0.6*ry)
	art.Oval(wing, canvas.Pt(body.X+0.25*rx, body.Y-1.3*ry), 0.28*rx, 0.6*ry)
	band := max(1, math.Floor(rx/3))
	for x := 0.0; x < 2*rx; x++ {
		across := (x + 0.5 - rx) / rx
		half, ink := ry*math.Sqrt(1-across*across), fur
		if int(x/band)%2 == 1 && across < 0.3 {
			ink = stripe
		}
		art.Box(ink, canvas.Pt(body.X-rx+x, body.Y-half), canvas.Pt(body.X-rx+x+1, body.Y+half), 0)
	}
	eye := canvas.Pt(math.Floor(body.X+0.6*rx), math.Floor(body.Y-0.3*ry))
	art.Box(stripe, eye, canvas.Pt(eye.X+0.5, eye.Y+1), 0)
	return art
})
