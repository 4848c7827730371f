package style

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// widthOf is [ansi.StringWidth], with a short cut for the rows of a board. Those
// are most of a frame, and hold only colours, ASCII, arrows and block characters,
// so they need not be split into graphemes.
func widthOf(line string) (width int) {
	for rest := line; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case r >= ' ' && r <= '~', r >= '←' && r <= '⇿', r >= '─' && r <= '◺':
			width++
		case strings.HasPrefix(rest, "\x1b["):
			size = strings.IndexByte(rest, 'm') + 1
		default:
			size = 0
		}
		if size == 0 {
			return ansi.StringWidth(line)
		}
		rest = rest[size:]
	}
	return width
}
