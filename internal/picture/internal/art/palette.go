package art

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

// The colours of outlines and highlights, which are the same in every palette.
var (
	White     = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	NearBlack = color.NRGBA{0x16, 0x18, 0x20, 0xff}
)

// Mix returns a colour moved part of the way to another.
func Mix(from, to color.NRGBA, part float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*part)) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}

// Shadow is the colour that a piece casts on the board.
var Shadow = color.NRGBA{A: 0x38}

// LabelColor returns NearBlack or White, whichever is easier to read on a colour of that luminance.
func LabelColor(c color.NRGBA) color.NRGBA {
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/0xff, 2.2) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > 0.2 {
		return NearBlack
	}
	return White
}
