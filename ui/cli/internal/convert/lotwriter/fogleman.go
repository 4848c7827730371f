package lotwriter

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels"
)

// Fogleman writes a lot a line, as Michael Fogleman's library reads it: A is the
// player, the other vehicles follow without gaps, o is empty and x is a wall.
type Fogleman struct{}

// Add writes one line.
func (Fogleman) Add(level levels.Level) (text string, notes []string, err error) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	l, err := squareLot(level, "Fogleman's format")
	if err != nil {
		return "", nil, err
	}
	if len(l.Vehicles) > len(letters) {
		return "", nil, fmt.Errorf("Fogleman's format has letters for %d vehicles, and the lot has %d", len(letters), len(l.Vehicles)) //nolint:staticcheck // it starts with a name
	}
	l, renamed := withNames(l, strings.Split(letters, ""))
	if renamed {
		notes = append(notes, "Fogleman's format has A for the player and B, C and so on for the rest, so the vehicles are renamed")
	}
	sharesLane := func(v anylot.Vehicle) bool { return !v.Down && v.Row == l.Vehicles[0].Row }
	if slices.ContainsFunc(l.Vehicles[1:], sharesLane) {
		notes = append(notes, "another vehicle lies across the player's row, which Fogleman's library may refuse")
	}
	text = strings.NewReplacer(anylot.Empty, "o", anylot.Wall, "x").Replace(strings.Join(l.Drawn(), "")) + "\n"
	if !readsBackAs(text, l) {
		notes = append(notes, "to read the line back, pass --player A --symbols empty=o,wall=x")
	}
	return text, notes, nil
}

// Close has nothing to add.
func (Fogleman) Close() string { return "" }
