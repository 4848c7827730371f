package prose

import (
	"errors"
	"fmt"
	"testing"
)

func bracketed(text string) string {
	return ReplaceNames(text, func(name string) string { return "<" + name + ">" })
}

func TestAMarkedSentenceHasTwoSpellings(t *testing.T) {
	text := "Car " + Mark("j") + " waits for " + Mark("AB") + "."
	if got := Unmarked(text); got != "Car j waits for AB." {
		t.Errorf("plain: %q", got)
	}
	if got := bracketed(text); got != "Car <j> waits for <AB>." {
		t.Errorf("replaced: %q", got)
	}
	if got := bracketed(text[:len(text)-len(closing)-1]); got != "Car <j> waits for AB" {
		t.Errorf("cut short: %q", got)
	}
}

func TestAnErrorIsPlainAndKeepsItsMarks(t *testing.T) {
	err := fmt.Errorf("move 1 (x+1): %w; no move was played", Errorf("%s is blocked by %s", Mark("x"), Mark("d")))
	if got := err.Error(); got != "move 1 (x+1): x is blocked by d; no move was played" {
		t.Errorf("plain: %q", got)
	}
	if got := bracketed(Message(err)); got != "move 1 (x+1): <x> is blocked by <d>; no move was played" {
		t.Errorf("marked: %q", got)
	}
	if got := Message(errors.New("no names")); got != "no names" {
		t.Errorf("got %q", got)
	}
}

func TestNamesAreFoundInANote(t *testing.T) {
	for text, want := range map[string]string{
		"Car b blocks truck a.":            "Car <b> blocks truck <a>.",
		"Move cars b, c and d, a bit.":     "Move cars <b>, <c> and <d>, a bit.",
		"Free car b's lane, and cars b to": "Free car <b>'s lane, and cars <b> to",
		"Give each car a turn.":            "Give each car a turn.",
		"Car b and a truck":                "Car <b> and a truck",
		"Cars go on, car  é car":           "Cars go on, car  é car",
	} {
		if got := bracketed(MarkAfter([]string{"car", "truck"}, text)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
