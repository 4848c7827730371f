package lot

import (
	"cmp"
	"slices"
	"strings"

	"budge/game"
)

// IsName reports whether a word can name a vehicle: a letter, and up to 11 more letters, digits or underscores.
func IsName(word string) bool {
	return word != "" && len(word) <= 12 && isLetter(word[0]) && strings.Trim(word, alphabet+"0123456789_") == ""
}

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

// Lettered returns the lot with a letter that is free for each vehicle whose name fails a test.
func (l Lot) Lettered(isGood func(name string) bool) Lot {
	l.Vehicles = slices.Clone(l.Vehicles)
	for i := range l.Vehicles {
		// x is the last resort for any vehicle but the player's.
		for next := min(i, 1); !isGood(l.Vehicles[i].Name); next = (next + 1) % MaxVehicles {
			if !slices.ContainsFunc(l.Vehicles, func(v Vehicle) bool { return v.Name == Letter(next) }) {
				l.Vehicles[i].Name = Letter(next)
			}
		}
	}
	return l
}

// withOneLetterEach returns the lot with the names that it has in a code or a drawing.
func (l Lot) withOneLetterEach() Lot {
	if !slices.ContainsFunc(l.Vehicles, func(v Vehicle) bool { return len(v.Name) != 1 }) {
		return l
	}
	return l.Lettered(func(name string) bool { return len(name) == 1 })
}

// Standard returns the lot with x for the player, and a, b, … for the others in reading order.
func (l Lot) Standard() Lot {
	l.Vehicles = slices.Clone(l.Vehicles)
	for i, v := range l.Vehicles {
		rank := min(i, 1)
		for _, other := range l.Vehicles[1:] {
			if i > 0 && l.First(other) < l.First(v) {
				rank++
			}
		}
		l.Vehicles[i].Name = Letter(rank)
	}
	return l
}

// LostNames returns the names that a position's code does not carry, such as AB, each under the
// letter that stands for it there. A save stores them. Most lots have none, and nor do other puzzles.
func LostNames(p game.Position) map[string]string {
	if p.Puzzle() != Name {
		return nil
	}
	l, names := Of(p), map[string]string{}
	for i, coded := range l.asCoded().Vehicles {
		if coded.Name != l.Vehicles[i].Name {
			names[coded.Name] = l.Vehicles[i].Name
		}
	}
	return names
}

// WithNames gives a position that was read from its code the names that [LostNames] returned.
func WithNames(p game.Position, names map[string]string) (game.Position, error) {
	if len(names) == 0 || p.Puzzle() != Name {
		return p, nil
	}
	l := Of(p)
	for i, v := range l.Vehicles {
		l.Vehicles[i].Name = cmp.Or(names[v.Name], v.Name)
	}
	return l.Position()
}
