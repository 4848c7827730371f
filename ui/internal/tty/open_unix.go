//go:build !windows

package tty

import (
	"errors"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// Answers says whether the answer to BackgroundQuery is caught on this system.
const Answers = true

// A terminal is still a file, so that Bubble Tea can put it in raw mode.
type terminal struct {
	*os.File
	filter filter
}

func (t terminal) Read(p []byte) (int, error) { return t.filter.Read(p) }

// Input returns the option that reads the keys, even if standard input is a pipe.
func Input(background func(light bool)) (tea.ProgramOption, error) {
	file := os.Stdin
	if !term.IsTerminal(file.Fd()) {
		var err error
		if file, err = os.Open("/dev/tty"); err != nil {
			return nil, err
		}
	}
	fd := int(file.Fd())
	return tea.WithInput(terminal{file, filter{file, func(wait time.Duration) bool { return ready(fd, wait) }, background}}), nil
}

// ready uses select, because poll does not work on macOS's /dev/tty.
func ready(fd int, wait time.Duration) bool {
	for deadline := time.Now().Add(wait); ; {
		var set unix.FdSet
		set.Set(fd)
		timeout := unix.NsecToTimeval(max(time.Until(deadline), 0).Nanoseconds())
		if n, err := unix.Select(fd+1, &set, nil, nil, &timeout); !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}
