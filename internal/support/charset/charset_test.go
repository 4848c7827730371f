package charset

import (
	"io"
	"strings"
	"testing"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	const want = "caf\u00e9"
	for name, data := range map[string]string{
		"UTF-8":                 "caf\xc3\xa9",
		"UTF-8 with a mark":     "\xef\xbb\xbfcaf\xc3\xa9",
		"Windows-1252":          "caf\xe9",
		"little-endian":         "c\x00a\x00f\x00\xe9\x00",
		"little-endian, marked": "\xff\xfec\x00a\x00f\x00\xe9\x00",
		"big-endian":            "\x00c\x00a\x00f\x00\xe9",
		"big-endian, marked":    "\xfe\xff\x00c\x00a\x00f\x00\xe9",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("Decode of %s gives %q", name, got)
		}
		streamed, err := io.ReadAll(NewReader(strings.NewReader(data)))
		if got := strings.TrimPrefix(ToUTF8(string(streamed)), BOM); err != nil || got != want {
			t.Errorf("NewReader of %s gives %q, %v", name, got, err)
		}
	}
}

func TestWindows1252HoldsOnlyWhatReadsBack(t *testing.T) {
	for text, want := range map[string]bool{"plain": true, "café": true, "Ω": false, "Ã©": false} {
		if _, ok := ToWindows1252(text); ok != want {
			t.Errorf("%q fits: %v", text, ok)
		}
	}
}
