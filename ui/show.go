package ui

import (
	"budge/internal/picture"
	"budge/ui/internal/export"
	"budge/ui/internal/theme"
)

// Palette returns the colours of one of the [Themes] for a picture file. Those
// that depend on the terminal are light there, like paper.
func Palette(name string) picture.Palette { return export.Palette(theme.Named(name, true), true) }
