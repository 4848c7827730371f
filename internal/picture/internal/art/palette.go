package picture

import (
	"image/color"
	"math"
)

// A Palette is the colours of a picture.
type Palette struct {
	Back, Line              color.NRGBA // the page, and rules on it
	Text, Dim, Accent, Good color.NRGBA // readable on Back

	Ground, Kerb color.NRGBA // of a board, and around it
	Hero         color.NRGBA // the player's car
	Vehicles     []color.NRGBA
	Squares      [2]color.NRGBA // light and dark
	Black, White color.NRGBA    // the knights
	Gold         color.NRGBA    // the bee, and arrows
	Petals       []color.NRGBA  // from b to s
}

// The colours of what looks the same in any palette.
var (
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	soot  = color.NRGBA{0x16, 0x18, 0x20, 0xff}
)

// mix returns a colour moved part of the way to another.
func mix(from, to color.NRGBA, part float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// shadow is what a piece casts on the board.
var shadow = color.NRGBA{A: 0x38}

// inkOn returns the colour of a label on a piece.
func inkOn(c color.NRGBA) color.NRGBA {
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/0xff, 2.2) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > 0.2 {
		return soot
	}
	return white
}
