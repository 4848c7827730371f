package canvas

import (
	"math"
	"slices"
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"
)

// A Color is an RGB colour or one of the terminal's 16. Zero is no colour:
// the terminal's own, or whatever is there already.
type Color uint32

const (
	isRGB     Color = 1 << 24
	isIndexed Color = 2 << 24
)

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color(hex) | isRGB }

// ANSI returns one of the terminal's 16 colours.
func ANSI(index uint8) Color { return Color(index) | isIndexed }

func (c Color) channels() [3]int {
	return [3]int{int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)}
}

// Mix returns c moved part of the way to another colour. Only RGB colours mix.
func (c Color) Mix(other Color, part float64) Color {
	if c&other&isRGB == 0 {
		return c
	}
	mixed, to := isRGB, other.channels()
	for i, from := range c.channels() {
		mixed |= Color(math.Round(float64(from)+float64(to[i]-from)*part)) << (16 - 8*i)
	}
	return mixed
}

// Contrast returns the contrast ratio of two RGB colours as WCAG defines it, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a, b := c.luminance()+0.05, other.luminance()+0.05
	return max(a/b, b/a)
}

// LeastContrast returns the lower of the contrasts in full colour and in 256 colours.
func (c Color) LeastContrast(other Color) float64 {
	a, _ := c.Of256()
	b, _ := other.Of256()
	return min(c.Contrast(other), a.Contrast(b))
}

// luminance is relative, as WCAG defines it: from 0 for black to 1 for white.
func (c Color) luminance() float64 {
	v := c.channels()
	_, y, _ := colorful.Color{R: float64(v[0]) / 255, G: float64(v[1]) / 255, B: float64(v[2]) / 255}.Xyz()
	return y
}

// Contrasting returns black or white, whichever reads better on c.
func (c Color) Contrasting() Color {
	switch {
	case c == 0:
		return 0
	case c == ANSI(0), c == ANSI(1), c == ANSI(4), c == ANSI(5), c == ANSI(8):
		return ANSI(15)
	case c&isRGB == 0:
		return ANSI(0)
	case c.luminance() > 0.179: // at this luminance, black and white have the same contrast
		return RGB(0x000000)
	}
	return RGB(0xffffff)
}

// Legible returns c, changed as little as it takes for text in it to be read on a background.
//
// One of the terminal's 16 colours is taken to be on the terminal's own background, which may be
// dark or light. Only red, blue and magenta can be read on both, so the others become plain text.
func (c Color) Legible(back Color) Color {
	const enough = 4.5 // WCAG's least contrast for normal text
	switch {
	case c == ANSI(1), c == ANSI(4): // these are too dark on black, so take the bright ones
		return c + 8
	case c == ANSI(5), c == ANSI(9), c == ANSI(12):
		return c
	case c&isIndexed != 0:
		return 0
	case c != 0 && back == 0:
		return c.withMiddleLightness()
	case c&back&isRGB == 0:
		return c
	}
	for part := 0.0; part < 1; part += 0.1 {
		if mixed := c.Mix(back.Contrasting(), part); mixed.LeastContrast(back) >= enough {
			return mixed
		}
	}
	return back.Contrasting()
}

// withMiddleLightness darkens an RGB colour until it can be read on white as well as on black.
func (c Color) withMiddleLightness() Color {
	const enough = 3.5 // no colour has more than 4.58 on both
	for c.LeastContrast(RGB(0xffffff)) < enough {
		c = c.Darker(0.1)
	}
	return c
}

// Lighter returns c moved part of the way to white.
func (c Color) Lighter(part float64) Color { return c.Mix(RGB(0xffffff), part) }

// Darker returns c moved part of the way to black.
func (c Color) Darker(part float64) Color { return c.Mix(RGB(0x000000), part) }

// A Depth is how many colours a terminal shows.
type Depth = colorprofile.Profile

// The depths, from fewest colours to most.
const (
	NoColors  = colorprofile.ASCII
	Colors16  = colorprofile.ANSI
	Colors256 = colorprofile.ANSI256
	TrueColor = colorprofile.TrueColor
)

// Of256 returns the nearest colour of the 256 that are the same on every
// terminal, and its index.
func (c Color) Of256() (Color, int) {
	levels := [6]int{0, 95, 135, 175, 215, 255}
	v := c.channels()
	grey := min(max((v[0]+v[1]+v[2])/3-3, 0)/10, 23)
	cube, index, cubeError, greyError := 0, 0, 0, 0
	for _, value := range v {
		level := 0
		if value >= 48 {
			level = max((value-35)/40, 1)
		}
		cube, index = cube<<8|levels[level], index*6+level
		cubeError += (value - levels[level]) * (value - levels[level])
		greyError += (value - 8 - 10*grey) * (value - 8 - 10*grey)
	}
	if colorful := slices.Max(v[:])-slices.Min(v[:]) > 56; greyError < cubeError && !colorful {
		return RGB(uint32(8+10*grey) * 0x010101), 232 + grey
	}
	return RGB(uint32(cube)), 16 + index
}

// appendSGR adds the parameters that select c. The base is 30 for text and 40 for background.
func (c Color) appendSGR(out []byte, base int, depth Depth) []byte {
	add := func(numbers ...int) []byte {
		for _, n := range numbers {
			out = strconv.AppendInt(append(out, ';'), int64(n), 10)
		}
		return out
	}
	switch v := c.channels(); {
	case c == 0 || depth == NoColors:
		return out
	case c&isIndexed != 0:
		return add(base + v[2]%8 + v[2]/8*60)
	case depth == TrueColor:
		return add(base+8, 2, v[0], v[1], v[2])
	case depth == Colors256:
		_, index := c.Of256()
		return add(base+8, 5, index)
	}
	return out
}

// In returns the style of plain text in a colour.
func In(color Color) Style { return Style{Fore: color} }
