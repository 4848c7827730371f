package tty

import (
	"io"
	"os"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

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

// paint writes a whole frame to an empty screen.
func (o *output) paint(frame string) {
	_, _ = io.WriteString(o, ansi.CursorHomePosition+strings.ReplaceAll(frame, "\n", "\r\n")) // a terminal that has gone sends a hangup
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
