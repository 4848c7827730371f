// Package export shows boards outside the game: in picture files, and printed on the terminal.
package export

import (
	"image/color"

	"budge/game/garden"
	"budge/internal/picture"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// Palette returns a theme's colours for a picture. A theme that leaves colours
// to the terminal has none to give, so the light or the dark one stands in.
func Palette(t theme.Theme, onLight bool) picture.Palette {
	if t.Back == 0 {
		t = theme.Named(theme.Auto, onLight)
	}
	p := picture.Palette{
		Back: rgb(t.Back), Line: rgb(t.Line), Text: rgb(t.Text), Dim: rgb(t.Dim), Accent: rgb(t.Accent), Good: rgb(t.Good),
		Ground: rgb(t.Ground), Kerb: rgb(t.Kerb), Hero: rgb(t.Hero), Gold: rgb(t.Gold),
		Squares: [2]color.NRGBA{rgb(t.Squares[0]), rgb(t.Squares[1])}, Black: rgb(t.Black), White: rgb(t.White),
	}
	for _, piece := range t.Pieces {
		p.Vehicles = append(p.Vehicles, rgb(piece))
	}
	for i := range garden.Cells - 1 {
		p.Petals = append(p.Petals, rgb(t.Along(i, garden.Cells-1)))
	}
	return p
}

func rgb(c canvas.Color) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}
