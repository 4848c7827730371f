package tty

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// pieces is a terminal whose input arrives in parts. An empty part is a long silence.
type pieces []string

func (p *pieces) Read(buffer []byte) (int, error) {
	n := copy(buffer, (*p)[0])
	if (*p)[0] = (*p)[0][n:]; (*p)[0] == "" {
		*p = (*p)[1:]
	}
	return n, nil
}

func reads(parts ...string) (got []string, backgrounds []bool) {
	in := pieces(parts)
	f := filter{&in, func(time.Duration) bool { return len(in) > 0 && in[0] != "" }, func(light bool) { backgrounds = append(backgrounds, light) }}
	for buffer := make([]byte, 256); len(in) > 0; {
		if n, _ := f.Read(buffer); n > 0 {
			got = append(got, string(buffer[:n]))
		}
	}
	return got, backgrounds
}

func TestASequenceCutAnywhereArrivesWhole(t *testing.T) {
	for _, sequence := range []string{"\x1b[<32;101;27M", "\x1b[M !!", "\x1b[A", "\x1bOP", "\x1b[200~", "語"} {
		for cut := 1; cut < len(sequence); cut++ {
			if got, _ := reads("a"+sequence[:cut], sequence[cut:]+"b"); !slices.Equal(got, []string{"a" + sequence, "b"}) {
				t.Errorf("%q cut at %d: got %q", sequence, cut, got)
			}
		}
	}
	got, _ := reads(strings.Repeat("\x1b[<32;101;27M", 100))
	if slices.ContainsFunc(got, func(read string) bool { return !strings.HasSuffix(read, "M") || len(read) == 256 }) {
		t.Errorf("a flood is read as %q", got)
	}
}

func TestSilence(t *testing.T) {
	if got, _ := reads("\x1b", "", "q\x1b[<0;1", "", "n"); !slices.Equal(got, []string{"\x1b", "q", "n"}) {
		t.Errorf("Esc must get through, and a broken sequence must not: got %q", got)
	}
}

func TestTheBackgroundIsNotTyped(t *testing.T) {
	got, backgrounds := reads("a\x1b]11;rgb:ffff/f", "fff/dddd\x1b", "\\", "\x1b]11;rgb:1616/1616/1e1e\ab")
	if !slices.Equal(got, []string{"a", "b"}) || !slices.Equal(backgrounds, []bool{true, false}) {
		t.Errorf("got %q and %v", got, backgrounds)
	}
}
