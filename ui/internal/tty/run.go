package tty

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"budge/internal/support/crash"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// ErrNoTerminal is why Run refuses when its output is a file or a pipe, or there is no keyboard.
var ErrNoTerminal = errors.New("there is no terminal")

const (
	// frameRate is how often Bubble Tea looks for a new frame. A key waits half a
	// turn on average, and 120 is the most that it allows.
	frameRate = 120
	// grace is how long a signal to end waits for a model that is stuck.
	grace = 3 * time.Second
)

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

	defer addSpareThreads()()
	resumeCollection := postponeCollection()
	defer resumeCollection()

	h := &host{guest: model, out: out, suspend: keyboard.suspend, console: console, onFirstView: func(frame string) {
		out.paint(frame)
		resumeCollection()
	}}
	idle := &sleeper{Model: h}
	program := tea.NewProgram(idle, tea.WithInput(keyboard.input()), tea.WithOutput(rendererOutput{out, idle}), tea.WithFilter(idle.filter),
		tea.WithAltScreen(), tea.WithFPS(frameRate), tea.WithoutSignalHandler())
	defer idle.start(program.Send)()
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
