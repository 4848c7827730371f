// Package ui is the terminal interface: a model for each screen, on Bubble Tea.
//
// Screens form a stack, and the top one gets the keys and draws on a canvas of
// the window's size. Nothing slow happens on the interface's goroutine: searches
// and large reads run in lanes, and views read only what is known already.
package ui

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	_ "budge/ui/internal/quiet" // keeps start-up from waiting for the terminal
	"budge/ui/internal/theme"
	"budge/ui/internal/tty"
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
type Start struct{ open func(*env) }

// Home starts on the home screen.
func Home() Start { return Start{func(*env) {}} }

// A Source is levels that the player has asked for.
type Source struct {
	Levels   *levels.List
	Level    int  // counted from 1, or 0 to choose from a list
	Fresh    bool // the first level opened starts over
	warnings []string
}

// Warn keeps a warning from reading the source, to show with its levels.
func (s *Source) Warn(p *levels.Problem) {
	const enough = 10
	if len(s.warnings) < enough {
		s.warnings = append(s.warnings, p.Error())
	}
}

// Play starts on a level, or on a list of them.
func Play(source Source) Start { return Start{func(e *env) { e.openSource(source) }} }

// Edit starts in the editor, from a level or, if that has no position, from scratch.
func Edit(l levels.Level) Start { return Start{func(e *env) { e.push(newEditor(e, l)) }} }

// Daily starts on a date's puzzle of one kind, or on the choice of them if puzzle is "".
func Daily(puzzle string, date time.Time) Start {
	return Start{func(e *env) {
		if e.push(newDailyMenu(e, date)); puzzle != "" {
			e.playDaily(puzzle, date)
		}
	}}
}

// Themes lists the values of the theme setting.
func Themes() []string { return theme.Names() }

// ErrNoTerminal is why Run refuses when its output is a file or a pipe.
var ErrNoTerminal = errors.New("there is no terminal")

// Run shows the interface until the player quits. The terminal is restored and
// the game saved however it ends.
func Run(config Config, start Start) error {
	var program *tea.Program
	input, err := tty.Input(func(light bool) { program.Send(backgroundMsg{light}) })
	if err != nil || !term.IsTerminal(os.Stdout.Fd()) {
		return ErrNoTerminal
	}
	// Searches fill every core. With threads to spare, the system puts a key's
	// handling ahead of them; Go's scheduler alone may leave it waiting 20 ms.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2*runtime.GOMAXPROCS(0) + 2))

	screen := tty.NewScreen(os.Stdout)
	defer screen.Stop()
	a := newApp(config, detect(screen), start)
	program = tea.NewProgram(painted{a, screen}, input, tea.WithOutput(screen), tea.WithAltScreen(), tea.WithFPS(1))

	hangup := make(chan os.Signal, 1)
	signal.Notify(hangup, syscall.SIGHUP)
	defer func() {
		signal.Stop(hangup)
		close(hangup)
	}()
	go func() {
		if _, ok := <-hangup; ok {
			program.Kill()
		}
	}()

	_, err = program.Run()
	for _, message := range a.close() {
		config.Say(message)
	}
	if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	if a.crash != "" {
		return fmt.Errorf("a bug stopped the game, which is saved up to the last move: %s", a.crash)
	}
	return err
}

// painted is an app whose frames go to a [tty.Screen].
type painted struct {
	*app
	screen *tty.Screen
}

func (p painted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case tea.WindowSizeMsg, tea.ResumeMsg:
		p.screen.Invalidate()
	}
	_, cmd := p.app.Update(msg)
	return p, cmd
}

func (p painted) View() string {
	p.screen.Show(p.app.View())
	return tty.Placeholder
}
