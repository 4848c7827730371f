// Package export shows boards outside the game: in picture files, and printed on the terminal.
package export

import (
	"budge/internal/picture"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/theme"
)

// Palette returns a theme's colours for a picture. A theme that leaves colours
// to the terminal has none to give, so the light one stands in, like paper.
func Palette(t theme.Theme) picture.Palette {
	if t.Back == 0 {
		t = theme.Named(theme.Auto, true)
	}
	p := picture.Palette{
		Back: t.Back.NRGBA(), Line: t.Line.NRGBA(), Text: t.Text.NRGBA(), Dim: t.Dim.NRGBA(), Accent: t.Accent.NRGBA(), Good: t.Good.NRGBA(),
		Ground: t.Ground.NRGBA(), Kerb: t.Kerb.NRGBA(), Hero: t.Player.NRGBA(), Gold: t.Gold.NRGBA(),
	}
	for _, puzzle := range puzzles.All {
		puzzle.AddColors(&p, t)
	}
	return p
}
