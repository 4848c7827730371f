// Package ui is the terminal interface, on Bubble Tea and Lip Gloss.
//
// Its root model owns a stack of screens, and the top one gets the keys. Screens
// live in the packages below this one, and change nothing but themselves: they
// ask the root for the rest. Nothing slow happens on the interface's goroutine.
// Searches and large reads are jobs, and views read only what is known already.
package ui

import (
	"errors"
	"iter"
	"time"

	"budge/game"
	"budge/internal/crash"
	"budge/internal/picture"
	"budge/internal/review"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/browse"
	"budge/ui/editor"
	"budge/ui/play"
	"budge/ui/screen"
	_ "budge/ui/skipquery" // keeps start-up from waiting for the terminal
	"budge/ui/style"
	"budge/ui/training"
	"budge/ui/tty"
	"budge/ui/widget"
)

// A Config is what the interface works with.
type Config struct {
	Solver *solver.Solver
	Dirs   store.Dirs
	// Override changes the settings from the file, for this run only.
	Override func(*store.Settings)
	// Say is given what the player should still see after the screen has closed.
	Say func(message string)
}

// A Start is the screen to begin on. Going back from it leads to the home screen.
type Start struct {
	open func(screen.Services) screen.Reply
}

// Home starts on the home screen.
func Home() Start { return Start{func(screen.Services) screen.Reply { return nil }} }

// Play starts on a level, or on a list of them.
func Play(source browse.Source) Start {
	return Start{func(services screen.Services) screen.Reply { return browse.Open(services, source) }}
}

// EditIn starts in the editor on a source's level, or on a list of them. Saving replaces a level of a pack.
func EditIn(source browse.Source) Start {
	return Start{func(services screen.Services) screen.Reply { return browse.Edit(services, source) }}
}

// Review starts in the review of a named game, at its start. Nothing is recorded.
func Review(name string, g *game.Game) Start {
	return Start{func(services screen.Services) screen.Reply {
		return screen.Reply{screen.Push{Screen: play.NewReview(services, name, review.New(services.Solver, g)).From(0).BesideOptimum()}}
	}}
}

// Edit starts in the editor, from a level or, if that has no position, from scratch.
func Edit(l levels.Level) Start {
	return Start{func(services screen.Services) screen.Reply {
		return screen.Reply{screen.Push{Screen: editor.New(services, l)}}
	}}
}

// Daily starts on a date's puzzle of one kind, or on the choice of them if puzzle is "".
func Daily(puzzle string, date time.Time) Start {
	return Start{func(services screen.Services) screen.Reply {
		reply := screen.Reply{screen.Push{Screen: browse.NewDailies(services, date)}}
		if puzzle == "" {
			return reply
		}
		return append(reply, browse.PlayDaily(services, puzzle, date)...)
	}}
}

// Practice starts in a mode of practice: "rated", "mistakes" or "sprint". The puzzle may be "".
func Practice(mode, puzzle string) Start {
	return Start{func(services screen.Services) screen.Reply {
		return screen.Reply{screen.Push{Screen: training.NewMenu(services)}, screen.Push{Screen: training.Open(services, mode, puzzle)}}
	}}
}

// Drills starts on the drills of one kind of mistake, such as "early". The puzzle may be "".
func Drills(puzzle, kind string) Start {
	return Start{func(services screen.Services) screen.Reply {
		return screen.Reply{screen.Push{Screen: training.NewMenu(services)}, screen.Drill{Puzzle: puzzle, Kind: kind}}
	}}
}

// Themes lists the values of the theme setting.
func Themes() []string { return style.ThemeNames() }

// ErrNoTerminal is why Run refuses when its output is a file or a pipe.
var ErrNoTerminal = tty.ErrNoTerminal

// Run shows the interface until the player quits. The terminal is restored and
// the game saved however it ends.
func Run(config Config, start Start) error {
	r := newRoot(config, tty.Detect(), start, time.Now)
	defer crash.BeforeExit(func() { _ = r.services.Store.Flush() })()
	err := tty.Run(r)
	_, crashed := errors.AsType[*crash.Error](err)
	messages := r.close(!crashed)
	if errors.Is(err, ErrNoTerminal) {
		return err
	}
	for _, message := range messages {
		config.Say(message)
	}
	return err
}

// Show draws readable levels as the game does, for printing on the terminal. It yields a row of boards at a time.
func Show(config Config, all iter.Seq[levels.Level]) iter.Seq[string] {
	r := &root{services: screen.Services{Dirs: config.Dirs}, terminal: tty.Detect()}
	r.services.Now = time.Now
	r.resize(r.terminal.Width, r.terminal.Height)
	r.loadSettings(config.Override)
	if r.settings.Theme == style.Auto { // the terminal is not asked for its background, so that is left as it is
		r.settings.Theme = "terminal"
		r.applySettings()
	}
	for _, notice := range r.notices.all {
		config.Say(notice)
	}
	return widget.Printer{Sheet: r.sheet, Width: r.terminal.Width, Height: r.terminal.Height, ASCII: r.settings.ASCII}.Bands(all)
}

// Palette returns the colours of one of the [Themes] for a picture file. Those
// that depend on the terminal are light there, like paper.
func Palette(name string) picture.Palette { return widget.Palette(style.ThemeNamed(name, true)) }
