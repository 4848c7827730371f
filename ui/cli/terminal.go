package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"budge/internal/attempt"
	"budge/internal/crash"
	"budge/internal/parallel"
	"budge/internal/store"
	"budge/levels/read"
	"budge/ui"
	"budge/ui/linemode"
	"budge/ui/style"
	"budge/ui/tty"
)

// A frontend runs a command that plays: on the full screen or in lines of text,
// with the flags that override the settings file.
type frontend struct {
	*app
	flags     *pflag.FlagSet
	overrides map[string]func(*store.Settings) // by flag
}

// settingFlag declares a flag that, if it is given, changes the settings.
func settingFlag[Value any](f *frontend, declare func(string, Value, string) *Value, name, usage string, apply func(*store.Settings, Value)) {
	value := declare(name, *new(Value), usage)
	f.overrides[name] = func(s *store.Settings) { apply(s, *value) }
}

func (f *frontend) override(s *store.Settings) {
	for name, apply := range f.overrides {
		if f.flags.Changed(name) {
			apply(s)
		}
	}
}

// looks adds the flags of a command that only draws.
func (a *app) looks(cmd *cobra.Command) *frontend {
	f := &frontend{a, cmd.Flags(), map[string]func(*store.Settings){}}
	settingFlag(f, f.flags.String, "theme", strings.Join(style.ThemeNames(), ", "), func(s *store.Settings, name string) { s.Theme = name })
	settingFlag(f, f.flags.Bool, "ascii", "draw with ASCII only", func(s *store.Settings, on bool) { s.ASCII = on })
	complete(cmd, "theme", style.ThemeNames())
	cmd.PreRunE = func(*cobra.Command, []string) error {
		settings := store.Defaults()
		f.override(&settings)
		if wrong, ok := errors.AsType[*store.SettingError](ui.CheckSettings(settings)); ok {
			return misuse("%s", wrong.Reason)
		}
		return nil
	}
	return f
}

func (a *app) frontend(cmd *cobra.Command) *frontend {
	f := a.looks(cmd)
	settingFlag(f, f.flags.String, "keys", "the preset of keys: arrows or vi", func(s *store.Settings, name string) { s.Preset = name })
	settingFlag(f, f.flags.Int, "speed", "the speed of playback, from 1 to 5", func(s *store.Settings, speed int) { s.Speed = speed })
	settingFlag(f, f.flags.Bool, "no-animation", "switch animation off", func(s *store.Settings, off bool) { s.Animation = !off })
	settingFlag(f, f.flags.Bool, "no-mouse", "leave the mouse to the terminal", func(s *store.Settings, off bool) { s.Mouse = !off })
	settingFlag(f, f.flags.Bool, "hide-left", "hide the number of moves left", func(s *store.Settings, off bool) { s.ShowLeft = !off })
	return f
}

// withLines lets a command be played in line mode.
func (f *frontend) withLines(cmd *cobra.Command) *frontend {
	cmd.Flags().BoolVar(&f.lineMode, "plain", false, "play in lines of text, for a screen reader or a pipe")
	return f
}

// wantsLines is true with --plain, and on a terminal that can show nothing else.
func (f *frontend) wantsLines() bool { return f.lineMode || isDumb() && isTerminal(os.Stdout) }

func isDumb() bool { return os.Getenv("TERM") == "dumb" }

// run plays on the full screen or in line mode, whichever is wanted.
func (f *frontend) run(start ui.Start, talk func(*linemode.Console) error) error {
	if f.wantsLines() {
		return f.inLines(talk)
	}
	return f.onScreen(start)
}

// onScreen runs the full-screen interface.
func (f *frontend) onScreen(start ui.Start) error {
	if isDumb() && isTerminal(os.Stdout) {
		return misuse("this needs a terminal that can draw, and TERM is dumb")
	}
	err := ui.Run(ui.Config{Solver: f.solver, Dirs: f.dirs, Override: f.override, Say: f.say}, start)
	if errors.Is(err, tty.ErrNoTerminal) {
		return misuse("this needs a terminal; without one, `budge play SOURCE --plain` plays in lines of text, and `budge solve SOURCE` prints a solution")
	}
	return err
}

const linePrompt = "> "

// inLines runs a conversation in line mode, and finishes its saves however it ends.
func (f *frontend) inLines(talk func(*linemode.Console) error) error {
	services := attempt.Services{Solver: f.solver, Store: store.Open(f.dirs.State, read.Code), Now: time.Now}
	in, signals := f.lineInput(), make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	defer signal.Stop(signals)
	editLine, restore := tty.EditLines(in, os.Stdout, linePrompt)
	defer saveOnSignal(signals, services.Store, restore).Stop()
	defer crash.BeforeExit(restore)()
	defer crash.BeforeExit(func() { _ = services.Store.Flush() })()

	c := linemode.New(services, tty.Foreground{File: in}, os.Stdout)
	settings, err := store.SettingsFile{Dir: f.dirs.Config, Check: ui.CheckSettings}.Load()
	if err != nil {
		f.say(err.Error() + ". Using the defaults.")
	}
	f.override(&settings)
	c.HideLeft = !settings.ShowLeft
	c.PreferMethod = settings.Method
	if isTerminal(in) {
		c.Prompt = linePrompt
	}
	c.EditLine = editLine
	bug := crash.Catch(func() { err = talk(c) })
	restore()
	if unsaved := services.Store.Close(); unsaved != nil {
		f.say("progress was not saved: " + unsaved.Error())
	}
	for _, notice := range services.Store.Notices() {
		f.say(notice)
	}
	return cmp.Or(bug, err, c.Err())
}

// lineInput is standard input or, if the levels came from there, the terminal.
func (f *frontend) lineInput() *os.File {
	if f.stdinUsed.Load() && !isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		if terminal, err := os.Open("/dev/tty"); err == nil {
			return terminal
		}
	}
	return os.Stdin
}

// saveOnSignal lets an interrupt, a hang-up or a closed pipe end the program only once the
// terminal is restored and the store is written.
func saveOnSignal(signals <-chan os.Signal, progress *store.Store, restoreTerminal func()) parallel.Task {
	return parallel.Start(context.Background(), func(ctx context.Context) {
		select {
		case <-signals:
			restoreTerminal()
			_ = progress.Close() // there may be nobody left to tell
			os.Exit(exitInterrupted)
		case <-ctx.Done():
		}
	})
}
