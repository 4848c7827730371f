package picture

import (
	"image/color"
)

// testPalette returns a dark palette.
func testPalette() Palette {
	grey := func(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 0xff} }
	p := Palette{
		Back: grey(20), Line: grey(70), Text: grey(235), Dim: grey(160), Ground: grey(36), Kerb: grey(98),
		Accent: color.NRGBA{255, 207, 92, 255}, Good: color.NRGBA{127, 220, 154, 255}, Gold: color.NRGBA{255, 210, 63, 255},
		Hero: color.NRGBA{224, 31, 45, 255}, Squares: [2]color.NRGBA{grey(160), grey(120)}, Black: NearBlack, White: White,
	}
	for i := range uint8(18) {
		p.Petals = append(p.Petals, color.NRGBA{250 - 9*i, 120 + 7*i, 90 + 40*(i%5), 0xff})
	}
	p.Vehicles = p.Petals[:11]
	return p
}
