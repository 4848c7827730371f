// Package lottext holds the part of writing a pack that is special to the lot.
package lottext

import (
	"fmt"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
)

// A Directive is a line of a pack that says how to read a board, such as "exit: up".
type Directive struct{ Field, Value string }

// Directives returns the player, the exit and the size of a lot. With all three written
// above it, a board reads the same whatever defaults its file sets. Other puzzles have none.
func Directives(p game.Position) []Directive {
	if p.Puzzle() != lot.Name {
		return nil
	}
	l := anylot.Of(p)
	return []Directive{
		{"player", l.Vehicles[0].Name},
		{"exit", l.Exit.String()},
		{"size", fmt.Sprintf("%dx%d", l.Rows, l.Cols)},
	}
}
