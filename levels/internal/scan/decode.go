// Package scan turns bytes into lines, and lines into words, records and nested
// values. It knows nothing of any puzzle.
package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"budge/internal/support/charset"
)

// The limits of a source. Fogleman's whole database is half of MaxSize.
const (
	MaxSize = 256 << 20
	MaxLine = 64 << 10 // but a line of JSON may be as long as MaxValue
)

// What is wrong with a source as a whole.
var (
	ErrTooLarge = fmt.Errorf("the file is larger than %d MB, which is the limit: split it", MaxSize>>20)
	ErrLongLine = fmt.Errorf("the line is longer than %d KB, which is the limit", MaxLine>>10)
	errBinary   = errors.New("this is a binary file, not text: save the levels as plain text or CSV")
)

// A decoder cuts a source into lines of text.
type decoder struct {
	in     io.Reader
	buffer []byte
	unread string // lines share the memory of the block that they were read in
	size   int
	number int   // of the last line returned
	err    error // io.EOF at the end
}

// firstBlock is how much is read at a time until a source proves larger, which most are not.
const firstBlock = 4 << 10

func newDecoder(r io.Reader) decoder {
	return decoder{in: charset.NewReader(r), buffer: make([]byte, firstBlock)}
}

// next returns a line that ends in LF, CRLF, CR or the end of the source.
func (d *decoder) next() (string, bool) {
	for end := 0; ; {
		end += lineLength(d.unread[end:])
		switch rest := d.unread[end:]; {
		case end > MaxLine && !strings.ContainsAny(d.unread[:200], "[{"):
			return d.refuse(ErrLongLine)
		case end > MaxValue:
			return d.refuse(errLargeValue)
		case d.err == nil && (rest == "" || rest == "\r"):
			d.fill()
		case d.unread == "" || rest == "" && !errors.Is(d.err, io.EOF):
			return "", false
		default:
			text := d.unread[:end]
			d.unread = strings.TrimPrefix(strings.TrimPrefix(rest, "\r"), "\n")
			d.number++
			return text, true
		}
	}
}

// lineLength returns the number of bytes before the first line ending, or of all.
func lineLength(text string) int {
	const stride = 256 // so that a file with only one of the two endings is not searched to its end for the other
	for from := 0; from < len(text); from += stride {
		part := text[from:min(from+stride, len(text))]
		end := strings.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if i := strings.IndexByte(part, '\r'); i >= 0 {
			return from + i
		}
		if end >= 0 {
			return from + end
		}
	}
	return len(text)
}

func (d *decoder) refuse(reason error) (string, bool) {
	d.unread, d.err = "", reason
	d.number++
	return "", false
}

func (d *decoder) fill() {
	block, err := d.readBlock()
	switch {
	case d.size+len(block) > MaxSize:
		d.err = ErrTooLarge
	case bytes.IndexByte(block, 0) >= 0, d.size == 0 && bytes.HasPrefix(block, []byte("%PDF")):
		d.err = errBinary
	default:
		d.unread, d.size, d.err = d.unread+string(block), d.size+len(block), err
	}
}

// readBlock returns what is at hand. Inside a long line it reads as much again
// as is held, so that the line is copied a few times and not once a block.
func (d *decoder) readBlock() ([]byte, error) {
	if len(d.unread) <= MaxLine {
		if d.size >= len(d.buffer) && len(d.buffer) < MaxLine {
			d.buffer = make([]byte, MaxLine)
		}
		n, err := d.in.Read(d.buffer)
		return d.buffer[:n], err
	}
	block := make([]byte, len(d.unread))
	n, err := io.ReadFull(d.in, block)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return block[:n], err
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
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff', r == '\u200b', r == '\x1a':
			return -1
		case r != '\t' && unicode.IsSpace(r):
			return ' '
		}
		return r
	}, charset.ToUTF8(text))
}
