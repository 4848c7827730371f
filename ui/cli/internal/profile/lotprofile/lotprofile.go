// Package lotprofile holds what the commands must know of the lot, whose contest is POJ 1817.
package lotprofile

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
)

var errNotClassic = errors.New("not a classic lot, which is 6x6 with cars and trucks and the exit on the right")

// Unusual returns an error for a lot of another size or exit, or with a long vehicle.
func Unusual(p game.Position) error {
	if _, ok := p.(lot.Position); ok {
		return nil
	}
	if _, ok := anylot.Of(p).Classic(); !ok {
		return errNotClassic
	}
	return nil
}

// Flaw names a lot whose one move is to drive off.
func Flaw(p game.Position) string {
	if anylot.Of(p).ToExit() == 0 {
		return "is already solved: its car starts at the exit"
	}
	return ""
}

// contestVehicles is the most vehicles that the contest's statement allows.
const contestVehicles = 10

// hasContestLetters relies on a position's vehicles being in the order of their names.
func hasContestLetters(l anylot.Lot) bool {
	for i, v := range l.Vehicles {
		if v.Name != anylot.Letter(i) {
			return false
		}
	}
	return true
}

// Case writes the number of vehicles, and then the rows.
func Case(p game.Position) (text string, notes []string, err error) {
	if Unusual(p) != nil {
		return "", nil, errors.New("the contest has only classic lots: 6x6, with cars and trucks, and the exit on the right")
	}
	l := anylot.Of(p)
	if l.Walls != (anylot.Squares{}) {
		return "", nil, errors.New("the contest has no walls")
	}
	if !hasContestLetters(l) {
		l = l.Standard()
		notes = append(notes, "the contest has x for the player and letters from a, without gaps, for the rest, so the vehicles are renamed")
	}
	if len(l.Vehicles) > contestVehicles {
		notes = append(notes, fmt.Sprintf("the contest has at most %d vehicles, so a program written for it may fail on a lot with more", contestVehicles))
	}
	return fmt.Sprintf("%d\n%s\n", len(l.Vehicles), strings.Join(l.Drawn(), "\n")), notes, nil
}
