//go:build unix

package tty

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
	"golang.org/x/text/width"

	"budge/internal/crash"
)

// A lineEditor reads lines from a terminal, and lets the arrow keys edit and recall them.
//
// It suits a screen reader: a typed character is echoed as itself, and only an editing key moves
// the cursor. The terminal is in cbreak mode, not raw mode, so Ctrl+C and Ctrl+Z are still signals.
type lineEditor struct {
	in, out  *os.File
	terminal *term.Terminal
	signals  chan os.Signal

	mu     sync.Mutex
	cooked *term.State // the mode to restore
	closed bool
}

// EditLines takes the terminal, and returns how to read an edited line and how to give the terminal back.
// For a pipe, or a terminal that cannot move its cursor, it does nothing and readLine is nil.
func EditLines(in, out *os.File, prompt string) (readLine func() (string, error), restore func()) {
	name := os.Getenv("TERM")
	movesCursor := name != "" && name != "dumb" && name != "unknown"
	cooked, err := term.GetState(int(in.Fd()))
	if err != nil || !movesCursor || !term.IsTerminal(int(out.Fd())) {
		return nil, func() {}
	}
	e := &lineEditor{in: in, out: out, cooked: cooked, signals: jobSignals()}
	e.takeTerminal()

	keys := &editingKeys{decoder{receive: byteByByte(e.in)}}
	e.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, lineFeeds{e.out}}, prompt)
	crash.Go(e.controlJob)
	return e.readLine, e.close
}

// readLine prints the prompt and returns the next line, or [io.EOF] after Ctrl+D.
func (e *lineEditor) readLine() (string, error) {
	if width, height, err := term.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		_ = e.terminal.SetSize(width, height) // a terminal that has gone sends a hangup
	}
	line, err := e.terminal.ReadLine()
	if errors.Is(err, io.EOF) {
		_, _ = e.out.WriteString("\n") // so that the shell's prompt starts a line
	}
	return line, err
}

// close restores the terminal. It may be called at any time, more than once, and from any goroutine.
func (e *lineEditor) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed {
		e.closed = true
		signal.Stop(e.signals)
		close(e.signals)
		cook(e.in, e.cooked)
	}
}

// takeTerminal switches the terminal's own editing and echo off.
func (e *lineEditor) takeTerminal() {
	e.mu.Lock()
	defer e.mu.Unlock()
	fd := int(e.in.Fd())
	mode, err := unix.IoctlGetTermios(fd, getTermios)
	if e.closed || err != nil || inBackground(e.in) {
		return
	}
	mode.Lflag &^= unix.ICANON | unix.ECHO
	mode.Cc[unix.VMIN], mode.Cc[unix.VTIME] = 1, 0 // a read returns as soon as there is a byte
	_ = unix.IoctlSetTermios(fd, setTermios, mode) // it fails only if the terminal has gone
}

// controlJob restores the terminal while the job is stopped.
func (e *lineEditor) controlJob() {
	for received := range e.signals {
		if received == unix.SIGCONT {
			e.takeTerminal()
			_, _ = e.terminal.Write(nil) // this prints the unfinished line again
		} else if canResume() {
			e.mu.Lock()
			cook(e.in, e.cooked)
			e.mu.Unlock()
			stopProcessGroup()
		}
	}
}

// lineFeeds drops the carriage returns that the library writes for raw mode, since in cbreak mode the terminal adds its own.
type lineFeeds struct{ out io.Writer }

func (w lineFeeds) Write(p []byte) (int, error) {
	_, err := w.out.Write(bytes.ReplaceAll(p, []byte("\r\n"), []byte("\n")))
	return len(p), err
}

const ctrlD = 4

// editingKeys gives the line editor one key for each read, in the one spelling that its library
// knows. Other sequences are dropped: after a lone Esc the library would swallow the next letter.
type editingKeys struct{ decoder }

// editingKeySpellings maps each way in which terminals send an editing key to the library's.
var editingKeySpellings = map[string]string{
	"\x1b[A": "\x1b[A", "\x1bOA": "\x1b[A", // Up
	"\x1b[B": "\x1b[B", "\x1bOB": "\x1b[B", // Down
	"\x1b[C": "\x1b[C", "\x1bOC": "\x1b[C", // Right
	"\x1b[D": "\x1b[D", "\x1bOD": "\x1b[D", // Left
	"\x1b[H": "\x1b[H", "\x1bOH": "\x1b[H", "\x1b[1~": "\x1b[H", "\x1b[7~": "\x1b[H", // Home
	"\x1b[F": "\x1b[F", "\x1bOF": "\x1b[F", "\x1b[4~": "\x1b[F", "\x1b[8~": "\x1b[F", // End
	"\x1b[1;3C": "\x1b[1;3C", "\x1b[1;5C": "\x1b[1;3C", // a word to the right
	"\x1b[1;3D": "\x1b[1;3D", "\x1b[1;5D": "\x1b[1;3D", // a word to the left
	"\x1b[3~": "\x1b[3~", // Delete
	"\t":      " ",       // pasted moves may have tabs between them
}

func (k *editingKeys) Read(p []byte) (int, error) {
	for k.await() {
		key := k.take(k.eventLength())
		if spelling, ok := editingKeySpellings[string(key)]; ok {
			return copy(p, spelling), nil
		}
		switch r, _ := utf8.DecodeRune(key); {
		case r == utf8.RuneError, r == rune(esc[0]):
		case r > unicode.MaxASCII && ansi.StringWidth(string(r)) != 1:
			// The library takes every character for one column, so it could not rub this one out. No word or move has one.
			if narrow := width.Fold.String(string(r)); len(narrow) == 1 {
				return copy(p, narrow), nil
			}
			return copy(p, "?"), nil
		default:
			return copy(p, key), nil
		}
	}
	return 0, io.EOF
}

// byteByByte reads no further than it must, so that what is typed after "quit" is left for the shell.
func byteByByte(terminal *os.File) source {
	typedAhead := true // before the terminal left its line mode, when Linux stores Ctrl+D as a zero byte
	return func(wait time.Duration) []byte {
		typedAhead = typedAhead && hasInput(terminal, 0)
		if wait != forever && !hasInput(terminal, wait) {
			return nil
		}
		arrival := make([]byte, 1)
		if _, err := (Foreground{terminal}).Read(arrival); err != nil {
			return nil
		}
		if typedAhead && arrival[0] == 0 {
			arrival[0] = ctrlD
		}
		return arrival
	}
}

// Foreground reads a file that may be a terminal. A job that reads one in the background is stopped, and a shell's kill
// wakes a stopped job there. So it reads only once there is input, and in the background only after time to end in.
type Foreground struct{ *os.File }

func (f Foreground) Read(p []byte) (int, error) {
	if term.IsTerminal(int(f.Fd())) && hasInput(f.File, time.Hour) && inBackground(f.File) {
		time.Sleep(backgroundStay)
	}
	return f.File.Read(p)
}

// hasInput waits for input with select, because poll does not work on a terminal in macOS.
func hasInput(terminal *os.File, wait time.Duration) bool {
	fd := int(terminal.Fd())
	for deadline := time.Now().Add(wait); ; {
		var ready unix.FdSet
		ready.Set(fd)
		timeout := unix.NsecToTimeval(max(time.Until(deadline), 0).Nanoseconds())
		if n, err := unix.Select(fd+1, &ready, nil, nil, &timeout); !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}
