// Package tty stands between the terminal and the root model. [Detect] says what
// the terminal can show, and [Run] runs a model on it and gives it back as it was.
//
// The model gets one [tea.KeyMsg] for each key, and one with Paste set for each
// paste, whose lines end in "\n". Alt is set only for a key that came with Alt:
// Esc is always a message of its own.
package tty

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"budge/internal/crash"
)

type (
	// A BackgroundMsg is the terminal's answer to [AskBackground].
	BackgroundMsg struct{ Light bool }

	// A SuspendingMsg comes just before the process stops. A [tea.ResumeMsg]
	// follows when it goes on, with the mouse off. SIGSTOP gives no warning, so
	// after it the second comes alone.
	SuspendingMsg struct{}

	// A CannotSuspendMsg is Ctrl+Z where no shell could bring the game back.
	CannotSuspendMsg struct{}
)

// A request is a sequence for the terminal, which is written between two frames.
type request struct {
	sequence string
	then     tea.Msg // for the model, if not nil
}

// AskBackground asks the terminal for its background colour. A [BackgroundMsg]
// comes if it answers, and nothing waits for that.
func AskBackground() tea.Cmd {
	if console { // the answer would arrive as keys
		return nil
	}
	return func() tea.Msg { return request{sequence: "\x1b]11;?\a"} }
}

// ErrNoTerminal is why Run refuses when its output is a file or a pipe, or there is no keyboard.
var ErrNoTerminal = errors.New("there is no terminal")

// grace is how long a signal to end waits for a model that is stuck.
const grace = 3 * time.Second

// Run shows a model on the alternate screen until it quits or a signal ends it,
// and leaves the terminal as it was found. SIGINT and SIGTERM are no error.
// A panic of the model, or of one of its commands, is returned as a [*crash.Error].
func Run(model tea.Model) error {
	if !term.IsTerminal(os.Stdout.Fd()) {
		return ErrNoTerminal
	}
	endings := make(chan os.Signal, 1)
	signal.Notify(endings, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer signal.Stop(endings)

	out := &output{file: os.Stdout}
	keyboard, err := openKeyboard(out)
	if err != nil {
		return ErrNoTerminal
	}
	defer keyboard.close()
	defer crash.BeforeExit(func() {
		out.leave()
		keyboard.cook()
	})()

	h := &host{guest: model, out: out, suspend: keyboard.suspend, console: console}
	program := tea.NewProgram(h, tea.WithInput(keyboard.input()), tea.WithOutput(out), tea.WithAltScreen(), tea.WithoutSignalHandler())
	keyboard.attach(program.Send)
	result := make(chan error, 1)
	go func() {
		defer crash.Guard()
		_, err := program.Run()
		result <- cmp.Or(h.crash, err)
	}()

	var ending os.Signal
	select {
	case err := <-result:
		return err
	case ending = <-endings:
	}
	go func() {
		defer crash.Guard()
		program.Quit()
	}()
	select {
	case err := <-result:
		if _, crashed := errors.AsType[*crash.Error](err); crashed {
			return err
		}
	case <-time.After(grace):
		out.leave()
	}
	if ending == os.Interrupt || ending == syscall.SIGTERM {
		return nil
	}
	return fmt.Errorf("ended by a signal: %v", ending)
}

// The modes that Bubble Tea sets and resets, for the times when it cannot.
const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste
	leaveModes = ansi.ResetModeBracketedPaste + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseAnyEvent +
		ansi.ResetModeMouseExtSgr + ansi.ResetStyle + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// An output is the terminal as Bubble Tea writes to it. A frame is one write,
// so nothing lands inside one. While the shell has the screen, writes are dropped.
type output struct {
	file *os.File

	mu   sync.Mutex
	left bool
}

// Fd, Read and Close make it a terminal in Bubble Tea's eyes.
func (o *output) Fd() uintptr                { return o.file.Fd() }
func (o *output) Read(p []byte) (int, error) { return o.file.Read(p) }
func (o *output) Close() error               { return nil }

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.left {
		return len(p), nil
	}
	return o.file.Write(p)
}

// leave gives the screen to the shell.
func (o *output) leave() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.left {
		_, _ = o.file.WriteString(leaveModes) // a terminal that has gone sends a hangup
	}
	o.left = true
}

// enter takes the screen back, empty.
func (o *output) enter() {
	o.mu.Lock()
	defer o.mu.Unlock()
	_, _ = o.file.WriteString(enterModes)
	o.left = false
}
