package anylot

import (
	"slices"
	"strings"
)

// An Exit is the side by which the player leaves.
type Exit uint8

// The sides. The classic lot's is the zero value.
const (
	Right Exit = iota
	Left
	Down
	Up
)

var exitWords = []string{Right: "right", Left: "left", Down: "down", Up: "up"}

// ParseExit reads right, left, down or up, in either case.
func ParseExit(word string) (Exit, bool) {
	i := slices.Index(exitWords, strings.ToLower(word))
	return Exit(max(i, 0)), i >= 0
}

func (e Exit) String() string { return exitWords[e] }

// Vertical reports whether the exit is at the top or the bottom.
func (e Exit) Vertical() bool { return e == Down || e == Up }

// Sign returns the sign of a slide towards the exit.
func (e Exit) Sign() int {
	if e == Left || e == Up {
		return -1
	}
	return 1
}
