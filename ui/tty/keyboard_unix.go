//go:build unix

package tty

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"

	_ "github.com/atotto/clipboard" // so that its init is over before PATH comes back
	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"budge/internal/crash"
)

// A keyboard is the terminal's input in raw mode, even if standard input is a pipe.
type keyboard struct {
	file    *os.File
	cooked  *term.State
	reader  cancelreader.CancelReader
	decoder decoder
	out     *output

	stops   chan struct{} // asks the job to stop
	done    chan struct{} // closed when the game has ended
	working sync.WaitGroup
}

func openKeyboard(out *output) (k *keyboard, err error) {
	k = &keyboard{file: os.Stdin, out: out, stops: make(chan struct{}, 1), done: make(chan struct{})}
	if !term.IsTerminal(int(k.file.Fd())) {
		k.file, err = os.Open("/dev/tty")
		if err != nil {
			return nil, err
		}
	}
	k.reader, err = cancelreader.NewReader(k.file)
	if err != nil {
		return nil, err
	}
	k.cooked, err = term.MakeRaw(int(k.file.Fd()))
	return k, err
}

func (k *keyboard) input() io.Reader { return &k.decoder }

// attach starts to read keys and signals, for a program that takes messages by send.
func (k *keyboard) attach(send func(tea.Msg)) {
	arrivals := make(chan []byte, 64)
	k.decoder = decoder{receive: fromChannel(arrivals), send: send}
	signals := jobSignals()
	k.working.Go(func() {
		defer crash.Guard()
		listen(k.reader, arrivals, k.done)
	})
	k.working.Go(func() {
		defer crash.Guard()
		k.controlJob(signals, send)
	})
}

// close waits for the reading to end, or else it would take what is typed next.
// The wait has a limit, since a read whose input the shell took first cannot be cancelled.
func (k *keyboard) close() {
	close(k.done)
	k.reader.Cancel()
	crash.Briefly(k.working.Wait)
	k.cook()
	_ = k.reader.Close()
	if k.file != os.Stdin {
		_ = k.file.Close()
	}
}

func (k *keyboard) cook() { cook(k.file, k.cooked) }

// cook gives a terminal its echo and its lines back, unless it is another job's by now.
func cook(terminal *os.File, cooked *term.State) {
	if !inBackground(terminal) {
		_ = term.Restore(int(terminal.Fd()), cooked) // it fails only if the terminal has gone
	}
}

func inOldWindowsConsole() bool { return false }

// backgroundStay is how long the game runs in the background before it stops
// again. It is time to end in, since a shell's kill also wakes the job.
const backgroundStay = 300 * time.Millisecond

// canResume says whether a shell controls this job. Such a shell gives each job
// a process group of its own, inside the shell's session. The command of a tmux
// pane or a terminal window leads its session instead, and nothing would wake it.
func canResume() bool {
	session, _ := unix.Getsid(0)
	parentSession, _ := unix.Getsid(unix.Getppid())
	return unix.Getpgrp() != session && parentSession == session
}

// inBackground says whether a terminal belongs to another job.
func inBackground(terminal *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && !holdsPID(foreground, unix.Getpgrp())
}

// holdsPID reports whether the kernel wrote a process id into an int. On a 64-bit big-endian machine its 4 bytes are the upper half.
func holdsPID(word, pid int) bool { return word == pid || int64(word)>>32 == int64(pid) }

// suspend returns the command that stops the job, or nil if nothing could resume it.
func (k *keyboard) suspend() tea.Cmd {
	if !canResume() {
		return nil
	}
	return func() tea.Msg {
		select {
		case k.stops <- struct{}{}:
		default:
		}
		return nil
	}
}

func jobSignals() chan os.Signal {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, unix.SIGTSTP, unix.SIGCONT)
	return signals
}

// controlJob stops and resumes the game until it has ended.
func (k *keyboard) controlJob(signals chan os.Signal, send func(tea.Msg)) {
	defer signal.Stop(signals)
	var (
		stopped bool
		recheck <-chan time.Time
	)
	resume := func() {
		k.takeTerminal(send)
		stopped, recheck = false, nil
	}
	for {
		select {
		case <-k.done:
			return
		case <-k.stops:
			if !stopped {
				k.stopJob()
			}
			stopped = true
		case received := <-signals:
			switch {
			case received == unix.SIGTSTP:
				if canResume() { // or else it is dropped, as the system would drop it
					crash.Go(func() { send(stopMsg{}) })
				}
			case inBackground(k.file):
				k.out.leave()
				recheck = time.After(backgroundStay)
			default:
				resume()
			}
		case <-recheck:
			if inBackground(k.file) {
				k.stopJob()
			} else {
				resume()
			}
		}
	}
}

// stopJob gives the terminal back, and stops the job.
func (k *keyboard) stopJob() {
	k.out.leave()
	k.cook()
	stopProcessGroup()
}

// stopProcessGroup stops the process and the rest of its job.
// Once Go has caught SIGTSTP, that signal can no longer stop the process itself.
// One signal goes to the whole job: with one for a launcher and another for the
// game, an fg between the two would leave the game stopped for good.
func stopProcessGroup() { _ = unix.Kill(0, unix.SIGSTOP) }

// takeTerminal has the whole screen painted again, at the size that the window has now.
func (k *keyboard) takeTerminal(send func(tea.Msg)) {
	select {
	case <-k.stops: // a second Ctrl+Z from before the stop
	default:
	}
	_, _ = term.MakeRaw(int(k.file.Fd())) // it fails only if the terminal has gone
	k.out.enter()
	crash.Go(func() {
		send(tea.ResumeMsg{})
		send(tea.ClearScreen())
		send(tea.WindowSize()())
	})
}

// A clipboardTool is a pair of commands that write and read the clipboard.
type clipboardTool struct{ copy, paste string }

// clipboardTools lists the tools that may work here, best first.
func clipboardTools() []clipboardTool {
	if runtime.GOOS == "darwin" {
		return []clipboardTool{{"pbcopy", "pbpaste"}}
	}
	var tools []clipboardTool
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		tools = append(tools, clipboardTool{"wl-copy", "wl-paste --no-newline"})
	}
	return append(tools,
		clipboardTool{"xclip -in -selection clipboard", "xclip -out -selection clipboard"},
		clipboardTool{"xsel --input --clipboard", "xsel --output --clipboard"},
		clipboardTool{"termux-clipboard-set", "termux-clipboard-get"},
		clipboardTool{"clip.exe", "powershell.exe -NoProfile Get-Clipboard"}, // on WSL
	)
}

var errNoClipboard = errors.New("no clipboard tool works")

func writeClipboard(ctx context.Context, text string) error {
	for _, tool := range clipboardTools() {
		cmd := detached(ctx, tool.copy)
		cmd.Stdin = strings.NewReader(text)
		if tool.copy == "clip.exe" { // it takes any other encoding for the system's code page
			cmd.Stdin = transform.NewReader(cmd.Stdin, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder())
		}
		if cmd.Run() == nil {
			return nil
		}
	}
	return errNoClipboard
}

func readClipboard(ctx context.Context) (string, error) {
	for _, tool := range clipboardTools() {
		if text, err := detached(ctx, tool.paste).Output(); err == nil {
			return strings.TrimSuffix(string(text), "\r\n"), nil // PowerShell ends its output with a line break
		}
	}
	return "", errNoClipboard
}

// detached returns a command that runs in a session of its own.
//
// xclip, xsel and wl-copy leave a child behind, which holds the text and answers every paste on the
// desktop. In our process group it would be stopped by Ctrl+Z, and killed when our terminal closes.
func detached(ctx context.Context, command string) *exec.Cmd {
	words := strings.Fields(command)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.WaitDelay = clipboardWait / 10 // for a child that keeps its output open
	return cmd
}
