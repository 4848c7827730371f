package knightsboard

import (
	"image"
	"math"

	"budge/ui/canvas"
)

// A horsePose is all that decides a knight's picture, apart from its colours.
type horsePose struct {
	width, halfRows int
	top             int // 1 if the square starts half way down a row, or else 0
	facesRight      bool
}

// The inks of a horse.
const (
	coat canvas.Ink = iota + 1
	mane
	plinth
)

// smallHorses are pixel art for squares that are too small for horseOutline, by the
// square's height in half rows. A digit is an ink, and covers a quarter of a terminal cell.
var smallHorses = map[int][]string{
	6: {
		"      1 1     ",
		"    111111    ",
		"  111 11111   ",
		"  1111111111  ",
		"      111111  ",
		"    33333333  ",
	},
	7: {
		"",
		"       1 1      ",
		"     111111     ",
		"   111 111111   ",
		"  111111111111  ",
		"        111111  ",
		"    3333333333  ",
	},
	8: {
		"",
		"       1 1      ",
		"     111111     ",
		"   111 11111    ",
		"  11111111111   ",
		"       1111111  ",
		"      11111111  ",
		"    3333333333  ",
	},
}

// The horse's outline and its mane, facing left in a square of side 100.
var (
	horseOutline = []canvas.Point{
		{X: 42, Y: 8}, {X: 49, Y: 17}, {X: 55, Y: 9}, {X: 60, Y: 19}, {X: 72, Y: 27}, {X: 80, Y: 42}, {X: 83, Y: 60}, {X: 82, Y: 82},
		{X: 27, Y: 82}, {X: 31, Y: 71}, {X: 43, Y: 60}, {X: 48, Y: 47}, {X: 38, Y: 52}, {X: 30, Y: 53}, {X: 23, Y: 60},
		{X: 13, Y: 56}, {X: 11, Y: 47}, {X: 23, Y: 33}, {X: 30, Y: 22}, {X: 40, Y: 18},
	}
	maneOutline = []canvas.Point{
		{X: 60, Y: 19}, {X: 72, Y: 27}, {X: 80, Y: 42}, {X: 83, Y: 60}, {X: 82, Y: 82}, {X: 73, Y: 82}, {X: 74, Y: 58}, {X: 70, Y: 40}, {X: 58, Y: 26},
	}
)

var horseStamp = canvas.Stamps(func(p horsePose) canvas.Drawing {
	art := canvas.NewDrawing(p.width, p.halfRows/2+1)
	if picture, ok := smallHorses[p.halfRows]; ok {
		art.Pixels(canvas.Pt(0, float64(p.top)), picture)
	} else {
		drawHorse(art, float64(p.width))
	}
	if p.facesRight {
		art.Mirror()
	}
	return art
})

func drawHorse(art canvas.Drawing, side float64) {
	foot := side - 2 // a whole row, which the plinth does not share with the horse
	scaled := func(outline []canvas.Point) (corners []canvas.Point) {
		for _, p := range outline {
			corners = append(corners, canvas.Pt(p.X*side/100, p.Y*foot/82))
		}
		return corners
	}
	art.Polygon(coat, scaled(horseOutline)...)
	if side >= 12 {
		art.Polygon(mane, scaled(maneOutline)...)
	}
	art.Box(plinth, canvas.Pt(math.Round(0.18*side), foot), canvas.Pt(math.Round(0.86*side), min(foot+side/8, side-0.5)), 0)
	// The eye is a whole quarter of a cell, or it would be lost.
	eye := canvas.Pt(0.37*side, 0.39*foot)
	eye = canvas.Pt(float64(int(2*eye.X))/2, float64(int(eye.Y)))
	art.Box(0, eye, canvas.Pt(eye.X+0.5, eye.Y+1), 0)
}

// holeStamp draws the gap as a ring in the middle of some cells.
var holeStamp = canvas.Stamps(func(size image.Point) canvas.Drawing {
	art := canvas.NewDrawing(size.X, size.Y)
	centre, radius := canvas.Pt(float64(size.X)/2, float64(size.Y)), 0.7*float64(size.Y)
	art.Disc(1, centre, radius)
	art.Disc(0, centre, radius-1)
	return art
})
