//go:build unix

package tty

import (
	"os"
	"os/signal"
	"time"

	"budge/internal/support/crash"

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
			case k.inBackground():
				k.out.leave()
				recheck = time.After(backgroundStay)
			default:
				resume()
			}
		case <-recheck:
			if k.inBackground() {
				k.stopJob()
			} else {
				resume()
			}
		}
	}
}

// stopJob gives the terminal back, and stops the process and the rest of its job.
// Once Go has caught SIGTSTP, that signal can no longer stop the process itself.
// One signal goes to the whole job: with one for a launcher and another for the
// game, an fg between the two would leave the game stopped for good.
func (k *keyboard) stopJob() {
	k.out.leave()
	k.cook()
	_ = unix.Kill(0, unix.SIGSTOP)
}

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
