//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, esc            = "\r", "\x1b"
)

// paste returns a text as the terminal sends it when it is pasted.
func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// A session is the binary on a pseudo-terminal, with an emulator for its screen.
type session struct {
	tb       testing.TB
	cmd      *exec.Cmd
	pty, tty *os.File
	cooked   *term.State
	started  time.Time
	exited   chan struct{}
	changed  chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	raw    strings.Builder
}

// run starts a command line at 80x24. The terminal answers no questions.
func run(tb testing.TB, home, line string) *session {
	tb.Helper()
	s := &session{tb: tb, cmd: shell(home, line), screen: vt.NewEmulator(80, 24), exited: make(chan struct{}), changed: make(chan struct{}, 1)}
	var err error
	s.pty, s.tty, err = pty.Open()
	must(tb, err)
	must(tb, pty.Setsize(s.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	s.cooked, err = term.GetState(s.tty.Fd())
	must(tb, err)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.started = time.Now()
	must(tb, s.cmd.Start())
	go func() {
		_ = s.cmd.Wait()
		close(s.exited)
	}()
	go func() { _, _ = io.Copy(io.Discard, s.screen) }()
	go func() { _, _ = io.Copy(s, s.pty) }()
	tb.Cleanup(func() {
		s.kill(syscall.SIGKILL)
		_, _ = s.tty.Close(), s.pty.Close()
	})
	return s
}

// play starts budge in an empty home, and waits for its first frame.
func play(tb testing.TB, args string) *session {
	tb.Helper()
	return run(tb, tb.TempDir(), "exec budge "+args).see("quit")
}

// again starts budge in the same home.
func (s *session) again(args string) *session {
	s.tb.Helper()
	return run(s.tb, s.cmd.Dir, "exec budge "+args)
}

func (s *session) Write(output []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw.Write(output)
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return s.screen.Write(output)
}

func (s *session) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.String()
}

func (s *session) output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

func (s *session) until(what string, holds func() bool) *session {
	s.tb.Helper()
	for patience := time.After(20 * time.Second); !holds(); {
		select {
		case <-s.changed:
		case <-time.After(5 * time.Millisecond):
		case <-patience:
			s.tb.Fatalf("it never came to pass: %s\n%s", what, s.text())
		}
	}
	return s
}

func (s *session) see(texts ...string) *session {
	s.tb.Helper()
	for _, text := range texts {
		s.until(text, func() bool { return strings.Contains(s.text(), text) })
	}
	return s
}

func (s *session) send(keys ...string) *session {
	s.tb.Helper()
	_, err := s.pty.WriteString(strings.Join(keys, ""))
	must(s.tb, err)
	return s
}

func (s *session) resize(width, height int) *session {
	s.tb.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(width, height)
	must(s.tb, pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	return s
}

// drag returns the reports of the mouse taking a text on the screen some way.
func (s *session) drag(text string, dx, dy int) string {
	s.tb.Helper()
	for y, row := range strings.Split(s.see(text).text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			x := len([]rune(before)) + 1
			return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%[3]d;%[4]dm", x, y+1, x+dx, y+1+dy)
		}
	}
	return ""
}

func (s *session) hasExited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

func (s *session) kill(signal syscall.Signal) {
	if !s.hasExited() {
		_ = syscall.Kill(-s.cmd.Process.Pid, signal)
		<-s.exited
	}
}

// ends waits for the exit, and checks its code and that the terminal is as it was.
func (s *session) ends(code int) *session {
	s.tb.Helper()
	s.until("the exit", s.hasExited)
	if s.cmd.ProcessState.ExitCode() != code {
		s.tb.Fatalf("it ended with %v\n%s", s.cmd.ProcessState, s.text())
	}
	return s.holdsTerminal(false)
}

// holdsTerminal waits until the game has set all of its modes, or left none of them set.
func (s *session) holdsTerminal(held bool) *session {
	s.tb.Helper()
	for _, mode := range []string{"\x1b[?1049", "\x1b[?1002", "\x1b[?2004"} { // the other screen, the mouse and pasting
		s.until(fmt.Sprintf("mode %q is %v", mode, held), func() bool {
			output := s.output()
			return strings.LastIndex(output, mode+"h") > strings.LastIndex(output, mode+"l") == held
		})
	}
	return s.until(fmt.Sprintf("raw mode is %v", held), func() bool {
		state, err := term.GetState(s.tty.Fd())
		// Some systems take the terminal away with the process that it belonged to.
		return err != nil || reflect.DeepEqual(state, s.cooked) != held
	})
}
