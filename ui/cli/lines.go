package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"budge/internal/attempt"
	"budge/internal/store"
	"budge/internal/support/crash"
	"budge/levels/read"
	"budge/ui"
	"budge/ui/cli/internal/linemode"
	"budge/ui/internal/tty"
)

const linePrompt = "> "

// inLines runs a conversation in line mode, and finishes its saves however it ends.
func (f *frontend) inLines(talk func(ctx context.Context, c *linemode.Console, services attempt.Services) error) error {
	services := attempt.Services{Solver: f.solver, Store: store.Open(f.dirs.State, read.Code), Now: time.Now}
	in := f.lineInput()
	editor := tty.NewLineEditor(in, os.Stdout, linePrompt)
	defer saveOnSignal(services.Store, editor)()
	defer crash.BeforeExit(editor.Close)()
	defer crash.BeforeExit(func() { _ = services.Store.Flush() })()

	c := linemode.New(services, in, os.Stdout)
	settings := f.settings()
	c.HideLeft = !settings.ShowLeft
	c.PreferMethod = settings.Method
	c.RememberMethod = func(prefers bool) error {
		return f.settingsFile().Change(func(settings *store.Settings) { settings.Method = prefers })
	}
	if isTerminal(in) {
		c.Prompt = linePrompt
	}
	if editor.Start() {
		c.Editor = editor
	}
	var err error
	bug := crash.Catch(func() { err = talk(context.Background(), c, services) })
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

func (f *frontend) settingsFile() store.SettingsFile {
	return store.SettingsFile{Dir: f.dirs.Config, Check: ui.CheckSettings}
}

// settings returns those of the file, as the flags change them.
func (f *frontend) settings() store.Settings {
	settings, err := f.settingsFile().Load()
	if err != nil {
		f.say(err.Error() + ". Using the defaults.")
	}
	f.override(&settings)
	return settings
}

// saveOnSignal lets an interrupt, a hang-up or a closed pipe end the program only once the
// terminal is restored and the store is written.
func saveOnSignal(progress *store.Store, editor *tty.LineEditor) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	go func() {
		defer crash.Guard()
		if _, ok := <-signals; ok {
			editor.Close()
			_ = progress.Close() // there may be nobody left to tell
			os.Exit(exitInterrupted)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
