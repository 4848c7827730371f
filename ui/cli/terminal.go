package cli

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/attempt"
	"budge/internal/crash"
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
	override func(*store.Settings)
}

func (a *app) frontend(cmd *cobra.Command) *frontend {
	flags := cmd.Flags()
	theme := flags.String("theme", "", strings.Join(style.ThemeNames(), ", "))
	preset := flags.String("keys", "", "the preset of keys: arrows or vi")
	speed := flags.Int("speed", 0, "the speed of playback, from 1 to 5")
	ascii := flags.Bool("ascii", false, "draw with ASCII only")
	still := flags.Bool("no-animation", false, "switch animation off")
	noMouse := flags.Bool("no-mouse", false, "leave the mouse to the terminal")
	hideLeft := flags.Bool("hide-left", false, "hide the number of moves left")
	complete(cmd, "theme", style.ThemeNames())

	overrides := map[string]func(*store.Settings){
		"theme":        func(s *store.Settings) { s.Theme = *theme },
		"keys":         func(s *store.Settings) { s.Preset = *preset },
		"speed":        func(s *store.Settings) { s.Speed = *speed },
		"ascii":        func(s *store.Settings) { s.ASCII = *ascii },
		"no-animation": func(s *store.Settings) { s.Animation = !*still },
		"no-mouse":     func(s *store.Settings) { s.Mouse = !*noMouse },
		"hide-left":    func(s *store.Settings) { s.ShowLeft = !*hideLeft },
	}
	f := &frontend{app: a, override: func(s *store.Settings) {
		for name, apply := range overrides {
			if flags.Changed(name) {
				apply(s)
			}
		}
	}}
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
	in := f.lineInput()
	editor := tty.NewLineEditor(in, os.Stdout, linePrompt)
	defer saveOnSignal(services.Store, editor)()
	defer crash.BeforeExit(editor.Close)()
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
	if editor.Start() {
		c.Editor = editor
	}
	bug := crash.Catch(func() { err = talk(c) })
	editor.Close()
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
func saveOnSignal(progress *store.Store, editor *tty.LineEditor) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	crash.Go(func() {
		if _, ok := <-signals; ok {
			editor.Close()
			_ = progress.Close() // there may be nobody left to tell
			os.Exit(exitInterrupted)
		}
	})
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
