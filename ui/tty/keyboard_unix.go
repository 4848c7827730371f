//go:build unix

package tty

import (
	"io"
	"os"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"

	"budge/internal/crash"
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
	working sync.WaitGroup
}

func openKeyboard(out *output) (k *keyboard, err error) {
	k = &keyboard{file: os.Stdin, out: out, stops: make(chan struct{}, 1), done: make(chan struct{})}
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
	arrivals := make(chan []byte, 64)
	k.decoder = decoder{stream: stream{receive: fromChannel(arrivals)}, send: send}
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
	ended := make(chan struct{})
	go func() {
		defer crash.Guard()
		k.working.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(time.Second):
	}
	k.cook()
	_ = k.reader.Close()
	if k.file != os.Stdin {
		_ = k.file.Close()
	}
}

// cook gives the terminal its echo and its lines back, unless it is another job's by now.
func (k *keyboard) cook() {
	if !inBackground(k.file) {
		_ = term.Restore(k.file.Fd(), k.cooked) // it fails only if the terminal has gone
	}
}

func inOldWindowsConsole() bool { return false }
