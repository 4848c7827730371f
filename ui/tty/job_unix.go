//go:build unix

package tty

import (
	"encoding/binary"
	"os"
	"os/signal"
	"strconv"
	"time"

	"budge/internal/crash"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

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
	foreground, err := foregroundGroup(terminal)
	return err == nil && foreground != unix.Getpgrp()
}

// foregroundGroup returns the process group that a terminal belongs to.
func foregroundGroup(terminal *os.File) (int, error) {
	word, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	return pidIn(word, binary.NativeEndian), err
}

// pidIn returns the process id that the kernel wrote at the address of an int. A pid_t has 4 bytes,
// so on a 64-bit big-endian machine it fills the int's upper half.
func pidIn(word int, order binary.ByteOrder) int {
	if strconv.IntSize == 32 {
		return word
	}
	var memory [8]byte
	order.PutUint64(memory[:], uint64(word))
	return int(int32(order.Uint32(memory[:])))
}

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
					go func() {
						defer crash.Guard()
						send(stopMsg{})
					}()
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
	_, _ = term.MakeRaw(k.file.Fd()) // it fails only if the terminal has gone
	k.out.enter()
	go func() {
		defer crash.Guard()
		send(tea.ResumeMsg{})
		send(tea.ClearScreen())
		send(tea.WindowSize()())
	}()
}
