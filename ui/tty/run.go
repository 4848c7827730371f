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
	"io"
	"os"
	"os/signal"
	"runtime"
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
	if runtime.GOOS == "windows" { // the console's answer would arrive as keys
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

	out := &output{File: os.Stdout}
	keyboard, err := openKeyboard(out)
	if err != nil {
		return ErrNoTerminal
	}
	defer keyboard.close()
	defer crash.BeforeExit(func() {
		out.leave()
		keyboard.cook()
	})()

	_, _ = io.WriteString(out, quietWheel) // a terminal that has gone sends a hangup
	defer func() { _, _ = io.WriteString(out, restoreWheel) }()
	h := &host{guest: model, out: out, suspend: keyboard.suspend, console: runtime.GOOS == "windows"}
	program := tea.NewProgram(h, tea.WithInput(keyboard.input()), tea.WithOutput(out), tea.WithAltScreen(), tea.WithoutSignalHandler())
	keyboard.attach(program.Send)
	result := make(chan error, 1)
	crash.Go(func() {
		_, err := program.Run()
		result <- cmp.Or(h.crash, err)
	})

	var ending os.Signal
	select {
	case err := <-result:
		return err
	case ending = <-endings:
	}
	crash.Go(program.Quit)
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
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste + quietWheel
	leaveModes = restoreWheel + ansi.ResetModeBracketedPaste + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseAnyEvent +
		ansi.ResetModeMouseExtSgr + ansi.ResetStyle + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// While the mouse is off, many terminals send the wheel as arrow keys, which would play moves. That is
// their mode 1007. One that cannot save a mode has it on by default, so it is switched on before it is restored.
const quietWheel, restoreWheel = "\x1b[?1007s\x1b[?1007l", "\x1b[?1007h\x1b[?1007r"

// An output is the terminal as Bubble Tea writes to it. A frame is one write,
// so nothing lands inside one. While the shell has the screen, writes are dropped.
type output struct {
	term.File // makes it a terminal in Bubble Tea's eyes. It is not an *os.File, whose WriteString would go round Write

	mu   sync.Mutex
	left bool
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.left {
		return len(p), nil
	}
	return o.File.Write(p)
}

// leave gives the screen to the shell.
func (o *output) leave() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.left {
		_, _ = io.WriteString(o.File, leaveModes) // a terminal that has gone sends a hangup
	}
	o.left = true
}

// enter takes the screen back, empty.
func (o *output) enter() {
	o.mu.Lock()
	defer o.mu.Unlock()
	_, _ = io.WriteString(o.File, enterModes)
	o.left = false
}

// A host is the model that Bubble Tea runs. It hands its guest clean messages,
// keeps those that are about the terminal, and turns a panic into an error.
type host struct {
	guest   tea.Model
	out     io.Writer
	suspend func() tea.Cmd // gives the command that stops the process, or nil if that cannot be
	console bool           // keys come from the Windows console
	burst   burst
	crash   error

	view    string
	drawn   time.Time
	stale   bool // the guest has had a message since the view was drawn
	drawing bool // a drawMsg is on its way
}

// drawRest is the least time between two views, so that a flood of keys shares them.
const drawRest = 5 * time.Millisecond

type (
	// A stopMsg is the signal to suspend.
	stopMsg struct{}
	// A drawMsg ends the rest after a view.
	drawMsg struct{}
	// A panicMsg is the end of a command that panicked.
	panicMsg struct{ cause error }
)

func (h *host) Init() tea.Cmd {
	h.stale = true
	return h.guard(func() tea.Cmd { return h.guest.Init() })
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	return h, h.guard(func() tea.Cmd { return h.handle(msg) })
}

// View returns the last frame that was drawn.
func (h *host) View() string { return h.view }

// guard makes a change and draws its frame. Bubble Tea's own guard would print a stack over the screen.
func (h *host) guard(change func() tea.Cmd) (cmd tea.Cmd) {
	if h.crash != nil {
		return tea.Quit
	}
	bug := crash.Catch(func() {
		cmd = guarded(change())
		cmd = tea.Batch(cmd, h.draw())
	})
	h.crash = cmp.Or(h.crash, bug)
	if h.crash != nil {
		return tea.Quit
	}
	return cmd
}

// draw brings the view up to date, at once or by the command that it returns.
func (h *host) draw() tea.Cmd {
	if !h.stale || h.drawing {
		return nil
	}
	rest := drawRest - time.Since(h.drawn)
	if rest > 0 {
		h.drawing = true
		return tea.Tick(rest, func(time.Time) tea.Msg { return drawMsg{} })
	}
	h.view = h.guest.View()
	h.drawn, h.stale = time.Now(), false
	return nil
}

// guarded makes a command, and those that it gives in a batch, report a panic as a message.
func guarded(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() (msg tea.Msg) {
		if bug := crash.Catch(func() { msg = cmd() }); bug != nil {
			return panicMsg{bug}
		}
		batch, _ := msg.(tea.BatchMsg)
		for i := range batch {
			batch[i] = guarded(batch[i])
		}
		return msg
	}
}

func (h *host) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if h.console && !msg.Paste {
			return h.gather(msg)
		}
		return h.press(msg)
	case tea.MouseMsg:
		return tea.Batch(h.endBurst(), h.tell(msg))
	case burstMsg:
		return h.awaitBurst()
	case request:
		_, _ = io.WriteString(h.out, msg.sequence) // a terminal that has gone sends a hangup
		return h.tell(msg.then)
	case drawMsg:
		h.drawing = false
		return nil
	case stopMsg:
		return h.stop()
	case panicMsg:
		h.crash = msg.cause
		return nil
	}
	return h.tell(msg)
}

func (h *host) tell(msg tea.Msg) (cmd tea.Cmd) {
	if msg != nil {
		h.guest, cmd = h.guest.Update(msg)
		h.stale = true
	}
	return cmd
}

func (h *host) press(key tea.KeyMsg) tea.Cmd {
	switch key.Type {
	case tea.KeyCtrlZ:
		return h.stop()
	case tea.KeyCtrlJ: // Enter, if it was typed before the terminal was raw
		key.Type = tea.KeyEnter
	}
	return h.tell(key)
}

func (h *host) stop() tea.Cmd {
	suspend := h.suspend()
	if suspend == nil {
		return h.tell(CannotSuspendMsg{})
	}
	return tea.Batch(h.tell(SuspendingMsg{}), suspend)
}

// gather holds back the console's text keys until it is clear whether they are a paste.
func (h *host) gather(key tea.KeyMsg) tea.Cmd {
	key, ok := consoleKey(key)
	switch {
	case !ok:
		return nil
	case !h.burst.add(key, time.Now()):
		return tea.Batch(h.endBurst(), h.press(key))
	case len(h.burst.text) == 1:
		return h.awaitBurst()
	}
	return nil
}

func (h *host) awaitBurst() tea.Cmd {
	wait := h.burst.remaining(time.Now())
	if wait <= 0 {
		return h.endBurst()
	}
	return tea.Tick(wait, func(time.Time) tea.Msg { return burstMsg{} })
}

func (h *host) endBurst() tea.Cmd {
	var cmds []tea.Cmd
	for _, key := range h.burst.end() {
		cmds = append(cmds, h.press(key))
	}
	return tea.Batch(cmds...)
}
