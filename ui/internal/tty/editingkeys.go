//go:build unix

package tty

import (
	"errors"
	"io"
	"os"
	"time"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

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
		if r, _ := utf8.DecodeRune(key); r != utf8.RuneError && r != rune(esc[0]) {
			return copy(p, key), nil
		}
	}
	return 0, io.EOF
}

// byteByByte reads no further than it must, so that what is typed after "quit" is left for the shell.
func byteByByte(terminal *os.File) source {
	typedAhead := true // before the terminal left its line mode, when Linux stores Ctrl+D as a zero byte
	return func(wait time.Duration) ([]byte, bool) {
		typedAhead = typedAhead && hasInput(terminal, 0)
		if wait != forever && !hasInput(terminal, wait) {
			return nil, true
		}
		arrival := make([]byte, 1)
		if _, err := terminal.Read(arrival); err != nil {
			return nil, false
		}
		if typedAhead && arrival[0] == 0 {
			arrival[0] = ctrlD
		}
		return arrival, true
	}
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
