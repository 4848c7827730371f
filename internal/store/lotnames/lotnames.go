// Package lotnames keeps the names that a lot's code cannot carry. A code has
// one letter for each vehicle, so a save stores a name such as AB beside it.
package lotnames

import (
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
)

// Lost returns the names that a position's code does not carry, each under the
// letter that stands for it there. It is nil for most lots, and for other puzzles.
func Lost(p game.Position) (names map[string]string) {
	if _, ok := p.(anylot.Position); !ok {
		return nil
	}
	l := anylot.Of(p)
	cells, _, _ := strings.Cut(strings.TrimPrefix(p.Code(), lot.Name+":"), ":")
	cells = strings.ReplaceAll(cells, "/", "")
	for _, v := range l.Vehicles {
		if letter := string(cells[l.First(v)]); letter != v.Name {
			if names == nil {
				names = map[string]string{}
			}
			names[letter] = v.Name
		}
	}
	return names
}

// Restore gives a lot that was read from its code the names that [Lost] returned.
func Restore(p game.Position, names map[string]string) (game.Position, error) {
	if len(names) == 0 || p.Puzzle() != lot.Name {
		return p, nil
	}
	l := anylot.Of(p)
	for i, v := range l.Vehicles {
		if name, ok := names[v.Name]; ok {
			l.Vehicles[i].Name = name
		}
	}
	return l.Position()
}
