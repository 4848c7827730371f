package levels

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a source. Fogleman's whole database is half of maxSize.
const (
	maxSize = 256 << 20
	maxLine = 64 << 10
)

var (
	errTooLarge = fmt.Errorf("the file is larger than %d MB, which is the limit: split it", maxSize>>20)
	errLongLine = fmt.Errorf("the line is longer than %d KB, which is the limit", maxLine>>10)
	errBinary   = errors.New("this is a binary file, not text: save the levels as plain text or CSV")
)

// A line is a line of the source that is neither blank nor a comment.
type line struct {
	text   string
	number int
	apart  bool // a blank line or a comment comes before it
}

// lines decodes a source, and lets the scanner look a little way ahead.
type lines struct {
	in     io.Reader
	buffer []byte
	unread string // lines share the memory of the block that they were read in
	size   int
	number int
	ahead  []line
	sized  bool
	filled bool  // some line was not blank
	err    error // io.EOF at the end
}

func newLines(r io.Reader) *lines {
	in := bufio.NewReader(r)
	l := &lines{in: in, buffer: make([]byte, maxLine)}
	// UTF-16 shows by its byte-order mark, or by the zeros in the first two letters.
	switch head, _ := in.Peek(4); {
	case len(head) < 2:
	case head[0] == 0xff && head[1] == 0xfe, len(head) == 4 && head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		l.in = transform.NewReader(in, utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewDecoder())
	case head[0] == 0xfe && head[1] == 0xff, len(head) == 4 && head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		l.in = transform.NewReader(in, utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder())
	}
	return l
}

// peek returns the line i places ahead, if there is one.
func (l *lines) peek(i int) (line, bool) {
	for apart := false; len(l.ahead) <= i; {
		text, ok := l.next()
		if !ok {
			return line{}, false
		}
		text = strings.TrimLeft(tidy(text), ">") // as quoted in a mail
		inner := strings.TrimSpace(text)
		l.filled = l.filled || inner != ""
		if isHollow(inner) && separator(text) == "" || isComment(inner) && !(l.sized && !strings.HasPrefix(inner, "# ") || l.sized && strings.Contains(inner, " . ")) {
			apart = true
			continue
		}
		l.ahead, apart = append(l.ahead, line{text, l.number, apart}), false
	}
	return l.ahead[i], true
}

// consume drops the lines up to and including last.
func (l *lines) consume(last line) {
	n := 0
	for n < len(l.ahead) && l.ahead[n].number <= last.number {
		n++
	}
	l.ahead = l.ahead[:copy(l.ahead, l.ahead[n:])]
}

// next returns a line that ends in LF, CRLF, CR or the end of the source.
func (l *lines) next() (string, bool) {
	for {
		end := 0
		for end < len(l.unread) && l.unread[end] != '\n' && l.unread[end] != '\r' {
			end++
		}
		switch rest := l.unread[end:]; {
		case end > maxLine:
			l.unread, l.err = "", errLongLine
			l.number++
			return "", false
		case l.err == nil && (rest == "" || rest == "\r"):
			l.fill()
		case l.unread == "" || rest == "" && !errors.Is(l.err, io.EOF):
			return "", false
		default:
			text := l.unread[:end]
			l.unread = strings.TrimPrefix(strings.TrimPrefix(rest, "\r"), "\n")
			l.number++
			return text, true
		}
	}
}

func (l *lines) fill() {
	n, err := l.in.Read(l.buffer)
	switch block := l.buffer[:n]; {
	case l.size+n > maxSize:
		l.err = errTooLarge
	case bytes.IndexByte(block, 0) >= 0, l.size == 0 && bytes.HasPrefix(block, []byte("%PDF")):
		l.err = errBinary
	default:
		l.unread, l.size, l.err = l.unread+string(block), l.size+n, err
	}
}

// tidy decodes a line that is not UTF-8 as Windows-1252, turns every kind of
// space but the tab into a plain one, and drops invisible marks.
func tidy(text string) string {
	i := 0
	for i < len(text) && text[i]-' ' < 0x7f-' ' {
		i++
	}
	if i == len(text) {
		return text
	}
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(strings.TrimPrefix(text, "\ufeff"))
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff', r == '\u200b', r == '\x1a':
			return -1
		case r != '\t' && unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text)
}
