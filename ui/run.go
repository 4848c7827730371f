// Package ui is the terminal interface, on Bubble Tea and Lip Gloss.
//
// Its root model owns a stack of screens, and the top one gets the keys. Screens
// live in the packages below this one, and change nothing but themselves: they
// ask the root for the rest. Nothing slow happens on the interface's goroutine.
// Searches and large reads are jobs, and views read only what is known already.
package ui

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/crash"
	"budge/internal/review"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/browse"
	"budge/ui/canvas"
	"budge/ui/editor"
	"budge/ui/keys"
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

// A Start opens the screen to begin on. Going back from it leads to the home screen.
type Start func(screen.Services) screen.Reply

// Home starts on the home screen.
func Home(screen.Services) screen.Reply { return nil }

// Review starts in the review of a named game. Nothing is recorded.
func Review(name string, g *game.Game) Start {
	return func(services screen.Services) screen.Reply {
		return screen.Open(play.NewReview(services, name, review.New(services.Solver, g.Path())).BesideOptimum())
	}
}

// Edit starts in the editor, from scratch.
func Edit(services screen.Services) screen.Reply {
	return screen.Open(editor.New(services, levels.Level{}))
}

// Daily starts on a date's puzzle of one kind, or on the choice of them if puzzle is "".
func Daily(puzzle string, date time.Time) Start {
	return func(services screen.Services) screen.Reply {
		reply := screen.Open(browse.NewDailies(services, date))
		if puzzle == "" {
			return reply
		}
		return append(reply, browse.PlayDaily(services, puzzle, date)...)
	}
}

// Practice starts in a mode of practice, or on the drills of a kind of mistake: see [training.Open].
func Practice(mode, puzzle string) Start {
	return func(services screen.Services) screen.Reply {
		return append(screen.Open(training.NewMenu(services)), training.Open(services, mode, puzzle)...)
	}
}

// Run shows the interface until the player quits. The terminal is restored and
// the game saved however it ends.
func Run(config Config, start Start) error {
	r := newRoot(config, tty.Detect(), start, time.Now)
	defer crash.BeforeExit(func() { _ = r.services.Store.Flush() })()
	err := tty.Run(r)
	_, crashed := errors.AsType[*crash.Error](err)
	messages := r.close(!crashed)
	if errors.Is(err, tty.ErrNoTerminal) {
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

// CheckSettings returns a [store.SettingError] if the interface cannot follow the settings.
func CheckSettings(s store.Settings) error {
	if err := style.CheckTheme(s.Theme); err != nil {
		return &store.SettingError{Name: "theme", Reason: err.Error()}
	}
	if s.Speed < 1 || s.Speed > play.Speeds {
		return &store.SettingError{Name: "speed", Reason: fmt.Sprintf("the speed is from 1 to %d, not %d", play.Speeds, s.Speed)}
	}
	_, err := keys.New(s)
	return err
}

func (r *root) settingsFile() store.SettingsFile {
	return store.SettingsFile{Dir: r.services.Dirs.Config, Check: CheckSettings}
}

func (r *root) loadSettings(override func(*store.Settings)) {
	settings, err := r.settingsFile().Load()
	if err != nil {
		r.notices.add(err.Error()+". Using the defaults.", r.services.Now())
	}
	settings.ASCII = settings.ASCII || !r.terminal.UTF8
	if override != nil {
		override(&settings)
	}
	if err := CheckSettings(settings); err != nil { // a preset from a flag may clash with the file's own keys
		r.notices.add(err.Error()+". The preset's own keys are in use.", r.services.Now())
		clear(settings.Keys)
	}
	r.settings = settings
	r.applySettings()
}

// applySettings puts the settings, which have been checked, into effect.
func (r *root) applySettings() {
	r.keys, _ = keys.New(r.settings)
	r.sheet = style.New(style.ThemeNamed(r.settings.Theme, r.terminal.Light), r.terminal.Depth, r.settings.ASCII)
	r.sheet = r.sheet.Naming(widget.GoalLabels(r.sheet.Look))
}

// adjust changes the settings, unless the result would make no sense.
func (r *root) adjust(request screen.Adjust) {
	next := r.settings
	next.Keys = maps.Clone(next.Keys)
	request.Change(&next)
	if wrong, ok := errors.AsType[*store.SettingError](CheckSettings(next)); ok {
		r.perform(screen.Fail(errors.New(wrong.Reason)))
		return
	}
	r.settings = next
	r.applySettings()
	r.flash = screen.Note{Text: request.Said}
	r.send(screen.ResizeMsg{})
	if !request.Keep {
		return
	}
	if err := r.settingsFile().Change(request.Change); err != nil {
		r.perform(screen.Fail(fmt.Errorf("changed for now, but not saved: %w", err)))
	}
}

// syncTerminal asks the terminal for what the settings need of it.
func (r *root) syncTerminal() {
	switch {
	case r.settings.Mouse && !r.mouseOn:
		r.do(tea.EnableMouseCellMotion)
	case !r.settings.Mouse && r.mouseOn:
		r.do(tea.DisableMouse)
	}
	r.mouseOn = r.settings.Mouse
	if !r.askedBackground && r.settings.Theme == style.Auto && r.terminal.Depth >= canvas.Colors256 {
		r.askedBackground = true
		r.do(tty.AskBackground())
	}
}
