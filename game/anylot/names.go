package anylot

import (
	"slices"
	"strings"
)

// alphabet is the order in which vehicles get letters. The player's comes first.
const alphabet = "xabcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Letter returns the standard name of the vehicle with an index: x for the
// player, then a to z, then A to Z.
func Letter(index int) string { return alphabet[index : index+1] }

// Named returns the index of the vehicle with a name or, failing that, with the
// name in another case. It returns -1 if there is none.
func (l Lot) Named(name string) int {
	if i := slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return v.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return strings.EqualFold(v.Name, name) })
}

// letters returns a letter for each vehicle: its name if that is one letter, or else one that is free.
func (l Lot) letters() []byte {
	letters := make([]byte, len(l.Vehicles))
	for i, v := range l.Vehicles {
		if len(v.Name) == 1 {
			letters[i] = v.Name[0]
		}
	}
	for i := range letters {
		// x is the last resort for any vehicle but the player's.
		free := alphabet[min(i, 1):] + alphabet[:1]
		for j := 0; letters[i] == 0; j++ {
			if !slices.Contains(letters, free[j]) {
				letters[i] = free[j]
			}
		}
	}
	return letters
}

// standardLetters returns x for the player, and a, b, … for the others in reading order.
func (l Lot) standardLetters() []byte {
	letters := make([]byte, len(l.Vehicles))
	letters[0] = alphabet[0]
	for i := 1; i < len(letters); i++ {
		rank := 1
		for _, other := range l.Vehicles[1:] {
			if l.First(other) < l.First(l.Vehicles[i]) {
				rank++
			}
		}
		letters[i] = alphabet[rank]
	}
	return letters
}

// Standard returns the lot with x for the player, and a, b, … for the others in reading order.
func (l Lot) Standard() Lot {
	letters := l.standardLetters()
	l.Vehicles = slices.Clone(l.Vehicles)
	for i := range l.Vehicles {
		l.Vehicles[i].Name = string(rune(letters[i]))
	}
	return l
}
