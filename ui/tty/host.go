package tty

import (
	"cmp"
	"io"
	"time"

	"budge/internal/crash"

	tea "github.com/charmbracelet/bubbletea"
)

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
