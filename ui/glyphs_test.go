package ui

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/ui/browse"
)

func TestEmojiInANameHaveOneWidth(t *testing.T) {
	level := levels.Level{Name: "Warn ⚠️ heart ❤️ end", Position: testkit.Parse(t, testkit.Lot8)}
	d := drive(t, browse.Source{Levels: levels.ListOf(level)}.Open)
	if title, _, _ := strings.Cut(d.text(), "\n"); !strings.Contains(title, "Warn ⚠  heart ❤  end") {
		t.Errorf("the title is %q", title)
	}
}

func TestAKeyOfAnotherScript(t *testing.T) {
	bind := func(s *store.Settings) { s.Keys = map[string]store.Keys{"hint": {"日"}} }
	d := driveIn(t, Config{Solver: shared, Dirs: dirsIn(t.TempDir()), Override: bind}, source(t, testkit.Lot8).Open)
	d.hit("日").see("Hint: ", "!\ufffd", "!does nothing")
	if got := d.keys.Expand("{hint} or {back}"); got != "日 or Esc" {
		t.Errorf("got %q", got)
	}
}

func TestAConsoleGetsOnlyGlyphsOfItsFont(t *testing.T) {
	for _, code := range []string{testkit.Lot8, testkit.Knights7, testkit.Garden3} {
		d := playing(t, code).hit("h h")
		d.terminal.ConsoleFont = true
		for _, glyph := range d.text() {
			_, inCodePage := charmap.CodePage437.EncodeRune(glyph)
			if !inCodePage && !strings.ContainsRune("•←↑→↓▲▼►◄×", glyph) { // these stand in the place of control codes
				t.Fatalf("%s is drawn with %c", code, glyph)
			}
		}
	}
}
