package ui

import (
	"iter"
	"time"

	"budge/internal/picture"
	"budge/levels"
	"budge/ui/internal/export"
	"budge/ui/internal/screen"
	"budge/ui/internal/theme"
	"budge/ui/internal/tty"
)

// Show draws readable levels as the game does, for printing on the terminal. It yields a row of boards at a time.
func Show(config Config, all iter.Seq[levels.Level]) iter.Seq[string] {
	r := &root{services: screen.Services{Dirs: config.Dirs}, terminal: tty.Detect()}
	r.services.Now = time.Now
	r.resize(r.terminal.Width, r.terminal.Height)
	r.loadSettings(config.Override)
	if r.settings.Theme == theme.Auto { // the terminal is not asked for its background, so that is left as it is
		r.settings.Theme = "terminal"
		r.applySettings()
	}
	for _, notice := range r.notices.all {
		config.Say(notice)
	}
	return export.Printer{Sheet: r.sheet, Width: r.terminal.Width, Height: r.terminal.Height, ASCII: r.settings.ASCII}.Bands(all)
}

// Palette returns the colours of one of the [Themes] for a picture file. Those
// that depend on the terminal are light there, like paper.
func Palette(name string) picture.Palette { return export.Palette(theme.Named(name, true)) }
