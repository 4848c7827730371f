package tty

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// onConsole returns what a model sees of one burst from the Windows console.
func onConsole(keys ...tea.KeyMsg) []string {
	var r recorder
	h := newHost(&r)
	h.console = true
	for _, key := range keys {
		h.Update(key)
	}
	h.endBurst()
	return r.seen
}

func consoleKeys(text string, alt bool) (keys []tea.KeyMsg) {
	for _, r := range text {
		if r == '\r' {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyEnter})
		} else {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt})
		}
	}
	return keys
}

func TestAltOnTheConsole(t *testing.T) {
	got := onConsole(consoleKeys("\x00[\x00ęb", true)...)
	if want := []string{"[", "ę", "alt+b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABurstOnTheConsole(t *testing.T) {
	for _, text := range []string{"garden:abc", `C:\a`, "a/b", "lot-1", "a.txt", "ooBBhn\rxxoooo\r", "any other text"} {
		want := []string{"[" + strings.ReplaceAll(text, "\r", "\n") + "]"}
		if got := onConsole(consoleKeys(text, false)...); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, text := range []string{"h", "hn u", "nnnnnnnnnnnn", ":a+1 f-1 g-1"} {
		if got := onConsole(consoleKeys(text, false)...); !slices.Equal(got, strings.Split(text, "")) {
			t.Errorf("%q was typed, but came as %q", text, got)
		}
	}
}

func TestAKeyOnTheConsoleIsNotHeldForLong(t *testing.T) {
	var r recorder
	h := newHost(&r)
	h.console = true
	_, cmd := h.Update(consoleKeys("h", false)[0])
	for cmd != nil {
		_, cmd = h.Update(cmd())
	}
	if !slices.Equal(r.seen, []string{"h"}) {
		t.Errorf("got %q", r.seen)
	}
}
