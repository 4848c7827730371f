//go:build unix

package tty

import (
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
)

// console says that keys come as the events of the Windows console, not as bytes.
const console = false

// A keyboard is the terminal's input in raw mode, even if standard input is a pipe.
type keyboard struct {
	file    *os.File
	cooked  *term.State
	reader  cancelreader.CancelReader
	decoder decoder
	out     *output

	stops   chan struct{} // asks the job to stop
	done    chan struct{} // closed when the game has ended
	jobDone chan struct{}
}

func openKeyboard(out *output) (k *keyboard, err error) {
	k = &keyboard{file: os.Stdin, out: out, stops: make(chan struct{}, 1), done: make(chan struct{}), jobDone: make(chan struct{})}
	if !term.IsTerminal(k.file.Fd()) {
		k.file, err = os.Open("/dev/tty")
		if err != nil {
			return nil, err
		}
	}
	k.reader, err = cancelreader.NewReader(k.file)
	if err != nil {
		return nil, err
	}
	k.cooked, err = term.MakeRaw(k.file.Fd())
	return k, err
}

func (k *keyboard) input() io.Reader { return &k.decoder }

// attach starts to read keys and signals, for a program that takes messages by send.
func (k *keyboard) attach(send func(tea.Msg)) {
	k.decoder = decoder{stream: stream{arrivals: listen(k.reader, k.done)}, send: send}
	signals := jobSignals()
	go k.controlJob(signals, send)
}

func (k *keyboard) close() {
	close(k.done)
	<-k.jobDone
	k.reader.Cancel()
	k.cook()
	_ = k.reader.Close()
	if k.file != os.Stdin {
		_ = k.file.Close()
	}
}

// cook gives the terminal its echo and its lines back, unless it is another job's by now.
func (k *keyboard) cook() {
	if !k.inBackground() {
		_ = term.Restore(k.file.Fd(), k.cooked) // it fails only if the terminal has gone
	}
}

func (k *keyboard) inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(k.file.Fd()), unix.TIOCGPGRP)
	return err == nil && foreground != unix.Getpgrp()
}
