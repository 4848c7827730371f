package lotwriter

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels"
)

// Amsterdam writes the CSV that programs for the University of Amsterdam's course
// read: one square lot, with capital names and X for the player.
type Amsterdam struct{ written bool }

// Add writes the first lot that the course could have set.
func (a *Amsterdam) Add(level levels.Level) (text string, notes []string, err error) {
	l, err := squareLot(level, "the Amsterdam course")
	switch {
	case err != nil:
		return "", nil, err
	case l.Walls != (anylot.Squares{}):
		return "", nil, errors.New("the Amsterdam course has no walls")
	case a.written:
		return "", nil, errors.New("a file of the Amsterdam course holds one lot: choose another with --level")
	}
	a.written = true
	l, renamed := withNames(l, amsterdamNames(l))
	if renamed {
		notes = append(notes, "the Amsterdam course has X for the player and capitals for the rest, so the vehicles are renamed")
	}
	text = csvOf(append([][]string{vehicleColumns}, vehicleRows(l)...))
	if !readsBackAs(text, l) {
		notes = append(notes, fmt.Sprintf("the file cannot say that the lot is %[1]dx%[1]d and counted from 1: to read it back, pass --size %[1]dx%[1]d --columns name,dir,col,row,length,from1,top", l.Rows))
	}
	return text, notes, nil
}

// Close has nothing to add.
func (*Amsterdam) Close() string { return "" }

// amsterdamNames keeps the names, in capitals, if they stay distinct. Otherwise
// it counts as the course does: A to Z without X, then AA, AB and so on.
func amsterdamNames(l anylot.Lot) []string {
	names := []string{"X"}
	for _, v := range l.Vehicles[1:] {
		names = append(names, strings.ToUpper(v.Name))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) == len(names) {
		return names
	}
	fresh := strings.Split("XABCDEFGHIJKLMNOPQRSTUVWYZ", "")
	for letter := 'A'; letter <= 'Z'; letter++ {
		fresh = append(fresh, "A"+string(letter))
	}
	return fresh[:len(names)]
}
