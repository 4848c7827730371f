// Package ui is the terminal interface: a model for each screen, on Bubble Tea.
//
// Screens form a stack, and the top one gets the keys and draws on a canvas of
// the window's size. Nothing slow happens on the interface's goroutine: searches
// and large reads run in lanes, and views read only what is known already.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/internal/canvas"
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
	Name     string
	Levels   *levels.List
	Level    int  // counted from 1, or 0 to choose from a list
	Fresh    bool // unfinished games start over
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
	a := newApp(config, detect(), start)
	program = tea.NewProgram(a, input, tea.WithAltScreen(), tea.WithFPS(framesPerSecond))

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

// framesPerSecond is how often Bubble Tea looks for a new frame. It halves the
// default wait for one, which would use up the 16 ms that a key may take.
const framesPerSecond = 120

// A terminal is what is known of the player's terminal.
type terminal struct {
	width, height int
	depth         canvas.Depth
	utf8          bool
	light         bool
	// send writes a request that is not part of a frame.
	send func(sequence string)
}

func detect() terminal {
	t := terminal{utf8: speaksUTF8(), send: func(sequence string) { _, _ = os.Stdout.WriteString(sequence) }}
	t.width, t.height, _ = term.GetSize(os.Stdout.Fd())
	t.depth = map[colorprofile.Profile]canvas.Depth{
		colorprofile.ANSI: canvas.Colors16, colorprofile.ANSI256: canvas.Colors256, colorprofile.TrueColor: canvas.TrueColor,
	}[colorprofile.Env(os.Environ())]
	switch promise := os.Getenv("COLORTERM"); {
	case os.Getenv("NO_COLOR") != "":
		t.depth = canvas.NoColors
	case t.depth == canvas.Colors256 && (promise == "truecolor" || promise == "24bit"):
		t.depth = canvas.TrueColor // also inside tmux, which converts colours that its terminal lacks
	}
	// Some terminals say what their background is without being asked, as in "0;15".
	colors := os.Getenv("COLORFGBG")
	back, _ := strconv.Atoi(colors[strings.LastIndex(colors, ";")+1:])
	t.light = back == 7 || back == 15
	return t
}

func speaksUTF8() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows" || runtime.GOOS == "darwin" // elsewhere no locale means C
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}
