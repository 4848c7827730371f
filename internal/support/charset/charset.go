// Package charset recognises how a text file is encoded. budge reads UTF-8,
// UTF-16 (as PowerShell and Notepad save it) and Windows-1252.
package charset

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// BOM is the byte-order mark, as it appears once decoded.
const BOM = "\ufeff"

// UTF16 returns the encoding of a text that starts with head, if that is UTF-16,
// or else nil. It goes by the byte-order mark, or by the zero bytes in two ASCII
// letters. The encoding keeps the mark, as [BOM].
func UTF16(head []byte) encoding.Encoding {
	zeros := make([]byte, 0, 4)
	for _, b := range head[:min(len(head), 4)] {
		zeros = append(zeros, min(b, 1))
	}
	mark := string(head[:min(len(head), 2)])
	switch {
	case mark == "\xff\xfe", string(zeros) == "\x01\x00\x01\x00":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case mark == "\xfe\xff", string(zeros) == "\x00\x01\x00\x01":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// NewReader returns r decoded if it is UTF-16, and else unchanged. Pass each of its lines through [ToUTF8].
func NewReader(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	head, _ := in.Peek(4) // an error comes again at the next read
	if wide := UTF16(head); wide != nil {
		return transform.NewReader(in, wide.NewDecoder())
	}
	return in
}

// ToUTF8 returns text as it is if it is valid UTF-8, and else decodes it as Windows-1252.
func ToUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	decoded, _ := charmap.Windows1252.NewDecoder().String(strings.TrimPrefix(text, BOM)) // every byte has a meaning
	return decoded
}

// ToWindows1252 encodes text, and reports whether [ToUTF8] would give it back.
func ToWindows1252(text string) (string, bool) {
	encoded, err := charmap.Windows1252.NewEncoder().String(text)
	return encoded, err == nil && ToUTF8(encoded) == text
}

// Decode returns a whole file as UTF-8, without a byte-order mark.
func Decode(data []byte) string {
	if wide := UTF16(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // a bad character becomes U+FFFD
	}
	return strings.TrimPrefix(ToUTF8(string(data)), BOM)
}
