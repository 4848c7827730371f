package canvas

import "testing"

func TestTextKeepsToItsCells(t *testing.T) {
	for _, c := range []struct {
		text, over  string
		want, ascii string
	}{
		{"abc", "", "abc  ", "abc  "},
		{"abcdefg", "", "abcd…", "abcd."},
		{"abc", "x", "xbc  ", "xbc  "},
		{"é★", "", "é★   ", "e*   "},
		{"日\u0301", "", "\ufffd\ufffd   ", "??   "},
		{"\x1b[2J", "", "\ufffd[2J ", "?[2J "},
	} {
		buffer := New(5, 1, Style{})
		buffer.Text(0, 0, c.text, Style{})
		buffer.Text(0, 0, c.over, Style{})
		if got, ascii := buffer.Render(TrueColor), ASCII(buffer.Render(TrueColor)); got != c.want || ascii != c.ascii {
			t.Errorf("%q: got %q and %q", c.text, got, ascii)
		}
	}
}

func TestColorsSuitTheDepth(t *testing.T) {
	buffer := New(1, 1, Style{})
	buffer.Put(0, 0, 'a', Style{Fore: RGB(0xff0000), Back: ANSI(9), Bold: true})
	for depth, want := range map[Depth]string{TrueColor: ";38;2;255;0;0;101", Colors256: ";38;5;196;101", Colors16: ";101", NoColors: ""} {
		if got := buffer.Render(depth); got != "\x1b[0;1"+want+"ma\x1b[0m" {
			t.Errorf("depth %d: got %q", depth, got)
		}
	}
}
