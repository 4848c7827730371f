package picture

import (
	"math"

	"budge/ui/canvas"
)

// A Drawing is a list of shapes on a background, the lowest first.
type Drawing struct {
	Title, Description string // for those who cannot see an SVG
	Width, Height      float64
	Back               canvas.Color
	shapes             []shape
}

// A shape is a path or a line of text, in coordinates of its own.
type shape struct {
	look
	path Path
}

// A look is a shape without its path, so that it can be compared with ==.
type look struct {
	transform matrix
	color     canvas.Color
	stroke    float64 // the width of the line along the path, or 0 to fill it
	text      string  // stands on the origin, in place of a path
	font      Font
	align     Align
}

// A matrix is an affine transform: x' = a·x + c·y + e, y' = b·x + d·y + f.
type matrix struct{ a, b, c, d, e, f float64 }

func (m matrix) apply(p canvas.Point) canvas.Point {
	return canvas.Pt(m.a*p.X+m.c*p.Y+m.e, m.b*p.X+m.d*p.Y+m.f)
}

// after returns the matrix that does n and then m.
func (m matrix) after(n matrix) matrix {
	origin := m.apply(canvas.Pt(n.e, n.f))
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
func (p Pen) Fill(path Path, c canvas.Color) { p.Stroke(path, c, 0) }

// Stroke draws a line along a path, with round ends and corners.
func (p Pen) Stroke(path Path, c canvas.Color, width float64) {
	p.drawing.shapes = append(p.drawing.shapes, shape{look{transform: p.transform, color: c, stroke: width}, path})
}

// Text writes a line whose baseline runs through the origin.
func (p Pen) Text(text string, font Font, align Align, c canvas.Color) {
	if text != "" {
		p.drawing.shapes = append(p.drawing.shapes, shape{look: look{transform: p.transform, color: c, text: text, font: font, align: align}})
	}
}

// A Path is one or more outlines. As with append, a method's result replaces its receiver.
type Path []segment

type segment struct {
	verb       verb
	c1, c2, to canvas.Point // only a curve has the controls
}

// A verb is the letter that SVG has for a segment.
type verb byte

const (
	moveTo  verb = 'M'
	lineTo  verb = 'L'
	curveTo verb = 'C'
	closing verb = 'Z'
)

// From starts a path.
func From(x, y float64) Path { return Path{{verb: moveTo, to: canvas.Pt(x, y)}} }

// Line adds a straight line.
func (p Path) Line(x, y float64) Path { return append(p, segment{verb: lineTo, to: canvas.Pt(x, y)}) }

// Curve adds a cubic Bézier curve.
func (p Path) Curve(x1, y1, x2, y2, x, y float64) Path {
	return append(p, segment{curveTo, canvas.Pt(x1, y1), canvas.Pt(x2, y2), canvas.Pt(x, y)})
}

// Close returns to the start of the outline.
func (p Path) Close() Path { return append(p, segment{verb: closing}) }

// roundness places the controls of a curve so that it follows a quarter of a circle.
const roundness = 0.5523

// bend adds a curve that rounds off a corner. Its control points lie that fraction,
// fullness, of the way from each end to the corner.
func (p Path) bend(corner, to canvas.Point, fullness float64) Path {
	return append(p, segment{curveTo, p[len(p)-1].to.Towards(corner, fullness), to.Towards(corner, fullness), to})
}

// Polygon joins points, and rounds each corner off from a distance before it.
func Polygon(rounding float64, corners ...canvas.Point) Path {
	var path Path
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		enter := corner.Towards(before, min(rounding/corner.Distance(before), 0.5))
		path = append(path, segment{verb: lineTo, to: enter})
		if rounding > 0 {
			path = path.bend(corner, corner.Towards(after, min(rounding/corner.Distance(after), 0.5)), roundness)
		}
	}
	path[0].verb = moveTo
	return path.Close()
}

// Box returns a rectangle with round corners.
func Box(x, y, width, height, radius float64) Path {
	radius = min(radius, width/2, height/2)
	return Polygon(radius, canvas.Pt(x, y), canvas.Pt(x+width, y), canvas.Pt(x+width, y+height), canvas.Pt(x, y+height))
}

// Ellipse returns an ellipse whose first axis is turned clockwise by an angle in radians.
func Ellipse(centre canvas.Point, along, across, angle float64) Path {
	at := func(u, v float64) canvas.Point { return centre.Polar(u*along, angle).Polar(v*across, angle+math.Pi/2) }
	path := Path{{verb: moveTo, to: at(1, 0)}}
	path = path.bend(at(1, 1), at(0, 1), roundness).bend(at(-1, 1), at(-1, 0), roundness)
	return path.bend(at(-1, -1), at(0, -1), roundness).bend(at(1, -1), at(1, 0), roundness).Close()
}

// Circle returns a circle.
func Circle(x, y, radius float64) Path { return Ellipse(canvas.Pt(x, y), radius, radius, 0) }

// flatten returns each outline as the ends of short straight lines, in the coordinates that m leads to.
func (p Path) flatten(m matrix) (outlines [][]canvas.Point) {
	for _, s := range p {
		if s.verb == moveTo {
			outlines = append(outlines, nil)
		}
		points := &outlines[len(outlines)-1]
		switch s.verb {
		case curveTo:
			*points = appendCurve(*points, m.apply(s.c1), m.apply(s.c2), m.apply(s.to))
		case closing:
			*points = append(*points, (*points)[0])
		default:
			*points = append(*points, m.apply(s.to))
		}
	}
	return outlines
}

func appendCurve(points []canvas.Point, c1, c2, to canvas.Point) []canvas.Point {
	from := points[len(points)-1]
	steps := 2 + math.Floor(math.Sqrt(from.Distance(c1)+c1.Distance(c2)+c2.Distance(to)))
	for i := 1.0; i <= steps; i++ {
		t := i / steps
		a, b, c := from.Towards(c1, t), c1.Towards(c2, t), c2.Towards(to, t)
		points = append(points, a.Towards(b, t).Towards(b.Towards(c, t), t))
	}
	return points
}

// strokeOutline returns the outline of a line through points, with round ends and corners.
// It goes up one side and back down the other. Inside a corner it crosses itself,
// but always winds the same way.
func strokeOutline(points []canvas.Point, radius float64) (outline []canvas.Point) {
	var roundTrip []canvas.Point
	for i, p := range points {
		if i == 0 || p.Distance(roundTrip[len(roundTrip)-1]) > 1e-6 {
			roundTrip = append(roundTrip, p)
		}
	}
	for i := len(roundTrip) - 2; i > 0; i-- {
		roundTrip = append(roundTrip, roundTrip[i])
	}
	for i, p := range roundTrip {
		in := roundTrip[(i+len(roundTrip)-1)%len(roundTrip)].Angle(p)
		turn := math.Remainder(p.Angle(roundTrip[(i+1)%len(roundTrip)])-in, 2*math.Pi)
		if turn < -math.Pi+1e-6 {
			turn = math.Pi
		}
		steps := 1 + math.Floor(max(turn, 0)*3)
		for step := 0.0; step <= steps; step++ {
			outline = append(outline, p.Polar(radius, in-math.Pi/2+turn*step/steps))
		}
	}
	return outline
}
