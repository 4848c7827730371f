// Package lotwriter writes the formats that hold only lots.
package lotwriter

import (
	"errors"
	"fmt"
	"slices"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels"
)

func lotOf(level levels.Level) (anylot.Lot, error) {
	if level.Position.Puzzle() != lot.Name {
		return anylot.Lot{}, errors.New("this format holds only lots")
	}
	return anylot.Of(level.Position), nil
}

// squareLot is lotOf for a format that states neither a shape nor an exit.
func squareLot(level levels.Level, format string) (anylot.Lot, error) {
	l, err := lotOf(level)
	if err == nil && (l.Rows != l.Cols || l.Exit != anylot.Right) {
		err = fmt.Errorf("%s has only square lots with the exit on the right", format)
	}
	return l, err
}

// withNames gives the vehicles new names in order, and reports whether any changed.
func withNames(l anylot.Lot, names []string) (_ anylot.Lot, renamed bool) {
	l.Vehicles = slices.Clone(l.Vehicles)
	for i := range l.Vehicles {
		renamed = renamed || l.Vehicles[i].Name != names[i]
		l.Vehicles[i].Name = names[i]
	}
	return l, renamed
}

// readsBackAs reports whether budge, given no flags, reads a text as exactly this lot.
func readsBackAs(text string, l anylot.Lot) bool {
	want, _ := l.Position() // renaming keeps a lot valid
	return levels.ReadsBackAs(text, want)
}
