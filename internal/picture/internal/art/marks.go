package art

import (
	"math"
	"strings"

	"budge/internal/picture/internal/vector"
)

// Arrow draws an arrow between two points, with a dark outline so that it shows on any background.
func Arrow(pen vector.Pen, colors *Palette, from, to vector.Point) {
	const shaft, head, rim = 6, 27, 5
	angle := from.Angle(to)
	neck := to.Polar(-head, angle)
	beside := func(p vector.Point, distance float64) vector.Point { return p.Polar(distance, angle+math.Pi/2) }
	outline := vector.Polygon(2, beside(from, shaft), beside(neck, shaft), beside(neck, head*0.68), to,
		beside(neck, -head*0.68), beside(neck, -shaft), beside(from, -shaft))
	pen.Stroke(outline, NearBlack, rim)
	pen.Fill(outline, colors.Gold)
}

// BaselineOffset returns how far below a point a label's baseline must be, for the
// label to look centred on it. That depends on its ascenders and descenders.
func BaselineOffset(label string, font vector.Font) float64 {
	switch {
	case strings.Trim(label, "acemnorsuvwxz") == "":
		return 0.27 * font.Size
	case strings.Trim(label, "gpqy") == "":
		return 0.18 * font.Size
	case label == "j":
		return 0.26 * font.Size
	}
	return 0.36 * font.Size
}
